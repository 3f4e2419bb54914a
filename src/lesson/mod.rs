//! The facts behind each lesson view. The page only words and lays them out.

pub mod binary;
pub mod legend;
pub mod map;
pub mod moves;
pub mod recursion;
pub mod table;

use serde::Serialize;

use crate::game::Game;
use crate::puzzle::{Goal, Peg, Rules};

/// Why a view has nothing true to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Misfit {
    NotClassic,
    /// The position is not on the shortest route from the start.
    OffRoute,
    FourPegs,
    TooManyDisks,
}

/// A classic game from one tower to another, and how far along its shortest route the board stands.
#[derive(Clone, Copy)]
struct TowerRoute {
    disks: u8,
    from: Peg,
    to: Peg,
    spare: Peg,
    made: u64,
}

impl TowerRoute {
    fn of(game: &Game) -> Result<TowerRoute, Misfit> {
        let puzzle = game.puzzle();
        let (Rules::Classic, Goal::Position(goal)) = (puzzle.rules(), puzzle.goal()) else {
            return Err(Misfit::NotClassic);
        };
        let ends = puzzle.start().tower_peg().zip(goal.tower_peg()).filter(|(from, to)| from != to);
        let (from, to) = ends.ok_or(Misfit::NotClassic)?;
        let made = game.place_on_route().ok_or(Misfit::OffRoute)? as u64;
        Ok(TowerRoute { disks: puzzle.disks(), from, to, spare: Peg::other_than(&[from, to]), made })
    }
}
