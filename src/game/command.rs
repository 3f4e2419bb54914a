use serde::Serialize;

use crate::puzzle::Move;

/// Who asks. `help` and `readonly` limit the player, not the host's script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Actor {
    Player,
    Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Move),
    Hint,
    Step,
    Solve,
    /// Solve for this many moves, in a few seconds at most.
    SolveFor(u128),
    Pause,
    Undo,
    Redo,
    Restart,
    /// Go to this move of the timeline.
    Seek(u128),
    /// Go to this move of the shortest route from the start, wherever the player has been.
    FollowRoute(u128),
    Resize(u8),
    StartFresh,
    Watch,
    Resume,
}

impl Command {
    /// The command that the page knows by this name. Those that take no number ignore it.
    pub fn named(name: &str, number: u128) -> Option<Command> {
        Some(match name {
            "hint" => Command::Hint,
            "step" => Command::Step,
            "solve" => Command::Solve,
            "solveFor" => Command::SolveFor(number),
            "pause" => Command::Pause,
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "restart" => Command::Restart,
            "seek" => Command::Seek(number),
            "followRoute" => Command::FollowRoute(number),
            "resize" => Command::Resize(u8::try_from(number).ok()?),
            "startFresh" => Command::StartFresh,
            "watch" => Command::Watch,
            "resume" => Command::Resume,
            _ => return None,
        })
    }
}
