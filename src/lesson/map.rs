//! Every position as a point of the Sierpinski triangle.

use serde::Serialize;

use super::Misfit;
use crate::game::Game;
use crate::puzzle::{Disk, Peg, Position, smallest};

pub const MOST_DISKS: u8 = 7;
/// Enough for the longest shortest route on the map, which has 2,186 moves.
const MOST_PATH_MOVES: u128 = 2_500;

/// A point of the lattice, as its weights towards the towers on B and on C, in one number: 256 × B + C.
pub type Spot = usize;

#[derive(Debug, Serialize)]
pub struct Neighbour {
    pub spot: Spot,
    pub disk: u8,
    pub from: char,
    pub to: char,
}

#[derive(Debug, Serialize)]
pub struct Journey {
    /// The player's latest positions, ending with the present one.
    pub path: Vec<Spot>,
    /// The shortest route, from the present position to the goal.
    pub route: Vec<Spot>,
    pub neighbours: Vec<Neighbour>,
}

/// The weight towards a tower is 2ⁿ − 1 less the classic distance to it, so every move is one step of the lattice.
pub fn spot(position: &Position) -> Spot {
    let weight = |mut target: Peg| {
        let mut weight = smallest(position.disks());
        for disk in (1..=position.disks()).rev().map(Disk) {
            let peg = position.peg_of(disk);
            if peg != target {
                weight -= disk.bit();
                target = Peg::other_than(&[peg, target]);
            }
        }
        weight as usize
    };
    256 * weight(Peg::B) + weight(Peg::C)
}

fn fits(game: &Game) -> Result<(), Misfit> {
    if game.puzzle().rules().has(Peg::D) {
        return Err(Misfit::FourPegs);
    }
    if game.puzzle().disks() > MOST_DISKS { Err(Misfit::TooManyDisks) } else { Ok(()) }
}

/// Every legal move, as the spots it leaves and reaches by turns.
pub fn edges(game: &Game) -> Vec<Spot> {
    let (puzzle, mut ends) = (game.puzzle(), Vec::new());
    for index in 0..fits(game).map_or(0, |()| 3usize.pow(puzzle.disks().into())) {
        let (mut position, mut digits) = (puzzle.start(), index);
        for disk in (1..=puzzle.disks()).map(Disk) {
            position = position.with(disk.bit(), Peg::ALL[digits % 3]);
            digits /= 3;
        }
        for step in puzzle.rules().legal_steps(&position) {
            ends.push(spot(&position));
            ends.push(spot(&position.after(step)));
        }
    }
    ends
}

/// # Errors
/// Why this puzzle has no map.
pub fn journey(game: &Game) -> Result<Journey, Misfit> {
    fits(game)?;
    let here = game.position();
    let mut journey = Journey { path: Vec::new(), route: Vec::new(), neighbours: Vec::new() };
    for moves in game.moves().saturating_sub(MOST_PATH_MOVES)..game.moves() + 1 {
        journey.path.push(spot(&game.position_after(moves)));
    }
    let route = game.route_from(here);
    for moves in 0..route.len() + 1 {
        journey.route.push(spot(&route.position_after(moves)));
    }
    for step in game.puzzle().rules().legal_steps(&here) {
        let (disk, from, to) = (step.disk.number(), step.from.letter(), step.to.letter());
        journey.neighbours.push(Neighbour { spot: spot(&here.after(step)), disk, from, to });
    }
    Ok(journey)
}
