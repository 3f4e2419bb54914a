//! The player's game, with those that Restart or a new puzzle set aside, so that Undo and Redo reach across them.

use std::mem::{replace, take};

use super::Game;
use super::routes::Routes;
use crate::puzzle::Puzzle;

pub(super) struct Shelf {
    pub current: Game,
    pub earlier: Vec<Game>,
    /// Games left by Undo, the nearest last.
    pub later: Vec<Game>,
    /// What Start fresh cleared, the latest last. It is never saved.
    cleared: Vec<Shelf>,
}

impl Shelf {
    pub fn new(current: Game) -> Shelf {
        Shelf { current, earlier: Vec::new(), later: Vec::new(), cleared: Vec::new() }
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
        let left = Shelf::new(self.swap(Game::new(puzzle)));
        self.cleared.push(Shelf { earlier: take(&mut self.earlier), later: take(&mut self.later), ..left });
    }

    pub fn has_earlier(&self) -> bool {
        !self.earlier.is_empty() || !self.cleared.is_empty()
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
        let Some(cleared) = self.cleared.pop() else { return false };
        let since = self.swap(cleared.current);
        self.earlier = cleared.earlier;
        if since.recorded() > 0 {
            self.later.push(since);
        } else if self.later.is_empty() {
            self.later = cleared.later;
        }
        true
    }

    /// Only the game in play holds a search table, which passes to another game of the same puzzle.
    fn swap(&mut self, game: Game) -> Game {
        let mut left = replace(&mut self.current, game);
        let puzzle = *left.puzzle();
        let routes = replace(&mut left.routes, Routes::new(puzzle));
        if *self.current.puzzle() == puzzle {
            self.current.routes = routes;
        }
        left
    }
}
