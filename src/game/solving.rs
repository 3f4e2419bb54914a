//! What the solver does for a session: Hint, Step, Solve and the timeline.

use super::playback::{Playback, default_speed};
use super::{Demo, Notice, NoticeKind, Session};
use crate::puzzle::{Position, Step};

impl Session {
    /// Plays the moves of Solve that are due. Returns whether there were any.
    pub fn tick(&mut self, now: f64) -> bool {
        let speed = self.speed() as f64 / 1000.0;
        let Some(playback) = &mut self.playback else { return false };
        let due = playback.take_due(now, speed);
        let over = playback.is_over();
        let repeats = self.settings.repeats && self.settings.autoplay && self.demo.is_none();
        let is_at_end = !self.can_advance();
        if due > 0 && is_at_end {
            // Moves that came in the link are not the solver's to play again.
            let game = self.game_mut();
            game.go_to(game.moves() - game.solver_made(game.moves()).unwrap_or(0));
            self.notice = Notice::about(NoticeKind::Playing, None);
        } else if due > 0 {
            self.advance(due, now);
        }
        let has_ended = !self.can_advance();
        match &mut self.playback {
            _ if over || (has_ended && !repeats) => self.playback = None,
            Some(playback) if has_ended != is_at_end => playback.rest(speed),
            _ => {}
        }
        due > 0 || self.playback.is_none()
    }

    pub(super) fn hint(&mut self) {
        if !self.game().is_solved() {
            let step = self.game_mut().hint();
            self.stop_at(NoticeKind::Hint, step);
        }
    }

    pub(super) fn aim(&mut self) {
        let is_first = !matches!(self.notice.kind, NoticeKind::Aim | NoticeKind::Hint);
        self.hint();
        if let Some((_, step)) = self.game().aim().filter(|aim| is_first && aim.0 != self.game().position()) {
            self.stop_at(NoticeKind::Aim, Some(step));
        }
    }

    /// While a hint's aim is on show: where the disks stand just before its move, and that move.
    pub fn shown_aim(&self) -> Option<(Position, Step)> {
        (self.notice.kind == NoticeKind::Aim).then(|| self.game().aim())?
    }

    pub(super) fn start(&mut self, playback: Playback) {
        if self.can_advance() {
            self.stop(NoticeKind::Playing);
            self.playback = Some(playback);
        }
    }

    pub(super) fn pause(&mut self) {
        if self.playback.is_some() {
            self.stop(NoticeKind::Paused);
        }
    }

    pub(super) fn advance(&mut self, count: u128, now: f64) {
        if !self.can_advance() {
            return;
        }
        if self.is_replay() {
            let target = self.game().moves().saturating_add(count);
            self.game_mut().go_to(target);
        } else if self.game_mut().advance(count, now) > 0 {
            self.after_new_moves();
        }
        self.notice = Notice::about(NoticeKind::Stepped, self.game().recorded_step(self.game().moves()));
    }

    pub(super) fn seek(&mut self, moves: u128, now: f64) {
        let moves = if self.is_replay() { moves.min(self.game().recorded()) } else { moves };
        if self.game_mut().seek(moves, now) > 0 {
            self.after_new_moves();
        }
        self.stop_at(NoticeKind::Sought, self.game().recorded_step(self.game().moves()));
    }

    pub(super) fn follow_route(&mut self, moves: u128, now: f64) {
        let game = self.game();
        let route = game.route_from(game.puzzle().start());
        let moves = moves.min(route.len());
        if moves <= game.recorded() && game.position_after(moves) == route.position_after(moves) {
            return self.seek(moves, now);
        }
        let place = game.place_on_route().filter(|&place| place <= moves);
        if place.is_none() {
            self.restart();
        }
        if self.game_mut().advance(moves - place.unwrap_or(0), now) > 0 {
            self.after_new_moves();
        }
        self.seek(self.game().moves(), now);
    }

    /// Thousandths of a move a second.
    pub(super) fn speed(&self) -> u64 {
        let default = if self.demo() == Some(Demo::Watch) { 800 } else { default_speed(self.game().puzzle().disks()) };
        self.settings.speed.filter(|_| self.demo() != Some(Demo::Watch)).unwrap_or(default)
    }

    /// Moves a second, while Solve plays.
    pub fn playing_speed(&self) -> Option<f64> {
        self.playback.as_ref().map(|playback| playback.speed(self.speed() as f64 / 1000.0))
    }

    /// How far the player may seek. Going past the recorded moves shows the route, and its end shows the minimum.
    pub(super) fn reach(&self) -> u128 {
        let open = self.settings.help && self.settings.show_minimum && !self.is_replay();
        if open { self.game().timeline() } else { self.game().recorded() }
    }

    pub(super) fn can_advance(&self) -> bool {
        let game = self.game();
        if self.is_replay() { game.moves() < game.recorded() } else { !game.is_solved() }
    }
}
