//! Messages for the terminal.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a message on stderr. Unlike `eprintln!` it does not panic if stderr is closed.
pub(crate) fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "stone-maze: {message}");
}
