//! Puzzles that are not on the board, and links to the one that is.

use std::cell::Cell;

use hanoi_tower::game::catalogue::Catalogue;
use hanoi_tower::game::{self, Distance, Given, Session, Source, read_puzzle_key};
use hanoi_tower::{Goal, Plan, Puzzle, Solver};
use wasm_bindgen::prelude::*;

use crate::runtime::{json, parse};

#[wasm_bindgen]
pub fn catalogue(seed: f64) -> String {
    json(&Catalogue::new(seed.to_bits()))
}

#[wasm_bindgen(js_name = lookUp)]
pub fn look_up(option: &str, value: &str, today: &str) -> Option<String> {
    game::look_up(option, value, today)
}

#[wasm_bindgen(js_name = puzzleCode)]
pub fn puzzle_code(key: &str) -> Option<String> {
    read_puzzle_key(key).map(|puzzle| game::puzzle_code(&puzzle))
}

/// The stars of a stored result: so many moves without help, or none for a win with help. An impossible one has 0.
#[wasm_bindgen]
pub fn stars(key: &str, moves: Option<String>) -> u8 {
    let (moves, minimum) = (moves.and_then(|moves| game::read_count(&moves)), read_puzzle_key(key).and_then(plan));
    let minimum = minimum.map(|plan| plan.len()).filter(|&minimum| moves.is_none_or(|moves| moves >= minimum));
    minimum.map_or(0, |minimum| game::stars_for(moves.unwrap_or(0), minimum, moves.is_some()))
}

/// The minimum of the puzzle that options give. While minima are hidden, only that there is nothing to do is told.
#[wasm_bindgen]
pub fn measure(options: &str, shows_minimum: bool) -> String {
    let plan = Session::puzzle_of(&Given::from_json(parse(options))).and_then(plan);
    json(&plan.filter(|plan| shows_minimum || plan.is_empty()).map(|plan| Distance::of(&plan)))
}

/// The last solver is kept, since on four pegs it holds a search that serves every start with the same goal.
fn plan(puzzle: Puzzle) -> Option<Plan> {
    thread_local!(static LAST: Cell<Option<(Puzzle, Solver)>> = const { Cell::new(None) });
    let serves = |last: &Puzzle| (last.rules(), last.goal()) == (puzzle.rules(), puzzle.goal());
    let kept = LAST.take().filter(|(last, _)| serves(last) && matches!(puzzle.goal(), Goal::Position(_)));
    let solver = kept.map_or_else(|| Solver::new(puzzle), |(_, solver)| solver);
    let plan = solver.plan_from(puzzle.start()).ok();
    LAST.set(Some((puzzle, solver)));
    plan
}

/// The links to a saved game under these options: without and with its moves, each as it is and for pupils.
#[wasm_bindgen]
pub fn links(save: &str, options: &str) -> String {
    let mut session = Session::new(0, "", parse);
    session.configure(&Given::from_json(parse(options)), Source::Script, 0.0);
    let _ = session.load(save, Source::Script);
    json(&[false, true].map(|with_moves| [false, true].map(|for_pupils| session.link(with_moves, for_pupils))))
}
