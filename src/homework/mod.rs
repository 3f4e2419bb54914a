//! Homework: a pupil's best attempts, the code that carries them, and finding and marking such codes in any text.

mod attempt;
mod code;
mod finder;
mod hand_in;
mod marker;

pub use attempt::{Attempt, MOST_MOVES};
pub use code::CodeFault;
pub use hand_in::{Assigned, HandIn, MOST_NAME_LETTERS};
pub use marker::{BadCode, Batch, Grade, MarkedHandIn, Marker};
