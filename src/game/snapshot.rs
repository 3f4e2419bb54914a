//! Everything that the page shows, as plain data.

use serde::{Serialize, Serializer};

use super::options::Settings;
use super::{Demo, Event, Game, Notice, Session};
use crate::puzzle::Peg;

/// A number of moves. JSON holds it as a decimal string, since it may pass 2⁵³.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count(pub u128);

impl Count {
    /// Plain digits. The standard formatter of `u128` is ten times the size of this.
    pub fn to_text(self) -> String {
        let mut text = if self.0 < 10 { String::new() } else { Count(self.0 / 10).to_text() };
        text.push(char::from(b'0' + (self.0 % 10) as u8));
        text
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.to_text())
    }
}

/// The element's public `state`.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub mode: &'static str,
    pub disks: u8,
    pub pegs: usize,
    pub rules: &'static str,
    pub start: String,
    pub goal: String,
    pub position: String,
    pub moves: Count,
    pub remaining: Count,
    pub minimum: Count,
    pub remaining_exact: bool,
    pub minimum_exact: bool,
    pub solved: bool,
    pub playing: bool,
    pub selected: Option<char>,
    pub assisted: bool,
}

/// How things stand once the disks form a tower or meet the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Won,
    BySolver,
    /// The start is the goal.
    NothingToDo,
    WrongPeg,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub state: State,
    pub settings: Settings,
    pub controls: Vec<&'static str>,
    pub demo: Option<Demo>,
    pub notice: Notice,
    pub outcome: Option<Outcome>,
    pub events: Vec<Event>,
    pub recorded: Count,
    /// The end of the player's timeline.
    pub reach: Count,
    /// Thousandths of a move a second.
    pub speed: Count,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_advance: bool,
    pub allows_hand: bool,
}

impl Game {
    pub fn outcome(&self) -> Option<Outcome> {
        let moves = self.moves();
        if !self.is_solved() {
            let stray = self.position().tower_peg().is_some() && self.position() != self.puzzle().start();
            let by_hand = self.solver_made(moves).is_none();
            // Under some rules the shortest route itself passes through a tower.
            let built = stray && by_hand && self.puzzle().scattered_goal().is_none();
            return (built && self.place_on_route().is_none()).then_some(Outcome::WrongPeg);
        }
        Some(if moves == 0 {
            Outcome::NothingToDo
        } else if self.solver_made(moves) > Some(1) || self.here.tally.solver > moves / 2 {
            Outcome::BySolver
        } else {
            Outcome::Won
        })
    }
}

impl Session {
    /// Hands over the events since the last snapshot, with all that the page shows.
    pub fn snapshot(&mut self, selected: Option<Peg>) -> Snapshot {
        let events = std::mem::take(&mut self.events);
        let (game, own) = (self.game(), self.demo.is_none());
        let puzzle = game.puzzle();
        let (whole, rest) = (game.route_from(puzzle.start()), game.route_from(game.position()));
        let state = State {
            mode: if own { "play" } else { "demo" },
            disks: puzzle.disks(),
            pegs: puzzle.rules().pegs().len(),
            rules: puzzle.rules().name(),
            start: puzzle.start().to_string(),
            goal: puzzle.goal().to_string(),
            position: game.position().to_string(),
            moves: Count(game.moves()),
            remaining: Count(rest.len()),
            minimum: Count(whole.len()),
            remaining_exact: rest.is_shortest(),
            minimum_exact: whole.is_shortest(),
            solved: game.is_solved(),
            playing: self.playback.is_some(),
            selected: selected.map(Peg::letter),
            assisted: game.is_assisted(),
        };
        Snapshot {
            state,
            settings: self.settings.in_force(),
            controls: self.settings.offered(self.is_replay()),
            demo: self.demo(),
            notice: self.notice,
            outcome: game.outcome(),
            events,
            recorded: Count(game.recorded()),
            reach: Count(self.reach()),
            speed: Count(self.speed().into()),
            can_undo: game.moves() > 0 || (own && self.shelf.has_earlier()),
            can_redo: game.moves() < game.recorded() || (own && !self.shelf.later.is_empty()),
            can_advance: self.can_advance(),
            allows_hand: self.allows_hand(),
        }
    }
}
