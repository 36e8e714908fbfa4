//! What a Linux system may lack. The binary links none of its libraries, and so must look for them.

use std::fs::{self, File};
use std::os::fd::{AsFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::{env, io};

use nix::unistd::dup2_stderr;
use winit::event_loop::EventLoopBuilder;
use winit::platform::x11::EventLoopBuilderExtX11;

use super::DisplayError;

/// A library's file, its Debian package, and whether it loads.
type Library = (&'static str, &'static str, fn() -> bool);

const KEYBOARD: Library =
    ("libxkbcommon.so.0", "libxkbcommon0", || xkbcommon_dl::xkbcommon_option().is_some());
const WAYLAND: &[Library] = &[
    ("libwayland-client.so.0", "libwayland-client0", wayland_sys::client::is_lib_available),
    KEYBOARD,
];
const X11: &[Library] = &[
    ("libX11.so.6", "libx11-6", || x11_dl::xlib::Xlib::open().is_ok()),
    ("libX11-xcb.so.1", "libx11-xcb1", || x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()),
    ("libXcursor.so.1", "libxcursor1", || x11_dl::xcursor::Xcursor::open().is_ok()),
    ("libXi.so.6", "libxi6", || x11_dl::xinput2::XInput2::open().is_ok()),
    KEYBOARD,
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", || {
        xkbcommon_dl::x11::xkbcommon_x11_option().is_some()
    }),
];

/// Takes Wayland if it can be used, and otherwise X11. winit would panic over some missing
/// libraries, and would not go on to X11.
pub(super) fn choose_display<T>(builder: &mut EventLoopBuilder<T>) -> Result<(), DisplayError> {
    let wayland = find_wayland().and_then(|()| require(WAYLAND));
    if wayland.is_err() && variable("DISPLAY").is_some() {
        builder.with_x11();
        return require(X11);
    }
    wayland
}

fn find_wayland() -> Result<(), DisplayError> {
    if variable("WAYLAND_SOCKET").is_some() {
        return Ok(());
    }
    let name = variable("WAYLAND_DISPLAY").ok_or(DisplayError::NoDisplay)?;
    let socket = variable("XDG_RUNTIME_DIR").unwrap_or_default().join(name);
    let missing =
        || DisplayError::Window(format!("there is no Wayland socket at {}", socket.display()));
    socket.exists().then_some(()).ok_or_else(missing)
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn require(libraries: &[Library]) -> Result<(), DisplayError> {
    let missing = libraries.iter().filter(|(.., loads)| !loads());
    let (files, packages): (Vec<_>, Vec<_>) =
        missing.map(|&(file, package, _)| (file, package)).unzip();
    if files.is_empty() {
        return Ok(());
    }
    Err(DisplayError::MissingLibraries { files: files.join(", "), packages: packages.join(" ") })
}

/// Whether the kernel offers a device to render on: by Mesa, by NVIDIA's driver or under WSL.
pub(super) fn has_gpu() -> bool {
    let mut nodes = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || ["/dev/nvidiactl", "/dev/dxg"].iter().any(|node| Path::new(node).exists())
}

/// Discards stderr while it lives.
pub(super) struct SilencedStderr(OwnedFd);

impl SilencedStderr {
    pub(super) fn begin() -> Option<SilencedStderr> {
        let stderr = io::stderr().as_fd().try_clone_to_owned().ok()?;
        dup2_stderr(File::options().write(true).open("/dev/null").ok()?).ok()?;
        Some(SilencedStderr(stderr))
    }
}

impl Drop for SilencedStderr {
    fn drop(&mut self) {
        let _ = dup2_stderr(&self.0);
    }
}
