//! The bottom bar: the keys, which can be clicked too; or a gamepad's buttons; or the gestures.

use crate::app::control::Control;
use crate::app::event::Event;
use crate::app::input::Button;
use crate::app::shell::Shell;
use crate::raster::Canvas;
use crate::text::Device;
use crate::view::hud::{self, Pairs};

/// `keys` are for a keyboard. On another device it lists what the top screen has offered.
pub(crate) fn draw(canvas: &mut Canvas, keys: &[Control], shell: &Shell) {
    hud::key_bar(canvas, |pairs| list(keys, shell, pairs));
}

/// Turns a click on one of `keys` into a press of it, and leaves other events alone.
pub(crate) fn translate<'a>(event: Event<'a>, keys: &[Control], shell: &Shell) -> Event<'a> {
    if event != Event::Down(Button::Left) {
        return event;
    }
    hud::key_at(shell.screen, shell.pointer, |pairs| list(keys, shell, pairs))
        .and_then(|index| listed(keys, shell).nth(index)?.stroke())
        .map_or(event, Event::Press)
}

fn listed(keys: &[Control], shell: &Shell) -> impl Iterator<Item = Control> {
    let keys = if shell.device == Device::Keyboard { keys } else { &[] };
    // "More" comes second, since the end of a long bar is cut off.
    let more = shell.buttons.has_more().then_some(Control::More);
    let offered = || shell.buttons.offered();
    let others = offered().take(1).chain(more).chain(offered().skip(1));
    keys.iter().copied().chain(others).filter(|&control| shell.can_name(control))
}

fn list(keys: &[Control], shell: &Shell, pairs: Pairs) {
    for control in listed(keys, shell) {
        pairs(&shell.control_name(control), &shell.say(control.meaning()));
    }
}
