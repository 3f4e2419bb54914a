//! What is legal: pegs, positions, rules, start and goal.

mod error;
mod moves;
mod position;
mod rules;
mod task;

pub use error::PuzzleError;
pub use moves::{Disk, Move, Peg, Step};
pub use position::Position;
pub(crate) use position::{MAX_DISKS, smallest};
pub use rules::{Refusal, Rules};
pub use task::{Goal, Puzzle};
