//! The command line, run as a user runs it: one module for each subcommand.
#![cfg(feature = "cli")]

mod check;
mod generate;
mod support;
mod verify;
