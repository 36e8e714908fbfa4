//! The bottom bar, whose keys are buttons too.

use super::control::Control;
use crate::app::event::Event;
use crate::app::input::{Button, Key};
use crate::app::keyboard::Stroke;
use crate::app::shell::Shell;
use crate::raster::Canvas;
use crate::view::hud::{self, Pairs};

pub(crate) fn draw(canvas: &mut Canvas, controls: &[Control], shell: &Shell) {
    hud::key_bar(canvas, |pairs| list(controls, shell, pairs));
}

/// Turns a click on one of `controls` into a press of its key, and leaves other events alone.
pub(crate) fn translate<'a>(event: Event<'a>, controls: &[Control], shell: &Shell) -> Event<'a> {
    if event != Event::Down(Button::Left) {
        return event;
    }
    let of = |action| Stroke::of(Key::Function(0), Some(action));
    match hud::key_at(shell.screen, shell.pointer, |pairs| list(controls, shell, pairs))
        .map(|index| controls[index])
    {
        Some(Control::Bound(action) | Control::BoundAs(action, _)) => Event::Press(of(action)),
        Some(Control::Shifted(action, _)) => Event::Press(Stroke { shift: true, ..of(action) }),
        Some(Control::Fixed(key, _)) => Event::Press(Stroke::of(key, None)),
        Some(Control::Named(..)) | None => event,
    }
}

fn list(controls: &[Control], shell: &Shell, pairs: Pairs) {
    for control in controls {
        pairs(&control.key(shell), &shell.say(control.meaning()));
    }
}
