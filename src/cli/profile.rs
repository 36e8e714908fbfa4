//! `profile`: all of the player's things, out to one file and in from one.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::input::{name_of, refusal};
use super::outcome::{Answer, Failure, Outcome};
use crate::app::{Batched, ProfileCheck, ProfileExport, ProfileImport};
use crate::console::complain;
use crate::store::level_files::absolute;
use crate::store::profile_file::{ProfileError, has_profile_name};
use crate::store::{LevelFiles, Store};
use crate::text::Language;
use crate::text::sharing::{IMPORT_STOPPED, LEFT_OUT, NOTHING_NEW};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
A profile holds your settings, unfinished games, records, journals, snapshots, drafts and levels.
The game in a browser reads and writes the same file.

Examples:
  stone-maze profile export mine.stonemaze
  stone-maze profile import ~/Downloads/profile.stonemaze")]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: ProfileCommand,
}

#[derive(Debug, clap::Subcommand)]
enum ProfileCommand {
    /// Write all your things to one file
    Export {
        /// The file to write, whose name ends in .stonemaze
        file: PathBuf,
        /// Replace the file if there is one
        #[arg(long)]
        force: bool,
    },
    /// Add what a profile holds to what is here; nothing is removed
    Import {
        /// A profile
        file: PathBuf,
    },
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let home = super::home::folder().ok_or_else(|| Failure::usage("a profile needs a home folder"));
    let store = Store::open(home?);
    let outcome = match &arguments.command {
        ProfileCommand::Export { file, force } => export(file, *force, &store),
        ProfileCommand::Import { file } => import(file, &store),
    };
    std::iter::from_fn(|| store.next_notice()).for_each(complain);
    outcome
}

fn export(path: &Path, may_replace: bool, store: &Store) -> Outcome {
    let name = name_of(path);
    // Not even --force may replace a level file, after a slip of the shell's completion.
    if !has_profile_name(path) {
        return Err(refusal(&name, "the name must end in .stonemaze or .zip"));
    }
    // On a new machine, `export` typed for `import` would replace the only copy with an empty one.
    if path.exists() && !may_replace {
        return Err(refusal(&name, "it exists already; --force replaces it"));
    }
    let profile = ProfileExport::new(store).run().map_err(|error| refusal(&name, error))?;
    let written = LevelFiles::on_disk().write(&absolute(path), &profile.bytes);
    written.map_err(|error| refusal(&name, format_args!("cannot write it: {error}")))?;
    if profile.left_out > 0 {
        complain(LEFT_OUT.with(Language::English, &[&profile.left_out]));
    }
    Ok((profile.left_out == 0).into())
}

fn import(path: &Path, store: &Store) -> Outcome {
    let bytes = LevelFiles::on_disk().read(path).map_err(ProfileError::from);
    let items = bytes.and_then(|bytes| ProfileCheck::new(bytes).run());
    let items = items.map_err(|error| refusal(&name_of(path), error))?;
    let counts = ProfileImport::new(items, store).run().map_err(|notice| {
        Failure::usage(format_args!("{notice}. {}", IMPORT_STOPPED.get(Language::English)))
    })?;
    if counts.listed().next().is_none() {
        complain(NOTHING_NEW.get(Language::English));
    }
    for (label, count) in counts.listed() {
        writeln!(io::stdout(), "{}: {count}", label.get(Language::English))?;
    }
    Ok(Answer::Yes)
}
