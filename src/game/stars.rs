//! How good a finished game is.

use super::Session;

/// 1 to 3, for a win whose last move was the player's.
pub fn stars_for(moves: u128, minimum: u128, is_own_work: bool) -> u8 {
    match moves.saturating_sub(minimum) {
        _ if !is_own_work => 1,
        0 => 3,
        extra if extra <= minimum.div_ceil(2) => 2,
        _ => 1,
    }
}

impl Session {
    /// 0 to 3 once solved. Where the minimum is only a bound, the game is held against that bound.
    pub(super) fn stars(&self, minimum: u128) -> Option<u8> {
        let game = self.game();
        let moves = game.moves();
        let is_players = self.demo.is_none() && moves > 0 && game.solver_made(moves).is_none();
        game.is_solved().then(|| if is_players { stars_for(moves, minimum, game.is_own_work()) } else { 0 })
    }
}
