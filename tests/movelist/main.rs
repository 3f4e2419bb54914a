//! Reading programs' output. The shapes and their expected verdicts are model-labelled.

mod faults;
mod program;
mod readings;
mod shapes;
#[path = "../support/mod.rs"]
mod support;

use hanoi_tower::movelist::{Checker, Expected, Report};

const PLAIN: &str = "Move disk {d} from {f} to {t}\n";

fn checker(text: &str, expected: Expected) -> Checker {
    let mut checker = Checker::new(expected);
    checker.push(text);
    while !checker.work() {}
    checker
}

fn check_for(text: &str, disks: Option<u8>) -> Report {
    checker(text, Expected { disks, goal: None }).report().unwrap().clone()
}

fn check(text: &str) -> Report {
    check_for(text, None)
}

/// A correct solution on pegs A, B and C.
fn printed(each: &str, disks: usize) -> String {
    program::Program::new(each, "A,B,C").run(disks).text
}
