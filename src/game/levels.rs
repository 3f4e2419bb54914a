//! The path. A level's name and line are under the locale keys `level.<number>` and `level.<number>.about`.

use super::read_puzzle_code;
use crate::puzzle::Puzzle;

/// A chapter a row, as puzzle codes. A released level never changes, so new ones go at the end.
pub const CHAPTERS: [[&str; 6]; 8] = [
    // The tower
    ["1", "2", "3", "BBBC-C", "4", "5"],
    // Tidying up
    ["CBA-C", "CCAC-C", "CABA-C", "BCCA-C", "BACBA-C", "BCBAAC-C"],
    // Patterns
    ["AAA-ABC", "AAA-BAC", "BBAA-AABB", "AAAA-AAAC", "AAAAA-BCBCB", "ACACA-CACAC"],
    // Surprises
    ["CCA-AAC", "ACCA-any", "CAAA-AAAC", "BACCA-any", "BBCCA-BAAAC", "CBACA-ABAAC"],
    // Four pegs
    ["AAA-D-4", "AAAA-D-4", "DDDAAA-AAADDD-4", "AAAAAA-D-4", "CCBACDA-D-4", "AAAAAAAA-D-4"],
    // Neighbours
    ["AA-B-adjacent", "AA-C-adjacent", "BAB-C-adjacent", "CAC-ACA-adjacent", "BBA-C-adjacent", "AAA-C-adjacent"],
    // One way
    ["AA-B-cyclic", "BCB-C-cyclic", "ABC-CAB-cyclic", "AAA-B-cyclic", "AAA-C-cyclic", "CABA-B-cyclic"],
    // Masters
    ["AAAAAAAAA-D-4", "ABCABC-BCABCA", "CACBCA-any", "BCBA-C-cyclic", "CCAA-AACC-adjacent", "BCABCCA-ABCBAAC"],
];

/// Counted from 1.
pub fn level(number: usize) -> Option<Puzzle> {
    read_puzzle_code(CHAPTERS.as_flattened().get(number.checked_sub(1)?)?)
}
