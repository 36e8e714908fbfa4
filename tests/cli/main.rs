//! The command line, run as a user runs it: one module for each subcommand.
#![cfg(feature = "cli")]

mod generate;
mod support;
