//! A game in progress: commands, history, options and the save format.

pub mod catalogue;
mod command;
mod configure;
mod count;
pub mod daily;
#[allow(clippy::module_inception)]
mod game;
mod given_options;
mod handwork;
mod history;
mod json;
pub mod levels;
mod link;
mod look_up;
mod notice;
mod options;
mod playback;
mod puzzle_code;
mod puzzle_key;
mod routes;
mod save;
mod session;
mod shelf;
mod snapshot;
mod solving;
mod stars;
mod stored;
mod undoing;

pub use command::{Actor, Command};
pub use configure::Source;
pub use count::Count;
pub use game::Game;
pub use handwork::HandMove;
pub use json::{Json, JsonParser};
pub use link::Link;
pub use look_up::{MOST_HOMEWORK_DISKS, MOST_HOMEWORK_PUZZLES, look_up, read_homework};
pub use notice::{Event, Notice, NoticeKind, refusal_code};
pub use options::{
    Cause, Given, MOST_TITLE_LETTERS, OPTION_NAMES, OptionError, Settings, THEMES, read_count, read_disks,
    read_tower_peg,
};
pub use puzzle_code::{puzzle_code, read_puzzle_code};
pub use puzzle_key::{puzzle_key, read_puzzle_key};
pub use save::{MOST_SAVE_BYTES, SaveError};
pub use session::{Demo, Session};
pub use snapshot::{Distance, Distances, Outcome, Snapshot, State, Task, Update, WatchPart};
pub use stars::stars_for;
pub use stored::Occasion;
