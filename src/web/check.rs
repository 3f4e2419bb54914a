//! Checking a program's output. Each call does a bounded amount of work, so that the page can spread it over frames.

use hanoi_tower::Peg;
use hanoi_tower::game::{Demo, Game};
use hanoi_tower::movelist::{Checker, Expected};
use wasm_bindgen::prelude::*;

use crate::bindings::Core;
use crate::json;

#[wasm_bindgen]
pub struct Check {
    checker: Checker,
    /// The run that is on its way to the board.
    staged: Option<(usize, Game)>,
}

#[wasm_bindgen]
impl Core {
    /// No disks, or a goal that is no peg, leave that setting open.
    pub fn check(&self, disks: u8, goal: usize) -> Check {
        let goal = Peg::from_index(goal).filter(|&peg| peg != Peg::D);
        Check { checker: Checker::new(Expected { disks: (disks > 0).then_some(disks), goal }), staged: None }
    }

    /// Prepares a run, and lends it the board when it is ready. Call it until it returns true.
    pub fn replay(&mut self, check: &mut Check, run: usize) -> bool {
        let Some(playback) = check.checker.playback(run) else { return true };
        let begun = check.staged.take().filter(|staged| staged.0 == run).map(|staged| staged.1);
        let Some(mut game) = begun.or_else(|| playback.game()) else { return true };
        if !playback.fill(&mut game) {
            check.staged = Some((run, game));
            return false;
        }
        self.board.show(Demo::Check, game);
        self.board.faulty = playback.faulty;
        true
    }
}

#[wasm_bindgen]
impl Check {
    pub fn reserve(&mut self, bytes: usize) {
        self.checker.reserve(bytes);
    }

    pub fn push(&mut self, text: &str) {
        self.checker.push(text);
    }

    /// Returns how much is done, in percent. At 100 the report is ready.
    pub fn work(&mut self) -> u8 {
        self.checker.work();
        self.checker.percent()
    }

    pub fn report(&self) -> String {
        json(&self.checker.report())
    }

    /// A run's legal move, counting from 0, as 16 × its line + 4 × its source + its target. 0 if there is no such move.
    pub fn listed(&self, run: usize, index: usize) -> f64 {
        let found = self.checker.playback(run).and_then(|run| run.lines.get(index).zip(run.moves.get(index)));
        found.map_or(0.0, |(&line, listed)| f64::from(line) * 16.0 + f64::from(listed.from as u8 * 4 + listed.to as u8))
    }
}
