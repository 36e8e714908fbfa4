//! Sound through a real PulseAudio server that plays into nothing.

use crate::desk::{Desk, STAIRS_WON};
use crate::process::{Process, output, wait_for, wait_until};

/// Louder than the wind and a footstep together.
const LOUD: u16 = 10_000;
/// A quarter of a second of the recording.
const MOMENT: usize = 12_000;

/// A sound server, and a recording of all that it plays.
struct Speaker {
    recorder: Process,
    server: Process,
}

impl Speaker {
    fn new(desk: &Desk) -> Speaker {
        let socket = desk.path("pulse.socket");
        let options = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm";
        let mut server = desk.command("pulseaudio", options);
        server.env("XDG_RUNTIME_DIR", desk.path("")).env_remove("DISPLAY");
        server.args(["-L", "module-null-sink sink_name=nothing rate=48000 norewinds=1", "-L"]);
        server.arg(format!(
            "module-native-protocol-unix auth-anonymous=1 socket={}",
            socket.display()
        ));
        let server = desk.start(&mut server);
        wait_for("the sound server", || output(&mut desk.command("pactl", "info")));
        let options =
            "-d nothing.monitor --raw --format=s16le --channels=1 --rate=48000 --latency-msec=20";
        Speaker { recorder: desk.start(&mut desk.command("parec", options)), server }
    }

    fn levels(&self) -> Vec<u16> {
        let bytes = self.recorder.stdout_bytes();
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|&sample| i16::from_le_bytes(sample).unsigned_abs())
            .collect()
    }

    /// Waits for a moment in which only the wind is heard, and gives the place where it ends.
    #[track_caller]
    fn wait_for_wind(&self) -> usize {
        wait_for("the wind alone", || {
            let levels = self.levels();
            let peak = levels.last_chunk::<MOMENT>()?.iter().max()?;
            (1..LOUD / 4).contains(peak).then_some(levels.len())
        })
    }

    #[track_caller]
    fn hear(&self, what: &str, cause: impl FnOnce()) {
        let start = self.wait_for_wind();
        cause();
        wait_until(what, || self.levels()[start..].iter().any(|&level| level > LOUD));
    }
}

fn desk_at_full_volume() -> Desk {
    let desk = Desk::new();
    desk.write("home/settings.toml", "version = 1\nvolume = 100\nmusic_volume = 0\n");
    desk
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn music_is_heard_with_no_key_pressed() {
    let desk = Desk::new();
    desk.write("home/settings.toml", "version = 1\nvolume = 100\nmusic_volume = 100\n");
    let speaker = Speaker::new(&desk);
    let _game = desk.play();
    wait_until("the music", || speaker.levels().iter().any(|&level| level > LOUD / 4));
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_push_and_a_win_are_heard() {
    let desk = desk_at_full_volume();
    let speaker = Speaker::new(&desk);
    let game = desk.play();
    speaker.hear("the push", || desk.press("Right"));
    desk.press("Down Right Down");
    assert_eq!(desk.copy_moves(), "Rdrd");
    speaker.hear("the win", || desk.press("Right"));
    assert_eq!(game.line("won "), STAIRS_WON);
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn it_plays_on_without_the_server_and_is_heard_when_that_returns() {
    let desk = desk_at_full_volume();
    let mut speaker = Speaker::new(&desk);
    let mut game = desk.play();
    speaker.wait_for_wind();
    speaker.server.end_by("KILL");
    desk.press("Right Down Right Down");
    assert_eq!(desk.copy_moves(), "Rdrd");

    Speaker::new(&desk).hear("the win", || desk.press("Right"));
    assert_eq!(game.line("won "), STAIRS_WON);
    assert!(game.end_by("TERM").success());
    assert_eq!(game.stderr(), "");
}
