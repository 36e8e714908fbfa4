//! Systems on which the game cannot start, or barely can.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::desk::Desk;
use crate::process::wait_for;

/// The one line with which the game refuses to start.
#[track_caller]
fn refusal(desk: &Desk, command: &mut Command) -> String {
    let mut game = desk.start(command);
    assert_eq!(game.status().code(), Some(2));
    let message = game.stderr();
    assert!(message.starts_with("stone-maze: ") && message.lines().count() == 1, "{message}");
    assert_eq!(game.stdout_bytes(), b"");
    message
}

#[test]
#[ignore = "needs Xvfb"]
fn no_display_is_one_line() {
    let desk = Desk::new();
    let message = refusal(&desk, desk.game("play level.txt").env_remove("DISPLAY"));
    assert!(message.contains("no display"), "{message}");
}

/// Where an X library's `-dev` package was there for the build, its folder is compiled in as a
/// last resort, and then the library cannot be hidden.
fn is_found_by_full_path(file: &str) -> bool {
    let package = file.trim_start_matches("lib").split('.').next().unwrap().to_lowercase();
    let found = Command::new("pkg-config").args(["--exists", &package]).status();
    file.starts_with("libX") && found.is_ok_and(|status| status.success())
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_is_named_in_one_line() {
    let desk = Desk::new();
    desk.write("wayland", "");
    for file in [
        "libX11.so.6",
        "libX11-xcb.so.1",
        "libXcursor.so.1",
        "libXi.so.6",
        "libxkbcommon.so.0",
        "libxkbcommon-x11.so.0",
        "libwayland-client.so.0",
    ] {
        if is_found_by_full_path(file) {
            continue;
        }
        // An empty file that is found first hides the library, under both of its names.
        desk.write(&format!("{file}/{file}"), "");
        desk.write(&format!("{file}/{}", file.rsplit_once('.').unwrap().0), "");
        let mut command = desk.game("play level.txt");
        if file.contains("wayland") {
            command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", desk.path("wayland"));
        }
        let message = refusal(&desk, command.env("LD_LIBRARY_PATH", desk.path(file)));
        assert!(message.contains(file), "{message}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn pixels_with_no_driver_is_one_line() {
    let desk = Desk::new();
    let mut command = desk.game("play level.txt --presenter pixels");
    command.env("VK_ICD_FILENAMES", "/none").env("WGPU_BACKEND", "vulkan");
    assert!(refusal(&desk, &mut command).contains("--presenter software"));
}

#[test]
#[ignore = "needs Xvfb"]
fn an_unknown_locale_is_passed_over_in_silence() {
    let desk = Desk::new();
    let game = desk.open(desk.game("play level.txt").env("LANG", "xx_XX"));
    desk.win(&game);
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_first_window_fits_a_small_screen() {
    let desk = Desk::with_screen("800x600");
    let _game = desk.play();
    assert!(desk.xdotool("getwindowfocus getwindowgeometry").contains("Geometry: 800x520"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_file_alone_is_played() {
    let desk = Desk::new();
    desk.win(&desk.open(&mut desk.game("level.txt")));
}

#[test]
#[ignore = "needs Xvfb"]
fn an_error_that_nobody_reads_goes_to_the_desktops_dialog() {
    let desk = Desk::new();
    desk.write("bin/zenity", "#!/bin/sh\necho \"$@\" >>shown\n");
    fs::set_permissions(desk.path("bin/zenity"), PermissionsExt::from_mode(0o755)).unwrap();
    let game = |arguments| {
        let mut command = desk.game(arguments);
        command.env("PATH", desk.path("bin"));
        command
    };
    assert_eq!(game("piped.txt").output().unwrap().status.code(), Some(2));
    refusal(&desk, &mut game("play scripted.txt"));
    let message = refusal(&desk, &mut game("clicked.txt"));
    let shown = || fs::read_to_string(desk.path("shown")).ok().filter(|text| text.ends_with('\n'));
    let shown = wait_for("the dialog", shown);
    assert!(shown.ends_with(&message) && shown.lines().count() == 1, "{shown}");
}
