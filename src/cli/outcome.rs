//! How a command ends, and the exit status that says so.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;

use crate::console::complain;

/// What a command that ran to its end has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// Exit status 0.
    Yes,
    /// Exit status 1: unsolved, timed out, not a win, or a broken level in the file.
    No,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Answer {
        if yes { Answer::Yes } else { Answer::No }
    }
}

/// Why a command did not run to its end.
#[derive(Debug)]
pub(super) enum Failure {
    /// Exit status 2: bad usage, unreadable input, or output that cannot be written.
    Usage(String),
    /// Exit status 1: the one level that the command is about is broken.
    BrokenLevel(String),
    /// The reader of stdout has seen enough, as `head` does. Not an error.
    PipeClosed,
}

impl Failure {
    pub(super) fn usage(message: impl Display) -> Failure {
        Failure::Usage(message.to_string())
    }

    pub(super) fn message(&self) -> Option<&str> {
        match self {
            Failure::Usage(message) | Failure::BrokenLevel(message) => Some(message),
            Failure::PipeClosed => None,
        }
    }
}

/// For errors in writing to stdout, so that `writeln!(out, ..)?` does the right thing.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::PipeClosed,
            _ => Failure::usage(format!("cannot write the output: {error}")),
        }
    }
}

pub(super) type Outcome = Result<Answer, Failure>;

/// Prints `report` as one line of JSON.
pub(super) fn write_json(out: &mut impl Write, report: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(report)?)
}

pub(super) fn exit_code(outcome: Outcome) -> ExitCode {
    if let Some(message) = outcome.as_ref().err().and_then(Failure::message) {
        complain(message);
    }
    match outcome {
        Ok(Answer::Yes) | Err(Failure::PipeClosed) => ExitCode::SUCCESS,
        Ok(Answer::No) | Err(Failure::BrokenLevel(_)) => ExitCode::from(1),
        Err(Failure::Usage(_)) => ExitCode::from(2),
    }
}
