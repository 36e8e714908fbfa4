//! `completions`: a script that teaches a shell the command line.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::outcome::{Answer, Outcome};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  source <(stone-maze completions bash)                              in ~/.bashrc
  source <(stone-maze completions zsh)                               in ~/.zshrc, after compinit
  stone-maze completions fish | source                               in config.fish
  stone-maze completions powershell | Out-String | Invoke-Expression in $PROFILE")]
pub(super) struct Arguments {
    /// The shell that will read it
    shell: Shell,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    // Into memory, since `generate` panics if it cannot write.
    let mut command = super::Arguments::command();
    let mut script = Vec::new();
    let name = command.get_name().to_owned();
    clap_complete::generate(arguments.shell, &mut command, name, &mut script);
    // clap_complete 4.6 spells a name with a hyphen in two ways, and Bash then completes no option.
    let script = String::from_utf8_lossy(&script).replace("stone__subcmd__maze", "stone__maze");
    io::stdout().write_all(script.as_bytes())?;
    Ok(Answer::Yes)
}
