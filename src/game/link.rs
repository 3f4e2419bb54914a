//! The options that open the player's game on another device.

use std::fmt::Write;

use serde::Serialize;

use super::{Count, Session};
use crate::puzzle::{Goal, Position};

/// Servers commonly refuse addresses of 8 kB, and mail programs break shorter ones.
const MOST_LINK_MOVES: u128 = 2_000;

#[derive(Debug, Serialize)]
pub struct Link {
    pub disks: u8,
    pub pegs: usize,
    pub rules: &'static str,
    pub start: String,
    pub goal: String,
    /// The moves to here, unless they are too many.
    pub moves: Option<String>,
    /// The solver's last run is left to this option where that is shorter.
    pub at: Option<Count>,
    /// How many moves the game has, which is not told by the two above if it is too long.
    pub made: Count,
}

impl Session {
    pub fn link(&self) -> Link {
        let game = &self.shelf.current;
        let (puzzle, made) = (game.puzzle(), game.moves());
        let before_run = made - game.solver_made(made).filter(|_| made > 20).unwrap_or(0);
        // `at` follows today's shortest route, which need not be the way that the game went.
        let reopens = |listed: &u128| {
            let route = game.route_from(game.position_after(*listed));
            made - listed <= route.len() && route.position_after(made - listed) == game.position()
        };
        let short = [before_run, made, 0].into_iter().filter(|&listed| listed <= MOST_LINK_MOVES).find(reopens);
        let listed = short.unwrap_or(made);
        let moves = (listed <= MOST_LINK_MOVES).then(|| {
            let mut text = String::new();
            for step in (1..listed + 1).map_while(|number| game.recorded_step(number)) {
                let _ = write!(text, "{}", step.to_move());
            }
            text
        });
        let brief = |position: Position| position.tower_peg().map_or(position.to_string(), |peg| peg.to_string());
        Link {
            disks: puzzle.disks(),
            pegs: puzzle.rules().pegs().len(),
            rules: puzzle.rules().name(),
            start: brief(puzzle.start()),
            goal: if let Goal::Position(goal) = puzzle.goal() { brief(goal) } else { puzzle.goal().to_string() },
            moves,
            at: (listed < made).then_some(Count(made)),
            made: Count(made),
        }
    }
}
