//! A GPU that fails in the middle of a game.

use crate::desk::{Desk, STAIRS_WON};
use crate::presenters::wait_for_frames;
use crate::process::{output, wait_until};

const DEVICE_LOST: i32 = -4;
const SURFACE_LOST: i32 = -1_000_000_000;

/// Puts a Vulkan loader in the desk's folder whose `call` can be made to give `failure`.
pub(crate) fn build_failing_loader(desk: &Desk, call: &str, failure: i32) {
    desk.write("failing.c", include_str!("failing_vulkan.c"));
    let loader = output(&mut desk.command("cc", "-print-file-name=libvulkan.so.1")).unwrap();
    let options = format!(
        "failing.c -shared -fPIC -o libvulkan.so.1 -DREAL_LOADER={:?} -DFAILING_CALL={call:?} -DFAILURE={failure}",
        loader.trim()
    );
    output(&mut desk.command("cc", &options)).expect("the stand-in compiles");
}

fn play_through(call: &str, failure: i32) {
    let desk = Desk::new();
    build_failing_loader(&desk, call, failure);
    let mut command = desk.game("play level.txt --presenter pixels --stats");
    let mut game = desk.open(command.env("LD_LIBRARY_PATH", desk.path("")));
    wait_for_frames(&game, "pixels");
    desk.press("Right Down");
    desk.write("lost", "");
    wait_for_frames(&game, "software");
    desk.resize(701, 503);
    wait_until("a frame of the new size", || desk.picture().is_drawn_to(701, 503));
    desk.press("Right Down Right");
    assert_eq!(game.line("won "), STAIRS_WON);
    assert!(game.end_by("TERM").success());

    let stderr = game.stderr();
    let messages: Vec<_> = stderr.lines().filter(|line| !line.contains(" fps, ")).collect();
    assert!(matches!(messages[..], [line] if line.ends_with("drawing in software")), "{stderr}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lost_surface_gives_way_to_software() {
    play_through("vkAcquireNextImageKHR", SURFACE_LOST);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lost_device_gives_way_to_software() {
    play_through("vkAcquireNextImageKHR", DEVICE_LOST);
    play_through("vkQueueSubmit", DEVICE_LOST);
}
