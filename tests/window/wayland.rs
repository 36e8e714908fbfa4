//! Wayland, under Weston.

use std::process::Command;

use crate::desk::{Desk, STAIRS_KEYS, STAIRS_WON};
use crate::gpu_loss::build_failing_loader;
use crate::presenters::wait_for_frames;
use crate::process::{Process, wait_until};

fn weston(desk: &Desk, options: &str) -> Process {
    let options = format!("--no-config --use-pixman --socket=wayland {options}");
    let server = desk.start(desk.command("weston", &options).env("XDG_RUNTIME_DIR", desk.path("")));
    wait_until("Weston's socket", || desk.path("wayland").exists());
    server
}

fn on_wayland(desk: &Desk, arguments: &str) -> Command {
    let mut command = desk.game(arguments);
    command.env_remove("DISPLAY").env("XDG_RUNTIME_DIR", desk.path(""));
    command.env("WAYLAND_DISPLAY", "wayland");
    command
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn both_presenters_show_frames_on_a_headless_compositor() {
    let desk = Desk::new();
    let _weston = weston(&desk, "--backend=headless-backend.so");
    for presenter in ["software", "pixels"] {
        let arguments = format!("play level.txt --stats --presenter {presenter}");
        let mut game = desk.start(&mut on_wayland(&desk, &arguments));
        wait_for_frames(&game, presenter);
        assert!(game.end_by("INT").success());
        assert!(game.stderr().lines().all(|line| line.contains(" fps, ")), "{}", game.stderr());
    }
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn frames_go_on_after_the_gpu_skips_one() {
    const TIMEOUT: i32 = 2;
    let desk = Desk::new();
    build_failing_loader(&desk, "vkAcquireNextImageKHR", TIMEOUT);
    let _weston = weston(&desk, "--backend=headless-backend.so");
    let mut command = on_wayland(&desk, "play level.txt --stats --presenter pixels");
    let game = desk.start(command.env("LD_LIBRARY_PATH", desk.path("")));
    wait_for_frames(&game, "pixels");
    desk.write("once", "");
    wait_until("a skipped frame", || !desk.path("once").exists());
    let reports = || game.stderr().matches(" pixels ").count();
    let before = reports();
    wait_until("more frames", || reports() > before + 1);
}

/// Weston runs in an X window here, which gives it a keyboard.
#[test]
#[ignore = "needs Xvfb and Weston"]
fn a_level_is_won_by_keys() {
    let desk = Desk::new();
    let _weston = weston(&desk, "--backend=x11-backend.so");
    desk.focus("--class weston");
    let game = desk.start(&mut on_wayland(&desk, "play level.txt --stats"));
    wait_until("frames", || game.stderr().contains(" fps, "));
    desk.press(STAIRS_KEYS);
    assert_eq!(game.line("won "), STAIRS_WON);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_compositor_that_is_gone_gives_way_to_x11() {
    let desk = Desk::new();
    let mut command = desk.game("play level.txt");
    desk.win(&desk.open(command.env("WAYLAND_DISPLAY", desk.path("gone"))));
}
