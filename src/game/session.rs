//! One board's worth of play: the player's game, a demonstration that may borrow the board, and Solve.

use serde::Serialize;

use super::options::{PuzzleOptions, Random, Settings, read_peg};
use super::playback::{Playback, default_speed};
use super::shelf::Shelf;
use super::{Actor, Command, Event, Game, Notice, NoticeKind, refusal_code};
use crate::puzzle::{MAX_DISKS, Move, Peg, Puzzle, Refusal, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Demo {
    Watch,
    Legend,
    /// Step and Solve follow the recorded moves, not the solver.
    Check,
}

pub struct Session {
    pub(super) shelf: Shelf,
    pub(super) demo: Option<(Demo, Game)>,
    pub(super) settings: Settings,
    /// The options last chosen, and the puzzle that they gave.
    pub(super) chosen: (PuzzleOptions, Puzzle),
    /// The host's puzzle, to which Start fresh returns.
    pub(super) opening: Puzzle,
    pub(super) random: Random,
    pub(super) playback: Option<Playback>,
    /// The last game on the shelf was left by − or +, so going back to its size brings it back.
    pub(super) slipped: bool,
    pub(super) notice: Notice,
    pub(super) events: Vec<Event>,
}

impl Session {
    pub fn new(seed: u64) -> Session {
        let puzzle = Puzzle::towers(4, Peg::C);
        Session {
            shelf: Shelf::new(Game::new(puzzle)),
            demo: None,
            settings: Settings::default(),
            chosen: (PuzzleOptions::default(), puzzle),
            opening: puzzle,
            random: Random(seed),
            playback: None,
            slipped: false,
            notice: Notice::default(),
            events: Vec::new(),
        }
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.demo.as_ref().map_or(&self.shelf.current, |demo| &demo.1)
    }

    pub fn demo(&self) -> Option<Demo> {
        self.demo.as_ref().map(|demo| demo.0)
    }

    pub fn notice(&self) -> &Notice {
        &self.notice
    }

    pub fn helps(&self) -> bool {
        self.settings.help
    }

    pub fn allows_hand(&self) -> bool {
        !self.settings.readonly && matches!(self.demo(), None | Some(Demo::Watch))
    }

    /// Moves a second, while Solve plays.
    pub fn playing_speed(&self) -> Option<f64> {
        self.playback.as_ref().map(|playback| playback.speed(self.speed() as f64 / 1000.0))
    }

    pub(crate) fn say(&mut self, notice: Notice) {
        self.notice = notice;
    }

    /// Lends the board to a demonstration.
    pub fn show(&mut self, demo: Demo, game: Game) {
        self.demo = Some((demo, game));
        self.stop(NoticeKind::Opened);
    }

    /// A move whose pegs are still text.
    pub fn read_move(&mut self, from: &str, to: &str) -> Option<Move> {
        let wanted = read_peg(from, to).zip(read_peg(to, from)).map(|(from, to)| Move { from, to });
        if wanted.is_none() {
            self.events.push(Event::Refused {
                from: from.into(),
                to: to.into(),
                reason: refusal_code(Refusal::NoSuchPeg),
            });
        }
        wanted
    }

    /// # Errors
    /// Only a move can be refused. Any other command that does not apply does nothing.
    pub fn run(&mut self, command: Command, by: Actor, now: f64) -> Result<(), Refusal> {
        match command {
            _ if by == Actor::Player && !self.permits(command) => {}
            Command::Move(wanted) => return self.play(wanted, by, now),
            Command::Hint => self.hint(),
            Command::Step => {
                self.playback = None;
                self.advance(1, now);
            }
            Command::Solve => self.start(Playback::new(None)),
            Command::SolveFor(moves) => self.start(Playback::new(Some(moves))),
            Command::Pause if self.playback.is_some() => self.stop(NoticeKind::Paused),
            Command::Pause => {}
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Restart => self.restart(),
            Command::Seek(moves) if by == Actor::Player => self.seek(moves.min(self.reach()), now),
            Command::Seek(moves) => self.seek(moves, now),
            Command::FollowRoute(moves) => self.follow_route(moves, now),
            Command::Resize(disks) if (1..=MAX_DISKS).contains(&disks) => self.resize(disks),
            Command::Resize(_) => {}
            Command::StartFresh => {
                self.shelf.clear(self.opening);
                self.demo = None;
                self.events.push(Event::Cleared);
                self.stop(NoticeKind::Cleared);
            }
            Command::Watch => {
                self.show(Demo::Watch, Game::new(Puzzle::towers(3, Peg::C)));
                self.start(Playback::new(None).after_a_beat());
            }
            Command::Resume if self.demo.take().is_some() => self.stop(NoticeKind::GameBack),
            Command::Resume => {}
        }
        Ok(())
    }

    /// Plays the moves of Solve that are due. Returns whether there were any.
    pub fn tick(&mut self, now: f64) -> bool {
        let speed = self.speed() as f64 / 1000.0;
        let Some(playback) = &mut self.playback else { return false };
        let due = playback.take_due(now, speed);
        let over = playback.is_over();
        if due > 0 {
            self.advance(due, now);
        }
        if over || !self.can_advance() {
            self.playback = None;
        }
        due > 0 || self.playback.is_none()
    }

    /// Thousandths of a move a second.
    pub(super) fn speed(&self) -> u64 {
        let default = if self.demo() == Some(Demo::Watch) { 800 } else { default_speed(self.game().puzzle().disks()) };
        self.settings.speed.filter(|_| self.demo() != Some(Demo::Watch)).unwrap_or(default)
    }

    pub(super) fn is_replay(&self) -> bool {
        self.demo() == Some(Demo::Check)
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

    pub(super) fn stop(&mut self, kind: NoticeKind) {
        self.stop_at(kind, None);
    }

    fn stop_at(&mut self, kind: NoticeKind, step: Option<Step>) {
        self.playback = None;
        self.notice = Notice::about(kind, step);
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        self.demo.as_mut().map_or(&mut self.shelf.current, |demo| &mut demo.1)
    }

    fn permits(&self, command: Command) -> bool {
        match command {
            Command::Move(_) => self.allows_hand(),
            Command::Step | Command::Solve => self.settings.help || self.is_replay(),
            Command::Hint | Command::SolveFor(_) | Command::FollowRoute(_) | Command::Watch => self.settings.help,
            _ => true,
        }
    }

    fn play(&mut self, wanted: Move, by: Actor, now: f64) -> Result<(), Refusal> {
        let (from, to) = (wanted.from.letter(), wanted.to.letter());
        let listed = self.game_mut().play(wanted, now).inspect_err(|&refusal| {
            self.notice = Notice::refused(refusal, wanted, &self.game().position());
            self.events.push(Event::Refused { from: from.into(), to: to.into(), reason: refusal_code(refusal) });
        })?;
        self.events.push(Event::Move { disk: listed.step.disk.number(), from, to, by, time: listed.time });
        self.stop_at(NoticeKind::Moved, Some(listed.step));
        self.after_new_moves();
        Ok(())
    }

    fn after_new_moves(&mut self) {
        if self.demo.is_some() {
            return;
        }
        self.shelf.later.clear();
        self.slipped = false;
        if self.game().is_solved() {
            self.events.push(Event::Solved { record: self.game().is_own_work() });
        }
    }

    fn hint(&mut self) {
        if !self.game().is_solved() {
            let step = self.game_mut().hint();
            self.stop_at(NoticeKind::Hint, step);
        }
    }

    fn start(&mut self, playback: Playback) {
        if self.can_advance() {
            self.stop(NoticeKind::Playing);
            self.playback = Some(playback);
        }
    }

    fn advance(&mut self, count: u128, now: f64) {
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

    fn seek(&mut self, moves: u128, now: f64) {
        let moves = if self.is_replay() { moves.min(self.game().recorded()) } else { moves };
        if self.game_mut().seek(moves, now) > 0 {
            self.after_new_moves();
        }
        self.stop_at(NoticeKind::Sought, self.game().recorded_step(self.game().moves()));
    }

    fn follow_route(&mut self, moves: u128, now: f64) {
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

    fn undo(&mut self) {
        let moves = self.game().moves();
        if moves > 0 {
            self.game_mut().go_to(moves - 1);
            self.stop_at(NoticeKind::Undone, self.game().recorded_step(moves));
        } else if self.demo.is_some() {
            self.stop(NoticeKind::Opened);
        } else if self.shelf.go_earlier() {
            self.stop(NoticeKind::GameBack);
        } else if self.shelf.unclear() {
            self.events.push(Event::Uncleared);
            self.stop(NoticeKind::GameBack);
        } else {
            self.stop(NoticeKind::Opened);
        }
        self.slipped = false;
    }

    fn redo(&mut self) {
        let next = self.game().moves() + 1;
        if let Some(step) = self.game().recorded_step(next) {
            self.game_mut().go_to(next);
            self.stop_at(NoticeKind::Redone, Some(step));
        } else if self.demo.is_none() && self.shelf.go_later() {
            self.stop(NoticeKind::SetAside);
        }
    }

    fn restart(&mut self) {
        if self.demo.is_some() || self.game().moves() == 0 {
            self.game_mut().go_to(0);
            return self.stop(NoticeKind::Opened);
        }
        self.shelf.begin(Game::new(*self.game().puzzle()));
        self.slipped = false;
        self.stop(NoticeKind::Restarted);
    }
}
