//! The set of held keys, and key repeat in ticks, so that neither depends on the system.
//!
//! A swipe, a thumb button or a gamepad holds a key too, so screens need not tell them apart.

use super::bindings::{ARROWS, Action, Bindings};
use super::input::{Key, PadButton};
use crate::grid::Dir;

/// A held key first repeats after this many ticks, and then ever faster.
const REPEAT_DELAY: u32 = 18;

/// One press of a key, or one repeat of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    pub(crate) place: Key,
    /// The key's label.
    pub(crate) key: Key,
    pub(crate) action: Option<Action>,
    pub(crate) shift: bool,
    pub(crate) control: bool,
    pub(crate) is_repeat: bool,
}

impl Stroke {
    /// A press of `key` that does not come from the keyboard.
    pub(crate) const fn of(key: Key, action: Option<Action>) -> Stroke {
        Stroke { place: key, key, action, shift: false, control: false, is_repeat: false }
    }

    /// The same for `action` alone, with a key that no keyboard has.
    pub(crate) const fn of_action(action: Action) -> Stroke {
        Stroke::of(Key::Function(0), Some(action))
    }

    /// The same for an arrow key.
    pub(super) fn of_move(dir: Dir) -> Stroke {
        Stroke::of(ARROWS[dir as usize], Some(Action::Move(dir)))
    }

    /// Whether its key is bound to a direction, which then goes before any fixed meaning.
    pub(crate) fn moves(&self) -> bool {
        matches!(self.action, Some(Action::Move(_)))
    }

    /// Whether this is Ctrl with `letter`, going by place on a layout with no Latin letters.
    pub(crate) fn is_shortcut(&self, letter: char) -> bool {
        let is_latin = matches!(self.key, Key::Char(label) if label.is_ascii());
        self.control
            && !self.is_repeat
            && Key::Char(letter) == if is_latin { self.key } else { self.place }
    }
}

/// What keeps a key down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holder {
    /// The key at this place itself.
    Key(Key),
    Pad(PadButton),
    Stick,
    Swipe(Dir),
    ThumbButton,
}

#[derive(Debug)]
struct Held {
    holder: Holder,
    stroke: Stroke,
    /// Ticks that pass before it begins to count as held.
    grace: u32,
    ticks: u32,
    /// Cleared when the screen changes, so that a key held over does nothing on the new one.
    is_live: bool,
}

#[derive(Debug)]
pub(crate) struct Keyboard {
    /// Oldest first.
    held: Vec<Held>,
}

impl Keyboard {
    pub(super) fn new() -> Keyboard {
        Keyboard { held: Vec::with_capacity(16) }
    }

    /// The stroke that a key going down makes, unless it is down already or only a modifier.
    pub(super) fn press(&mut self, place: Key, label: Key, bindings: &Bindings) -> Option<Stroke> {
        let action = bindings.action(place, label, self.is_down(Key::Control));
        self.hold(Holder::Key(place), Stroke { place, ..Stroke::of(label, action) }, 0)
    }

    /// The same for any `holder`. The stroke gets the modifiers that are down.
    pub(super) fn hold(&mut self, holder: Holder, stroke: Stroke, grace: u32) -> Option<Stroke> {
        if self.held.iter().any(|held| held.holder == holder) {
            return None;
        }
        let shift = stroke.shift || self.is_down(Key::Shift);
        let control = stroke.control || self.is_down(Key::Control);
        let stroke = Stroke { shift, control, ..stroke };
        let is_live = !matches!(stroke.place, Key::Shift | Key::Control);
        self.held.push(Held { holder, stroke, grace, ticks: 0, is_live });
        is_live.then_some(stroke)
    }

    pub(super) fn release(&mut self, holder: Holder) {
        self.held.retain(|held| held.holder != holder);
    }

    pub(super) fn release_all(&mut self) {
        self.held.clear();
    }

    /// Makes the keys that are down now do nothing more until they are pressed again.
    pub(crate) fn spend(&mut self) {
        for held in &mut self.held {
            held.is_live = false;
        }
    }

    /// Ages the held keys. Returns a repeat of the newest, if one is due.
    pub(super) fn tick(&mut self) -> Option<Stroke> {
        for held in &mut self.held {
            match held.grace {
                0 => held.ticks = held.ticks.saturating_add(1),
                _ => held.grace -= 1,
            }
        }
        let newest = self.live().next()?;
        let repeating = newest.ticks.checked_sub(REPEAT_DELAY)?;
        let interval = match repeating {
            0..60 => 5,
            60..120 => 3,
            _ => 1,
        };
        repeating.is_multiple_of(interval).then_some(Stroke { is_repeat: true, ..newest.stroke })
    }

    pub(crate) fn is_down(&self, place: Key) -> bool {
        self.held.iter().any(|held| held.stroke.place == place)
    }

    pub(super) fn is_idle(&self) -> bool {
        self.live().next().is_none()
    }

    /// The held directions, newest first, each with the ticks for which it has been held.
    pub(crate) fn directions(&self) -> impl Iterator<Item = (Dir, u32)> {
        self.live().filter_map(|held| match held.stroke.action {
            Some(Action::Move(dir)) => Some((dir, held.ticks)),
            _ => None,
        })
    }

    fn live(&self) -> impl Iterator<Item = &Held> {
        self.held.iter().rev().filter(|held| held.is_live)
    }
}
