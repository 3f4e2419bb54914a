//! The list of moves, each judged by what it did to the distance from the goal.

use serde::Serialize;

use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Closer,
    Level,
    Further,
}

/// A disk, two pegs, and a mark unless only a bound on the distance is known.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Row(pub u8, pub char, pub char, pub Option<Mark>);

/// Up to `count` recorded moves, after the first `skipped`.
pub fn rows(game: &Game, skipped: u128, count: usize, marked: bool) -> Vec<Row> {
    let distance = |moves| Some(game.route_from(game.position_after(moves))).filter(|plan| plan.is_shortest());
    let mut rows = Vec::new();
    let mut before = None;
    for number in
        (skipped.saturating_add(1)..).take(count.min(game.recorded().saturating_sub(skipped).min(1 << 30) as usize))
    {
        let Some(step) = game.recorded_step(number) else { break };
        let mut mark = None;
        if marked && game.solver_made(number).is_some() && game.puzzle().rules().pegs().len() == 3 {
            // No need to measure a million of the solver's own moves.
            (mark, before) = (Some(Mark::Closer), None);
        } else if marked {
            let after = distance(number).map(|plan| plan.len());
            let ends = before.or_else(|| distance(number - 1).map(|plan| plan.len())).zip(after);
            mark = ends.map(|(before, after)| match after.cmp(&before) {
                std::cmp::Ordering::Less => Mark::Closer,
                std::cmp::Ordering::Equal => Mark::Level,
                std::cmp::Ordering::Greater => Mark::Further,
            });
            before = after;
        }
        rows.push(Row(step.disk.number(), step.from.letter(), step.to.letter(), mark));
    }
    rows
}

/// The number of the first move that got no closer.
pub fn first_slip(game: &Game) -> Option<u128> {
    // Moves made plus moves left never falls, and stays level for as long as the play is perfect.
    let total = |moves| {
        let rest = game.route_from(game.position_after(moves));
        rest.is_shortest().then(|| moves + rest.len())
    };
    let (mut perfect, mut slipped, minimum) = (0, game.recorded(), total(0)?);
    while slipped - perfect > 1 {
        let middle = perfect + (slipped - perfect) / 2;
        if total(middle) == Some(minimum) { perfect = middle } else { slipped = middle }
    }
    (total(slipped)? > minimum).then_some(slipped)
}
