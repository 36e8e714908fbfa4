//! Starts by a double click or by "Open with", after which nobody reads stderr.
//!
//! On Windows the game is a console program, since shells wait only for those. If it finds that it
//! has no shell, it lets go of its console and runs again without one, and shows in a message box
//! whatever that run says in failing. Elsewhere the desktop's own dialog shows the message.

const TITLE: &str = "Stone Maze";

#[cfg(not(windows))]
pub(super) use unix::alert;
#[cfg(windows)]
pub(super) use windows::run_without_console;

#[cfg(not(windows))]
mod unix {
    use std::fs::File;
    use std::io::{self, IsTerminal};
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;
    use std::process::{Command, Stdio};

    use super::TITLE;

    /// Programs that show the message which is added to their arguments, best first.
    const DIALOGS: &[&[&str]] = if cfg!(target_os = "macos") {
        &[&[
            "osascript",
            "-e",
            "on run argv\ndisplay alert \"Stone Maze\" message (item 1 of argv)\nend run",
            "--",
        ]]
    } else {
        &[
            &["zenity", "--error", "--no-markup", "--title", TITLE, "--text"],
            &["kdialog", "--title", TITLE, "--error"],
            &["notify-send", "--", TITLE],
            &["xmessage", "-center", "-title", TITLE],
        ]
    };

    /// Shows `message` on the desktop, unless a terminal or a pipe has taken it. It does not wait,
    /// so a script that is mistaken for a desktop still gets its exit status.
    pub(in crate::cli) fn alert(message: &str) {
        let stderr = io::stderr().as_fd().try_clone_to_owned().map(File::from);
        let is_piped = stderr.and_then(|it| it.metadata()).is_ok_and(|it| it.file_type().is_fifo());
        if is_piped || io::stderr().is_terminal() || io::stdout().is_terminal() {
            return;
        }
        // The prefix also keeps a file's name from being taken for an option.
        let message = format!("stone-maze: {message}");
        let _ = DIALOGS.iter().any(|words| {
            let mut dialog = Command::new(words[0]);
            dialog.args(&words[1..]).arg(&message);
            dialog.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().is_ok()
        });
    }
}

#[cfg(windows)]
mod windows {
    use std::env;
    use std::io::{self, IsTerminal};
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Command, ExitCode, Stdio};

    use winsafe::prelude::Handle;
    use winsafe::{HWND, PidParent, co};

    use super::TITLE;

    const DETACHED_PROCESS: u32 = 8;

    /// If the desktop started the game, runs it to its end and gives its exit status.
    pub(in crate::cli) fn run_without_console() -> Option<ExitCode> {
        if is_redirected(&io::stdout()) || is_redirected(&io::stderr()) {
            return None;
        }
        // This closes a console that was made for the game alone. A shell's can be joined again.
        let _ = winsafe::FreeConsole();
        if winsafe::AttachConsole(PidParent::Parent).is_ok() {
            return None;
        }
        // The standard handles of this process are now closed, so it must not print.
        let ending = env::current_exe().and_then(|game| {
            let mut again = Command::new(game);
            again.args(env::args_os().skip(1)).creation_flags(DETACHED_PROCESS);
            again.stdin(Stdio::null()).stdout(Stdio::null()).output()
        });
        let (status, message) = match ending {
            Ok(ending) if ending.status.success() => return Some(ExitCode::SUCCESS),
            Ok(ending) if ending.stderr.is_empty() => (2, ending.status.to_string()),
            Ok(ending) => (
                if ending.status.code() == Some(1) { 1 } else { 2 },
                String::from_utf8_lossy(&ending.stderr).into_owned(),
            ),
            Err(error) => (2, error.to_string()),
        };
        let _ = HWND::NULL.MessageBox(message.trim(), TITLE, co::MB::ICONERROR);
        Some(ExitCode::from(status))
    }

    fn is_redirected(stream: &(impl AsRawHandle + IsTerminal)) -> bool {
        !stream.as_raw_handle().is_null() && !stream.is_terminal()
    }
}
