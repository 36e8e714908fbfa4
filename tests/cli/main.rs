//! The command line, run as a user runs it: one module for each subcommand.
#![cfg(feature = "cli")]

mod check;
mod generate;
mod klotski;
mod records;
mod support;
mod twenty48;
mod verify;
