//! The thumb bar's buttons as controls: how each looks, and which one a finger is on.

use crate::app::bindings::Action;
use crate::app::control::Control;
use crate::app::input::Key;
use crate::app::shell::Shell;
use crate::grid::Pos;
use crate::raster::Canvas;
use crate::text::keys;
use crate::view::thumb_bar::{ThumbBar, ThumbFace};

pub(crate) fn draw(canvas: &mut Canvas, bar: ThumbBar, pressed: Option<Pos>, shell: &Shell) {
    bar.draw(canvas, faces(shell), pressed);
}

pub(crate) fn control_at(pos: Pos, bar: ThumbBar, shell: &Shell) -> Option<Control> {
    shell.buttons.on_thumb_bar().nth(bar.places(faces(shell)).position(|it| it.contains(pos))?)
}

fn faces(shell: &Shell) -> impl Iterator<Item = ThumbFace> + Clone {
    let face = |control: Control| ThumbFace {
        label: shell.say(control.meaning()),
        icon: icon_of(control),
    };
    shell.buttons.on_thumb_bar().map(face)
}

fn icon_of(control: Control) -> Option<&'static str> {
    let action = control.stroke().and_then(|stroke| stroke.action);
    Some(match (control, action) {
        (Control::MENU, _) => "icon-menu",
        (Control::More, _) => "icon-dots",
        (Control::Fixed(Key::Escape, _), _) => "icon-back",
        (Control::Fixed(Key::Enter, _) | Control::BoundAs(_, keys::PLAY), _) => "icon-test",
        (Control::Bound(Action::Pause), _) => "icon-pause",
        (_, Some(Action::Undo)) => "icon-undo",
        (_, Some(Action::Redo)) => "icon-redo",
        (_, Some(Action::Hint)) => "icon-hint",
        (_, Some(Action::Map)) => "icon-map",
        (_, Some(Action::Help)) => "icon-help",
        (_, Some(Action::Journal)) => "icon-collection",
        (_, Some(Action::Reset | Action::ResetChamber)) => "icon-rotate",
        (_, Some(Action::Rewind | Action::Slower | Action::StepBack)) => "icon-rewind",
        (_, Some(Action::Faster | Action::Step | Action::AutoPlay)) => "icon-forward",
        (_, Some(Action::ZoomIn)) => "icon-zoom-in",
        (_, Some(Action::ZoomOut)) => "icon-zoom-out",
        _ => return None,
    })
}
