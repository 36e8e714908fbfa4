//! What each key does, and the player's changes to that.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::input::Key::{self, Char};
use crate::grid::Dir;
use crate::text::{Text, expedition, keys, review};

/// Something that a key can be bound to, in any of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Dir),
    Undo,
    Redo,
    Reset,
    Hint,
    AutoPlay,
    Rewind,
    ResetChamber,
    Map,
    Journal,
    Pause,
    Step,
    Faster,
    Slower,
    ZoomIn,
    ZoomOut,
    Mute,
    Help,
    FullScreen,
    Timeline,
    ToStart,
    ToEnd,
    StepBack,
    Snapshots,
    Reverse,
}

/// Each action with its name in the settings file, its label and its usual keys.
const USUAL: [(Action, &str, Text, &[Key]); 28] = [
    (Action::Move(Dir::Up), "up", keys::UP, &[Char('w')]),
    (Action::Move(Dir::Left), "left", keys::LEFT, &[Char('a')]),
    (Action::Move(Dir::Down), "down", keys::DOWN, &[Char('s')]),
    (Action::Move(Dir::Right), "right", keys::RIGHT, &[Char('d')]),
    (Action::Undo, "undo", keys::UNDO, &[Char('z'), Key::Backspace]),
    (Action::Redo, "redo", keys::REDO, &[Char('y')]),
    (Action::Reset, "reset", keys::RESET, &[Char('r')]),
    (Action::Hint, "hint", keys::HINT, &[Char('f')]),
    (Action::AutoPlay, "auto_play", keys::AUTO_PLAY, &[Char('g')]),
    (Action::Rewind, "rewind", keys::REWIND, &[Char('b')]),
    (Action::ResetChamber, "reset_chamber", keys::RESET_CHAMBER, &[Char('c')]),
    (Action::Map, "map", keys::MAP, &[Char('m')]),
    (Action::Journal, "journal", expedition::JOURNAL_KEY, &[Char('j')]),
    (Action::Pause, "pause", keys::PAUSE, &[Key::Space, Char('p')]),
    (Action::Step, "step", keys::STEP, &[Char('.')]),
    (Action::Faster, "faster", keys::FASTER, &[Key::PageUp, Char(']')]),
    (Action::Slower, "slower", keys::SLOWER, &[Key::PageDown, Char('[')]),
    (Action::ZoomIn, "zoom_in", keys::ZOOM_IN, &[Char('+'), Char('=')]),
    (Action::ZoomOut, "zoom_out", keys::ZOOM_OUT, &[Char('-')]),
    (Action::Mute, "mute", keys::MUTE, &[Char('n')]),
    (Action::Help, "help", keys::HELP, &[Key::Function(1), Char('h')]),
    (Action::FullScreen, "full_screen", keys::FULL_SCREEN, &[Key::Function(11)]),
    (Action::Timeline, "timeline", review::TIMELINE, &[Char('t')]),
    (Action::ToStart, "to_start", review::TO_START, &[Key::Home]),
    (Action::ToEnd, "to_end", review::TO_END, &[Key::End]),
    (Action::StepBack, "step_back", review::STEP_BACK, &[Char(',')]),
    (Action::Snapshots, "snapshots", review::SNAPSHOTS, &[Char('k')]),
    (Action::Reverse, "reverse", review::REVERSE, &[Char('v')]),
];

/// The arrows always move, so that no binding can lock the player out of the menus.
pub(super) const ARROWS: [Key; 4] = [Key::Left, Key::Up, Key::Right, Key::Down];

impl Action {
    pub(crate) fn all() -> impl Iterator<Item = Action> {
        USUAL.iter().map(|&(action, ..)| action)
    }

    /// The action with this name in the settings file.
    pub(super) fn named(name: &str) -> Option<Action> {
        USUAL.iter().find(|usual| usual.1 == name).map(|usual| usual.0)
    }

    pub(crate) fn label(self) -> Text {
        USUAL[self.index()].2
    }

    fn index(self) -> usize {
        Action::all().position(|action| action == self).expect("every action has its usual keys")
    }

    fn is_move(self) -> bool {
        matches!(self, Action::Move(_))
    }
}

#[derive(Debug)]
pub(crate) struct Bindings {
    /// The keys of each action, in the order of [`USUAL`].
    keys: Vec<Vec<Key>>,
}

