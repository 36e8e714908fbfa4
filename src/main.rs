//! The `stone-maze` binary.

// On Windows a double click then opens no console.
#![cfg_attr(feature = "desktop", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    // Such a program must ask for the terminal that it was started from, if there is one.
    #[cfg(all(windows, feature = "desktop"))]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    stone_maze::cli::main()
}
