//! The board that is played on. The state changes first, and the picture catches up.

use super::draw::Drawing;
use super::gesture::{Hand, Intent};
use super::layout::Layout;
use super::motion::{Flight, Span};
use super::palette::Ink;
use super::{Look, Palette, Point, Rect, Scene};
use crate::game::{Actor, Command, Demo, Game, Notice, NoticeKind, Outcome, Session};
use crate::puzzle::{Disk, Move, Peg, Position, Refusal, Step};

const LIFT_MS: f64 = 120.0;
const DROP_MS: f64 = 240.0;
const FULL_MOVE_MS: f64 = 420.0;
const CHEER_MS: f64 = 1500.0;
/// Above this many moves a second, a disk in flight would only flicker.
const FASTEST_ANIMATED: f64 = 16.0;

pub struct Board {
    session: Session,
    look: Look,
    hand: Hand,
    flight: Option<Flight>,
    cheer: Option<Span>,
    /// How many of the smallest disks a lesson has marked as one tower.
    pub marked: u8,
    /// A move that a checked program should not have made.
    pub faulty: Option<Move>,
}

impl Board {
    pub fn new(session: Session) -> Board {
        let look = Look::plain(600.0, 300.0, Palette::PRINT, "");
        Board { session, look, hand: Hand::default(), flight: None, cheer: None, marked: 0, faulty: None }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    pub fn set_look(&mut self, look: Look) {
        if (look.width, look.height) != (self.look.width, self.look.height) {
            self.flight = None;
        }
        self.look = look;
    }

    pub fn lifted(&self) -> Option<Peg> {
        self.hand.lifted
    }

    /// Changes the session in some other way than by a command. A hold ends if its game goes.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        let standing = |session: &Session| (*session.game().puzzle(), session.game().position(), *session.notice());
        let before = standing(&self.session);
        let result = change(&mut self.session);
        if before != standing(&self.session) || (self.hand.lifted.is_some() && !self.session.allows_hand()) {
            self.let_go();
            (self.flight, self.cheer) = (None, None);
        }
        result
    }

    /// Lends the board to a demonstration.
    pub fn show(&mut self, demo: Demo, game: Game) {
        self.let_go();
        (self.flight, self.cheer, self.faulty) = (None, None, None);
        self.session.show(demo, game);
    }

    /// Runs a command. Any hold ends first.
    ///
    /// # Errors
    /// Why a move is refused.
    pub fn run(&mut self, command: Command, by: Actor, now: f64) -> Result<(), Refusal> {
        let before = self.sighting(now);
        self.let_go();
        let result = self.session.run(command, by, now);
        let won = matches!(command, Command::Move(_))
            && result.is_ok()
            && self.session.game().outcome() == Some(Outcome::Won);
        self.cheer = (won && self.look.animated).then_some(Span { began: now, lasts: CHEER_MS });
        self.take_off(before, now);
        result
    }

    /// Plays what Solve has due. Returns whether the state changed.
    pub fn tick(&mut self, now: f64) -> bool {
        let before = self.sighting(now);
        let speed = self.session.playing_speed().unwrap_or(0.0);
        let changed = self.session.tick(now);
        if changed {
            self.take_off(before, now);
            self.flight = self.flight.filter(|_| speed <= FASTEST_ANIMATED);
            if let Some(flight) = &mut self.flight {
                flight.span.lasts = (850.0 / speed).min(2.0 * FULL_MOVE_MS);
            }
        }
        changed
    }

    pub fn tap(&mut self, peg: Peg, now: f64) {
        if self.session.game().puzzle().rules().has(peg) {
            self.gesture(now, &|hand, _, _| Some(hand.tap(peg)));
        }
    }

    pub fn put_back(&mut self, now: f64) {
        self.gesture(now, &|hand, _, _| hand.lifted.map(|_| Intent::PutBack));
    }

    pub fn press(&mut self, pointer: i32, peg: Peg, at: Point, grips: bool, now: f64) {
        self.gesture(now, &|hand, _, _| hand.press(pointer, peg, at, grips));
    }

    /// Returns whether the state changed, which it does when a drag takes another disk.
    pub fn slide(&mut self, pointer: i32, to: Point, now: f64) -> bool {
        self.gesture(now, &|hand, layout, position| hand.slide(pointer, to, layout, position))
    }

    pub fn release(&mut self, pointer: i32, at: Point, now: f64) {
        self.slide(pointer, at, now);
        self.gesture(now, &|hand, layout, _| hand.release(pointer, layout.peg_at(at)));
    }

    pub fn cancel(&mut self, pointer: i32, now: f64) {
        self.gesture(now, &|hand, _, _| hand.cancel(pointer));
    }

    /// The part of a peg's column, measured from that column's corner, in which a finger drags.
    pub fn grip(&self, peg: Peg) -> Rect {
        self.layout().grip(&self.session.game().position(), peg, self.hand.lifted == Some(peg))
    }

    pub fn is_moving(&self, now: f64) -> bool {
        let spans = [self.flight.map(|flight| flight.span), self.cheer];
        spans.iter().flatten().any(|span| span.progress(now).is_some())
    }