impl Bindings {
    /// The usual keys, except for the actions named in `changed`.
    pub(super) fn new(changed: &BTreeMap<String, Vec<String>>) -> Bindings {
        let named = |names: &Vec<String>| {
            names.iter().filter_map(|name| Key::named(name)).collect::<Vec<_>>()
        };
        let taken: Vec<Key> = changed.values().flat_map(named).collect();
        let usual =
            |keys: &[Key]| keys.iter().copied().filter(|key| !taken.contains(key)).collect();
        let keys = USUAL
            .iter()
            .map(|(_, name, _, keys)| changed.get(*name).map_or_else(|| usual(keys), named))
            .collect();
        Bindings { keys }
    }

    /// Gives the key to `action` alone, in the form that the settings keep. An action that this
    /// would leave with no key gets the old one of `action`. Says whether the key can be bound.
    pub(crate) fn rebind(
        changed: &mut BTreeMap<String, Vec<String>>,
        action: Action,
        place: Key,
        label: Key,
    ) -> bool {
        let key = if action.is_move() { place } else { label };
        if ARROWS.contains(&key)
            || matches!(key, Key::Escape | Key::Enter | Key::Shift | Key::Control)
        {
            return false;
        }
        let before = Bindings::new(changed);
        for names in changed.values_mut() {
            names.retain(|name| Key::named(name) != Some(key));
        }
        let mut bind = |action: Action, key: Key| {
            changed.insert(USUAL[action.index()].1.to_owned(), vec![key.to_string()])
        };
        let robbed = Action::all().find(|&other| before.keys(other) == [key]);
        if let (Some(robbed), Some(&old)) = (robbed, before.keys(action).first()) {
            bind(robbed, old);
        }
        bind(action, key);
        true
    }

    /// Movement goes by a key's place and the rest by its label. A label that means nothing, as on
    /// a Cyrillic layout, falls back on the place. With Ctrl held, no letter moves.
    pub(super) fn action(&self, place: Key, label: Key, control: bool) -> Option<Action> {
        let bound = |key: Key, is_move: bool| {
            Action::all()
                .zip(&self.keys)
                .find(|(action, keys)| action.is_move() == is_move && keys.contains(&key))
                .map(|(action, _)| action)
        };
        if control {
            return bound(label, false)
                .filter(|action| matches!(action, Action::Undo | Action::Redo));
        }
        let arrow = ARROWS
            .iter()
            .position(|&arrow| arrow == label)
            .map(|index| Action::Move(Dir::ALL[index]));
        arrow.or(bound(place, true)).or(bound(label, false)).or(bound(place, false))
    }

    pub(crate) fn keys(&self, action: Action) -> &[Key] {
        &self.keys[action.index()]
    }

    /// The name of the main key for `action`.
    pub(super) fn name(&self, action: Action) -> impl Display + use<> {
        let key = self.keys(action).first().copied();
        fmt::from_fn(move |f| key.map_or(Ok(()), |key| key.fmt(f)))
    }

    /// The keys that move besides the arrows, such as `WASD`.
    pub(super) fn walking_keys(&self) -> impl Display {
        let dirs = [Dir::Up, Dir::Left, Dir::Down, Dir::Right];
        fmt::from_fn(move |f| dirs.iter().try_for_each(|&dir| self.name(Action::Move(dir)).fmt(f)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn azerty_moves_by_place_and_keeps_every_shortcut() {
        let bindings = Bindings::new(&BTreeMap::new());
        let action = |place, label, control| bindings.action(Char(place), Char(label), control);
        assert_eq!(action('w', 'z', false), Some(Action::Move(Dir::Up)));
        assert_eq!(action('a', 'q', false), Some(Action::Move(Dir::Left)));
        assert_eq!(action('q', 'a', false), None);
        assert_eq!(action(';', 'm', false), Some(Action::Map));
        assert_eq!(action('w', 'z', true), Some(Action::Undo));
        assert_eq!(action('z', 'w', false), Some(Action::Undo));
    }

    #[test]
    fn qwertz_undoes_by_label_and_cyrillic_by_place() {
        let bindings = Bindings::new(&BTreeMap::new());
        assert_eq!(bindings.action(Char('y'), Char('z'), false), Some(Action::Undo));
        assert_eq!(bindings.action(Char('z'), Char('я'), false), Some(Action::Undo));
    }

    #[test]
    fn taking_the_only_key_of_another_action_swaps_the_two() {
        let mut changed = BTreeMap::new();
        assert!(Bindings::rebind(&mut changed, Action::Hint, Char('r'), Char('r')));
        assert!(!Bindings::rebind(&mut changed, Action::Map, Key::Escape, Key::Escape));
        let bindings = Bindings::new(&changed);
        assert_eq!(bindings.action(Char('r'), Char('r'), false), Some(Action::Hint));
        assert_eq!(bindings.keys(Action::Reset), [Char('f')]);
    }
}
