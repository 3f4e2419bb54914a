//! A game in progress: commands, history, options and the save format.

mod command;
mod configure;
mod history;
mod json;
mod link;
mod notice;
mod options;
mod playback;
mod round;
mod routes;
mod save;
mod session;
mod shelf;
mod snapshot;
mod solving;
mod undoing;

pub use command::{Actor, Command};
pub use configure::Source;
pub use link::Link;
pub use notice::{Event, Notice, NoticeKind, refusal_code};
pub use options::{Given, OptionError, read_count};
pub use round::Game;
pub use save::{MOST_SAVE_BYTES, SaveError};
pub use session::{Demo, Session};
pub use snapshot::{Count, Outcome, Snapshot};
