//! The minimum for each number of disks, from which a class finds the pattern.

use serde::Serialize;

use crate::game::Count;
use crate::puzzle::{MAX_DISKS, Puzzle};
use crate::solve::Solver;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Row {
    pub minimum: Count,
    /// The rise from the row before.
    pub difference: Count,
}

/// A row for each number of disks from 1 to 64.
pub fn rows() -> Vec<Row> {
    let (mut rows, mut before) = (Vec::new(), 0);
    for disks in 1..=MAX_DISKS {
        let minimum = Solver::new(Puzzle::towers(disks)).plan().len();
        rows.push(Row { minimum: Count(minimum), difference: Count(minimum - before) });
        before = minimum;
    }
    rows
}
