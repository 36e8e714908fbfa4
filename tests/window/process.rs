//! Child processes that do not outlive their test, and waiting for what they do.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Asks `probe` until it has an answer.
#[track_caller]
pub(crate) fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = probe() {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

#[track_caller]
pub(crate) fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    wait_for(what, || is_so().then_some(()));
}

/// What `command` prints, if it succeeds.
pub(crate) fn output(command: &mut Command) -> Option<String> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

/// A running program whose output goes to files.
pub(crate) struct Process {
    child: Child,
    logs: PathBuf,
}

impl Process {
    pub(crate) fn start(command: &mut Command, folder: &Path) -> Process {
        Process::start_with(command, folder, |stdout| stdout.into())
    }

    /// Gives the program whatever `stdout` makes of the file for its output.
    pub(crate) fn start_with(
        command: &mut Command,
        folder: &Path,
        stdout: impl FnOnce(File) -> Stdio,
    ) -> Process {
        let logs = tempfile::tempdir_in(folder).unwrap().keep();
        let log = |name| File::create(logs.join(name)).unwrap();
        let child =
            command.stdin(Stdio::null()).stdout(stdout(log("out"))).stderr(log("err")).spawn();
        Process { child: child.unwrap_or_else(|error| panic!("{command:?}: {error}")), logs }
    }

    pub(crate) fn stdout_bytes(&self) -> Vec<u8> {
        fs::read(self.logs.join("out")).unwrap()
    }

    pub(crate) fn stderr(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.logs.join("err")).unwrap()).into_owned()
    }

    /// Waits for a whole line of output that begins with `prefix`.
    #[track_caller]
    pub(crate) fn line(&self, prefix: &str) -> String {
        wait_for(&format!("a line that begins {prefix:?}"), || {
            let stdout = String::from_utf8(self.stdout_bytes()).ok()?;
            let mut lines = stdout.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
            lines.find(|line| line.starts_with(prefix)).map(str::to_owned)
        })
    }

    /// Sends the signal of this name, and waits for the program to end.
    #[track_caller]
    pub(crate) fn end_by(&mut self, signal: &str) -> ExitStatus {
        assert_eq!(self.child.try_wait().unwrap(), None, "it had ended by itself");
        self.signal(signal);
        self.status()
    }

    #[track_caller]
    pub(crate) fn status(&mut self) -> ExitStatus {
        wait_for("the program to end", || self.child.try_wait().unwrap())
    }

    fn signal(&self, name: &str) {
        output(Command::new("sh").arg("-c").arg(format!("kill -s {name} {}", self.child.id())));
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if thread::panicking() {
            eprint!("{}", self.stderr());
        }
        // Asked first, so that a server removes its socket.
        let began = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && began.elapsed().as_secs() < 5 {
            self.signal("TERM");
            thread::sleep(Duration::from_millis(50));
        }
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
