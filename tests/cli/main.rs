//! The command line, run as a user runs it: one module for each subcommand.
#![cfg(feature = "cli")]

mod campaign;
mod check;
mod completions;
mod convert;
mod duplicates;
mod edit;
mod frozen;
mod generate;
mod klotski;
mod launch;
mod notices;
mod optimize;
mod profile;
mod records;
mod relics;
mod render;
mod solve;
mod support;
mod timedemo;
mod twenty48;
mod verify;
