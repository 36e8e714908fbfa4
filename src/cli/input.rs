//! `FILE` and `--level`, as every subcommand that reads levels takes them.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Args;

use super::outcome::Failure;
use crate::console::complain;
use crate::stone::Level;
use crate::stone::format::{Collection, Entry, FileError, ReadError};
use crate::store::level_files::{self, LevelFiles, OpenError};

/// The arguments that choose levels. Where `FILE` is optional, call [`Input::open`] instead.
#[derive(Debug, Args)]
pub(super) struct LevelArgs {
    /// A level file (.txt, .xsb, .sok or .slc), or - for standard input
    pub(super) file: PathBuf,
    /// Take only this level of the file, counting from 1
    #[arg(long, value_name = "N", value_parser = level_number)]
    pub(super) level: Option<usize>,
}

impl LevelArgs {
    pub(super) fn open(&self) -> Result<Input, Failure> {
        Input::open(&self.file, self.level)
    }
}

/// Reads the value of `--level`.
pub(super) fn level_number(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("levels are numbered from 1")
}

/// A level file, and which of its levels were asked for.
#[derive(Debug)]
pub(super) struct Input {
    /// What messages call the file.
    pub(super) name: String,
    pub(super) collection: Collection,
    /// The numbers of the levels asked for, all of which exist.
    pub(super) numbers: RangeInclusive<usize>,
}

impl Input {
    /// Reads `file`, or standard input for `-`. Without a `level`, all are asked for.
    pub(super) fn open(file: &Path, level: Option<usize>) -> Result<Input, Failure> {
        let name = name_of(file);
        let collection = Collection::read_owned(read_bytes(file)?)
            .map_err(|error| file_refusal(&name, &error))?;
        Input::choose(name, collection, level)
    }

    /// One level of the built-in campaign.
    pub(super) fn campaign(level: usize) -> Result<Input, Failure> {
        let collection = crate::app::campaign().map_err(Failure::usage)?;
        Input::choose("the campaign".to_owned(), Collection::clone(&collection), Some(level))
    }

    pub(super) fn choose(
        name: String,
        collection: Collection,
        level: Option<usize>,
    ) -> Result<Input, Failure> {
        let count = collection.count();
        if let Some(number) = level.filter(|&number| number > count) {
            return Err(refusal(&name, format!("there is no level {number}: the last is {count}")));
        }
        Ok(Input { name, collection, numbers: level.map_or(1..=count, |number| number..=number) })
    }

    /// The levels asked for, each built as it is reached.
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        self.numbers.clone().filter_map(|number| self.collection.entry(number))
    }

    /// The first level asked for, for a command that takes one.
    pub(super) fn single(&self) -> Result<Level, Failure> {
        let entry = self.entries().next().ok_or_else(|| refusal(&self.name, FileError::NoLevel))?;
        entry.level.map_err(|error| Failure::BrokenLevel(self.describe(&error)))
    }

    /// The message for a fault in the file: `name:line:column: cause`, as editors can follow it.
    pub(super) fn describe(&self, error: &ReadError) -> String {
        describe(&self.name, error)
    }
}

/// The bytes of `file`, or of standard input for `-`, within the size limit.
pub(super) fn read_bytes(file: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = if is_stdin(file) { read_stdin() } else { LevelFiles::on_disk().read(file) };
    bytes.map_err(|error| refusal(&name_of(file), error))
}

pub(super) fn is_stdin(file: &Path) -> bool {
    file.as_os_str() == "-"
}

pub(super) fn name_of(file: &Path) -> String {
    if is_stdin(file) { "<stdin>".to_owned() } else { level_files::display_name(file) }
}

pub(super) fn refusal(name: &str, cause: impl Display) -> Failure {
    Failure::usage(format!("{name}: {cause}"))
}

pub(super) fn file_refusal(name: &str, error: &FileError) -> Failure {
    match error {
        FileError::At(error) => Failure::usage(describe(name, error)),
        _ => refusal(name, error),
    }
}

fn describe(name: &str, error: &ReadError) -> String {
    format!("{name}:{}:{}: {}", error.line, error.column, error.cause)
}

/// Reads standard input as a file, so that one redirected to it is refused by its length.
fn read_stdin() -> Result<Vec<u8>, OpenError> {
    if io::stdin().is_terminal() {
        complain("reading from the keyboard; end with Ctrl+D, or Ctrl+Z on Windows");
    }
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?;
    level_files::read_opened(File::from(handle))
}
