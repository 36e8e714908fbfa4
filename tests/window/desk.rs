//! A player's computer in a temporary folder: a screen, a keyboard and a home.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::process::{Process, output, wait_for};

/// Every move ends against a wall, so a key that a busy machine releases late is still one step.
pub(crate) const STAIRS: &str = "######\n#PST##\n##  ##\n### E#\n######\nTitle: Stairs\n";
pub(crate) const STAIRS_KEYS: &str = "Right Down Right Down Right";
pub(crate) const STAIRS_WON: &str = "won steps 5 pushes 1";

/// As `xdotool search` knows it.
pub(crate) const GAME_WINDOW: &str = "--name ^Stone.Maze";

pub(crate) struct Desk {
    _server: Process,
    display: String,
    folder: TempDir,
}

/// What the screen shows.
#[derive(PartialEq)]
pub(crate) struct Picture {
    width: usize,
    pub(crate) pixels: Vec<u32>,
}

impl Desk {
    pub(crate) fn new() -> Desk {
        Desk::with_screen("1400x900")
    }

    pub(crate) fn with_screen(size: &str) -> Desk {
        let folder = TempDir::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"]);
        xvfb.arg(format!("{size}x24")).arg("-fbdir").arg(folder.path());
        let server = Process::start(&mut xvfb, folder.path());
        let desk = Desk { display: format!(":{}", server.line("")), _server: server, folder };
        desk.write("level.txt", STAIRS);
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// A command that sees this desk's screen, home and sound server, and nobody else's.
    pub(crate) fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&self.folder).env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.env("DISPLAY", &self.display).env("LANG", "C.UTF-8");
        command.env("HOME", self.folder.path()).env("STONE_MAZE_HOME", self.path("home"));
        command.env("PULSE_SERVER", format!("unix:{}", self.path("pulse.socket").display()));
        command
    }

    pub(crate) fn game(&self, arguments: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_stone-maze"), arguments)
    }

    pub(crate) fn start(&self, command: &mut Command) -> Process {
        Process::start(command, self.folder.path())
    }

    /// Starts the game, and gives its window the keyboard.
    pub(crate) fn open(&self, command: &mut Command) -> Process {
        let game = self.start(command);
        self.focus(GAME_WINDOW);
        game
    }

    pub(crate) fn play(&self) -> Process {
        let game = self.open(&mut self.game("play level.txt"));
        game.line("level ");
        game
    }

    /// With no window manager, a window gets keys only once it is given the focus.
    pub(crate) fn focus(&self, window: &str) {
        let search = format!("search --onlyvisible {window} windowfocus");
        wait_for("the window", || output(&mut self.command("xdotool", &search)));
    }

    #[track_caller]
    pub(crate) fn xdotool(&self, arguments: &str) -> String {
        output(&mut self.command("xdotool", arguments)).expect(arguments)
    }

    #[track_caller]
    pub(crate) fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    #[track_caller]
    pub(crate) fn resize(&self, width: usize, height: usize) {
        self.xdotool(&format!("getwindowfocus windowmove 0 0 windowsize {width} {height}"));
    }

    /// Plays [`STAIRS`] from its start.
    #[track_caller]
    pub(crate) fn win(&self, game: &Process) {
        self.press(STAIRS_KEYS);
        assert_eq!(game.line("won "), STAIRS_WON);
    }

    /// The moves so far, by way of the clipboard. Once a run, since an old copy would pass for new.
    pub(crate) fn copy_moves(&self) -> String {
        self.press("ctrl+shift+c");
        let mut paste = self.command("xclip", "-selection clipboard -out");
        wait_for("moves on the clipboard", || output(&mut paste).filter(|moves| !moves.is_empty()))
    }

    /// Reads the file, in XWD format, in which Xvfb keeps its screen.
    pub(crate) fn picture(&self) -> Picture {
        let file = fs::read(self.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let header_bytes = field(0);
        let row_bytes = field(12);
        let palette_bytes = 12 * field(19);
        let pixels = file[header_bytes + palette_bytes..].as_chunks().0.iter();
        let pixels = pixels.map(|&pixel| u32::from_le_bytes(pixel) & 0xff_ffff).collect();
        Picture { width: row_bytes / 4, pixels }
    }
}

impl Picture {
    /// Whether something is drawn from the top left corner to exactly this size. The screen is
    /// black, and the bars along the game's top and bottom are not.
    pub(crate) fn is_drawn_to(&self, width: usize, height: usize) -> bool {
        let is_drawn = |x: usize, y: usize| self.pixels[y * self.width + x] != 0;
        is_drawn(0, 0)
            && is_drawn(width - 1, height - 1)
            && !is_drawn(width, height - 1)
            && !is_drawn(width - 1, height)
    }
}
