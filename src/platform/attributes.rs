//! The window as it first appears: its title, its icon and its size.

use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window, WindowAttributes};

use crate::app::{self, LEAST_WINDOW};
use crate::grid::{Pos, Size};

const TITLE: &str = "Stone Maze 石头迷阵";
/// In logical pixels, as are the screens below.
pub(super) const USUAL_SIZE: Size = Size::new(1280, 720);
/// What a title bar and a task bar take of a screen's height.
const BARS_HEIGHT: u32 = 80;
const ICON_SCALE: u32 = 4;

pub(super) fn for_first_window(event_loop: &ActiveEventLoop) -> WindowAttributes {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let screen = monitor.map(|monitor| monitor.size().to_logical::<u32>(monitor.scale_factor()));
    let size = screen.map_or(USUAL_SIZE, |screen| fitted(Size::new(screen.width, screen.height)));
    let (icon_size, icon) = enlarged_icon();
    let attributes = Window::default_attributes()
        .with_title(title(event_loop))
        .with_inner_size(LogicalSize::new(size.width, size.height))
        .with_min_inner_size(PhysicalSize::new(LEAST_WINDOW.width, LEAST_WINDOW.height))
        .with_window_icon(Icon::from_rgba(icon, icon_size.width, icon_size.height).ok());
    // X11's class and Wayland's application id, by which docks and window rules know the game.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
        attributes,
        env!("CARGO_PKG_NAME"),
        env!("CARGO_PKG_NAME"),
    );
    attributes
}

/// Where a Wayland desktop leaves the title bar to winit, its one font has no Chinese.
fn title(_event_loop: &ActiveEventLoop) -> &'static str {
    #[cfg(target_os = "linux")]
    if winit::platform::wayland::ActiveEventLoopExtWayland::is_wayland(_event_loop) {
        return "Stone Maze";
    }
    TITLE
}

/// For a window that replaces `old`. One that fills the screen has no size of its own to hand on.
pub(super) fn in_place_of(old: &Window, event_loop: &ActiveEventLoop) -> WindowAttributes {
    let usual = for_first_window(event_loop).with_maximized(old.is_maximized());
    let is_free = !old.is_maximized() && old.fullscreen().is_none();
    match old.outer_position() {
        Ok(position) if is_free && old.is_minimized() != Some(true) => {
            usual.with_position(position).with_inner_size(old.inner_size())
        }
        _ => usual,
    }
}

/// The usual size, cut down to a small screen. A screen that reports a tiny size is ignored.
fn fitted(screen: Size) -> Size {
    if screen.width.min(screen.height) < 2 * BARS_HEIGHT {
        return USUAL_SIZE;
    }
    Size::new(
        USUAL_SIZE.width.min(screen.width),
        USUAL_SIZE.height.min(screen.height - BARS_HEIGHT),
    )
}

/// The icon is enlarged here, because a desktop would blur its pixels.
fn enlarged_icon() -> (Size, Vec<u8>) {
    let icon = app::icon();
    let size = Size::new(icon.size().width * ICON_SCALE, icon.size().height * ICON_SCALE);
    let pixel = |pos: Pos| icon[Pos::new(pos.x / ICON_SCALE as i32, pos.y / ICON_SCALE as i32)];
    (size, size.positions().flat_map(pixel).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_leaves_room_for_the_bars() {
        assert_eq!(fitted(Size::new(1920, 1080)), USUAL_SIZE);
        assert_eq!(fitted(Size::new(1366, 768)), Size::new(1280, 688));
        assert_eq!(fitted(Size::new(1024, 600)), Size::new(1024, 520));
        assert_eq!(fitted(Size::new(0, 0)), USUAL_SIZE);
    }

    #[test]
    fn the_icon_is_a_solid_figure_on_a_clear_ground() {
        let (size, icon) = enlarged_icon();
        let side = size.width as usize;
        let opacity = |x: usize, y: usize| icon[4 * (y * side + x) + 3];
        assert_eq!((opacity(0, 0), opacity(side / 2, side / 2)), (0, 255));
        assert!(Icon::from_rgba(icon, size.width, size.height).is_ok());
    }
}
