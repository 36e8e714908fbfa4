//! Which control each thumb button, or each button of a gamepad, stands for.
//!
//! A screen offers more controls than there are buttons, and offers others from one moment to the
//! next. So that undo never moves from under a thumb, a button that has an *owner* takes it first,
//! whenever it is offered at all. The buttons that are still free take a *favourite* among the main
//! controls, and then whatever is left, in the order of the offer. The rest are listed under "more".

use super::bindings::Action;
use super::control::{Control, OfferedControls};
use super::input::{Key, PadButton};
use super::keyboard::Stroke;
use crate::grid::Dir;
use crate::text::Device;
use crate::view::thumb_bar::MOST_BUTTONS;

#[derive(Clone, Copy)]
struct Slot {
    owner: Option<Stroke>,
    favourites: &'static [Stroke],
}

const fn action(action: Action) -> Stroke {
    Stroke::of_action(action)
}

const fn key(key: Key) -> Stroke {
    Stroke::of(key, None)
}

const fn owned(owner: Stroke, favourites: &'static [Stroke]) -> Slot {
    Slot { owner: Some(owner), favourites }
}

const fn free(favourites: &'static [Stroke]) -> Slot {
    Slot { owner: None, favourites }
}

/// From the left or the top. Undo is used most, and so lies nearest to the right thumb.
const THUMB_SLOTS: [Slot; MOST_BUTTONS] = [
    owned(key(Key::Escape), &[]),
    free(&[]),
    free(&[]),
    owned(action(Action::Map), &[]),
    owned(action(Action::Hint), &[]),
    owned(action(Action::Undo), &[]),
];

/// Where "more" is, if it is needed.
const MORE_SLOT: usize = 2;

/// The buttons of a gamepad whose meaning depends on the screen.
const PAD_SLOTS: [(PadButton, Slot); 5] = {
    use Action::*;
    [
        (PadButton::West, owned(action(Undo), &[action(Pause), key(Key::Space), action(ToStart)])),
        (PadButton::North, owned(action(Hint), &[key(Key::Tab), action(ToEnd)])),
        (
            PadButton::LeftShoulder,
            owned(action(Map), &[action(StepBack), action(Slower), action(ZoomOut)]),
        ),
        (PadButton::RightShoulder, free(&[action(Faster), action(Step), action(ZoomIn)])),
        (PadButton::LeftTrigger, free(&[])),
    ]
};

/// Those that are the same key on every screen, so that no menu is ever without them.
const PAD_KEYS: [(PadButton, Key); 4] = [
    (PadButton::South, Key::Enter),
    (PadButton::East, Key::Escape),
    (PadButton::Start, Key::Escape),
    (PadButton::RightTrigger, Key::Shift),
];

#[derive(Debug, Default)]
pub(crate) struct Buttons {
    device: Device,
    offer: OfferedControls,
    /// In the order of [`THUMB_SLOTS`] or [`PAD_SLOTS`].
    dealt: [Option<Control>; MOST_BUTTONS],
}

impl Buttons {
    /// Deals out the controls that `fill` offers. A keyboard needs no buttons.
    pub(super) fn deal(&mut self, device: Device, fill: impl FnOnce(&mut OfferedControls)) {
        (self.device, self.dealt) = (device, Default::default());
        self.offer.clear();
        let slots: &[Slot] = match device {
            Device::Keyboard => return,
            Device::Touch => &THUMB_SLOTS,
            Device::Pad => &PAD_SLOTS.map(|(_, slot)| slot),
        };
        fill(&mut self.offer);
        self.fill_slots(slots);
        // A gamepad has a button of its own for this.
        if device == Device::Touch && self.has_more() {
            self.dealt = Default::default();
            self.dealt[MORE_SLOT] = Some(Control::More);
            self.fill_slots(slots);
        }
    }

    fn fill_slots(&mut self, slots: &[Slot]) {
        for (index, slot) in slots.iter().enumerate() {
            let owner = self.left_over().find(|control| control.stroke() == slot.owner);
            self.dealt[index] = self.dealt[index].or(owner).or_else(|| self.favourite_of(slot));
        }
        for index in 0..slots.len() {
            let next = self.left_over().next();
            self.dealt[index] = self.dealt[index].or(next);
        }
    }

    fn favourite_of(&self, slot: &Slot) -> Option<Control> {
        let main = |&stroke| self.offer.main_ones().find(|it| it.stroke() == Some(stroke));
        slot.favourites.iter().find_map(main)
    }

