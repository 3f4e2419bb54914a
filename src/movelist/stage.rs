//! One run as a game that a board can replay, built a little at a time.

use super::Playback;
use crate::game::Game;
use crate::puzzle::{Goal, Peg, Position, Puzzle, Rules};

const MOVES_AT_A_TIME: usize = 2048;

impl Playback<'_> {
    /// The game with none of the run's moves in it yet.
    pub fn game(&self) -> Option<Game> {
        let tower = |peg: Peg| Position::stacked(self.disks, peg);
        Puzzle::new(Rules::Classic, tower(self.start), Goal::Position(tower(self.goal))).ok().map(Game::new)
    }

    /// Gives that game some more of the moves. Once it has them all, it is wound back to its start and this is true.
    pub fn fill(&self, game: &mut Game) -> bool {
        let rest = self.moves.get(game.recorded() as usize..).unwrap_or_default();
        let refused = rest.iter().take(MOVES_AT_A_TIME).any(|&wanted| game.give(wanted).is_err());
        game.go_to(0);
        refused || rest.len() <= MOVES_AT_A_TIME
    }
}