    pub fn scene(&self, now: f64) -> Scene {
        let game = self.session.game();
        let (position, notice, rules) = (game.position(), self.session.notice(), game.puzzle().rules());
        let mut drawing = Drawing::new(game.puzzle(), &self.look);
        let named = notice.from.and_then(Peg::from_letter).zip(notice.to.and_then(Peg::from_letter));
        let named = named.map(|(from, to)| Move { from, to });
        let hint = named.filter(|_| notice.kind == NoticeKind::Hint);
        let over = self.hand.dragged_to().and_then(|pointer| drawing.layout.peg_at(pointer));
        let mut landings = rules.legal_steps(&position);
        landings.retain(|step| Some(step.from) == self.hand.lifted || Some(step.to_move()) == hint);

        for step in &landings {
            drawing.glow(step.to, Ink::Accent, if over == Some(step.to) { 0.2 } else { 0.1 });
        }
        if let Some(refused) = named.filter(|refused| notice.kind == NoticeKind::Refused && rules.has(refused.to)) {
            drawing.glow(refused.to, Ink::Warning, 0.1);
        }
        drawing.backdrop(&position);
        for step in landings.iter().filter(|step| over == Some(step.to) || hint.is_some()) {
            drawing.landing(&position, step.disk, step.to);
        }
        let (aloft, marked) = (self.aloft(now), self.marked_tower());
        drawing.disks(&position, aloft.map(|aloft| aloft.0), marked);
        if let Some((disk, centre)) = aloft {
            drawing.disk_aloft(disk, centre, marked);
        }
        if let Some(pointed) = hint.or(self.faulty) {
            drawing.point_out(pointed, if hint.is_some() { Ink::Accent } else { Ink::Warning });
        }
        if let Some(time) = self.cheer.and_then(|span| span.progress(now)) {
            drawing.cheer(position.peg_of(Disk(1)), time);
        }
        drawing.scene
    }

    fn layout(&self) -> Layout {
        Layout::new(self.session.game().puzzle(), &self.look)
    }

    fn marked_tower(&self) -> u8 {
        let game = self.session.game();
        let narrated = self.session.demo() == Some(Demo::Watch) && game.moves() != 4 && !game.is_solved();
        if narrated { 2 } else { self.marked }
    }

    fn let_go(&mut self) {
        if std::mem::take(&mut self.hand).lifted.is_some() && self.session.notice().kind == NoticeKind::Lifted {
            self.session.say(Notice::default());
        }
    }

    fn gesture(&mut self, now: f64, read: &dyn Fn(&mut Hand, &Layout, &Position) -> Option<Intent>) -> bool {
        if !self.session.allows_hand() {
            return false;
        }
        let (before, layout, position) = (self.sighting(now), self.layout(), self.session.game().position());
        let was_dragging = self.hand.dragged_to().is_some();
        let intent = read(&mut self.hand, &layout, &position);
        let top = |peg| position.top(peg).map(|disk| Step { disk, from: peg, to: peg });
        match intent {
            Some(Intent::Move(wanted)) => drop(self.run(Command::Move(wanted), Actor::Player, now)),
            Some(Intent::Lift(peg)) => {
                let _ = self.session.run(Command::Pause, Actor::Player, now);
                self.hand.lifted = top(peg).map(|_| peg);
                let empty = Notice::refused(Refusal::EmptyPeg, Move { from: peg, to: peg }, &position);
                self.session.say(top(peg).map_or(empty, |step| Notice::about(NoticeKind::Lifted, Some(step))));
            }
            Some(Intent::PutBack) => {
                self.session.say(Notice::about(NoticeKind::PutBack, self.hand.lifted.and_then(top)));
                self.hand = Hand::default();
            }
            None if !was_dragging || self.hand.dragged_to().is_some() => return false,
            None => {}
        }
        self.take_off(before, now);
        true
    }

    fn held(&self) -> Option<Disk> {
        self.session.game().position().top(self.hand.lifted?)
    }

    /// The one disk that is not at rest, and where its centre is.
    fn aloft(&self, now: f64) -> Option<(Disk, Point)> {
        let flight = self.flight.filter(|flight| flight.span.progress(now).is_some());
        let disk = self.held().or(flight.map(|flight| flight.disk))?;
        let layout = self.layout();
        let mut target = layout.seat(&self.session.game().position(), disk);
        if self.held().is_some() {
            target.y = layout.hover;
            target = self.hand.dragged_to().map_or(target, |pointer| layout.carried(disk, pointer));
        }
        Some((
            disk,
            flight.filter(|flight| flight.disk == disk).map_or(target, |flight| flight.place(target, &layout, now)),
        ))
    }

    fn sighting(&self, now: f64) -> Sighting {
        Sighting { position: self.session.game().position(), held: self.held(), aloft: self.aloft(now) }
    }

    /// Starts the flight that follows a change. New input cuts an earlier flight short.
    fn take_off(&mut self, before: Sighting, now: f64) {
        let position = self.session.game().position();
        let moved = position.differences(&before.position);
        let disk = match position.largest_difference(&before.position, u64::MAX) {
            Some(disk) => Some(disk).filter(|disk| moved == disk.bit() && position.disks() == before.position.disks()),
            None if self.held().or(before.held).is_none() => return,
            None => self.held().or(before.held),
        };
        let on_top = |position: &Position, disk| position.top(position.peg_of(disk)) == Some(disk);
        let disk = disk.filter(|&disk| self.look.animated && on_top(&position, disk) && on_top(&before.position, disk));
        self.flight = disk.map(|disk| {
            let seen = before.aloft.filter(|aloft| aloft.0 == disk).map(|aloft| aloft.1);
            let from = seen.unwrap_or_else(|| self.layout().seat(&before.position, disk));
            let lasts = match (self.held(), before.held) {
                (Some(_), _) => LIFT_MS,
                (None, Some(_)) => DROP_MS,
                (None, None) => FULL_MOVE_MS,
            };
            Flight { disk, from, span: Span { began: now, lasts } }
        });
    }
}

/// What was on show just before a change.
#[derive(Clone, Copy)]
struct Sighting {
    position: Position,
    held: Option<Disk>,
    aloft: Option<(Disk, Point)>,
}
