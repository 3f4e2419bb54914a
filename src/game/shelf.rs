//! The player's game, with those that Restart or a new puzzle set aside, so that Undo and Redo reach across them.

use super::Game;
use crate::puzzle::Puzzle;
use crate::solve::Solver;

pub(super) struct Shelf {
    pub current: Game,
    pub earlier: Vec<Game>,
    /// Games left by Undo, the nearest last.
    pub later: Vec<Game>,
    /// What Start fresh cleared. It is never saved.
    pub cleared: Option<Box<Shelf>>,
}

impl Shelf {
    pub fn new(current: Game) -> Shelf {
        Shelf { current, earlier: Vec::new(), later: Vec::new(), cleared: None }
    }

    /// Begins another game. The present one is kept if it has any moves.
    pub fn begin(&mut self, game: Game) {
        self.later.clear();
        let left = self.swap(game);
        if left.recorded() > 0 {
            self.earlier.push(left);
        }
    }

    pub fn clear(&mut self, puzzle: Puzzle) {
        let cleared = std::mem::replace(self, Shelf::new(Game::new(puzzle)));
        self.cleared = Some(Box::new(cleared));
    }

    pub fn has_earlier(&self) -> bool {
        !self.earlier.is_empty() || self.cleared.is_some()
    }

    pub fn go_earlier(&mut self) -> bool {
        let Some(game) = self.earlier.pop() else { return false };
        let left = self.swap(game);
        self.later.push(left);
        true
    }

    pub fn go_later(&mut self) -> bool {
        let Some(game) = self.later.pop() else { return false };
        let left = self.swap(game);
        self.earlier.push(left);
        true
    }

    /// Brings back what Start fresh cleared. What has been played since is left for Redo.
    pub fn unclear(&mut self) -> bool {
        let Some(cleared) = self.cleared.take() else { return false };
        let mut since = std::mem::replace(self, *cleared);
        if since.current.recorded() > 0 {
            since.later.push(since.current);
            self.later = since.later;
        }
        true
    }

    /// Only the game in play holds a search table, which passes to another game of the same puzzle.
    fn swap(&mut self, game: Game) -> Game {
        let mut left = std::mem::replace(&mut self.current, game);
        let puzzle = *left.puzzle();
        let solver = std::mem::replace(&mut left.solver, Solver::new(puzzle));
        if *self.current.puzzle() == puzzle {
            self.current.solver = solver;
        }
        left
    }
}