    /// The controls that need a button and have none.
    pub(crate) fn left_over(&self) -> impl Iterator<Item = Control> {
        let needs_button = |stroke: Stroke| match self.device {
            Device::Pad => PAD_KEYS.iter().all(|&(_, own)| own != stroke.key),
            // Shift does nothing by itself.
            _ => stroke.key != Key::Shift,
        };
        self.offer.all().filter(move |&control| {
            control.stroke().is_some_and(needs_button) && !self.dealt.contains(&Some(control))
        })
    }

    pub(crate) fn has_more(&self) -> bool {
        self.left_over().next().is_some()
    }

    pub(crate) fn offered(&self) -> impl Iterator<Item = Control> {
        self.offer.all()
    }

    /// The buttons of the thumb bar, in order.
    pub(crate) fn on_thumb_bar(&self) -> impl Iterator<Item = Control> + Clone {
        self.dealt.iter().flatten().copied()
    }

    /// What a gamepad's `button` presses. Select, which opens "more", presses nothing.
    pub(super) fn pad_stroke(&self, button: PadButton) -> Option<Stroke> {
        if let PadButton::Cross(dir) = button {
            return Some(Stroke::of_move(dir));
        }
        let fixed = PAD_KEYS.iter().find(|(own, _)| *own == button).map(|&(_, own)| key(own));
        fixed
            .or_else(|| self.dealt[PAD_SLOTS.iter().position(|(own, _)| *own == button)?]?.stroke())
    }

    /// The gamepad's button for `control`: the one that it has now, or else the one that it owns.
    pub(crate) fn pad_button(&self, control: Control) -> Option<PadButton> {
        let stroke = match control {
            Control::More => return Some(PadButton::Select),
            Control::MENU => return Some(PadButton::Start),
            _ => control.stroke()?,
        };
        let fixed = PAD_KEYS.iter().find(|&&(_, own)| key(own) == stroke).map(|&(own, _)| own);
        let dealt = self.dealt.iter().position(|it| it.and_then(Control::stroke) == Some(stroke));
        let owned = || PAD_SLOTS.iter().position(|(_, slot)| slot.owner == Some(stroke));
        fixed.or(dealt.or_else(owned).map(|index| PAD_SLOTS[index].0))
    }
}

impl PadButton {
    /// As it is printed on most pads.
    pub(super) fn name(self) -> &'static str {
        match self {
            PadButton::South => "A",
            PadButton::East => "B",
            PadButton::West => "X",
            PadButton::North => "Y",
            PadButton::LeftShoulder => "LB",
            PadButton::RightShoulder => "RB",
            PadButton::LeftTrigger => "LT",
            PadButton::RightTrigger => "RT",
            PadButton::Select => "Select",
            PadButton::Start => "Start",
            PadButton::Cross(Dir::Left) => "←",
            PadButton::Cross(Dir::Up) => "↑",
            PadButton::Cross(Dir::Right) => "→",
            PadButton::Cross(Dir::Down) => "↓",
        }
    }
}

#[cfg(test)]
mod tests {
    use Action::*;
    use Control::{Bound, More};

    use super::*;

    const FURTHER: &[Control] = &[Bound(Undo), Bound(Redo), Bound(Hint), Bound(Map), Bound(Step)];

    fn dealt(device: Device, main: &[Control], further: &[Control]) -> Buttons {
        let mut buttons = Buttons::default();
        buttons.deal(device, |offer| _ = offer.main(main).further(further));
        buttons
    }

    #[test]
    fn undo_hint_and_map_keep_their_places_whatever_matters_most() {
        for first in [Reset, Rewind] {
            let buttons =
                dealt(Device::Touch, &[Control::MENU, Bound(Undo), Bound(first)], FURTHER);
            assert_eq!(
                Vec::from_iter(buttons.on_thumb_bar()),
                [Control::MENU, Bound(first), More, Bound(Map), Bound(Hint), Bound(Undo)]
            );
            assert_eq!(Vec::from_iter(buttons.left_over()), [Bound(Redo), Bound(Step)]);
        }
    }

    #[test]
    fn controls_that_just_fit_need_no_list() {
        let buttons = dealt(Device::Touch, &[Control::BACK], FURTHER);
        assert_eq!(buttons.on_thumb_bar().filter(|&control| control != More).count(), 6);
    }

    #[test]
    fn a_favourite_counts_only_among_the_main_controls() {
        let right = |main| dealt(Device::Pad, main, FURTHER).pad_stroke(PadButton::RightShoulder);
        assert_eq!(right(&[Bound(Rewind)]), Some(action(Rewind)));
        assert_eq!(right(&[Bound(Rewind), Bound(Step)]), Some(action(Step)));
    }
}
