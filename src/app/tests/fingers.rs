//! Fingers and a gamepad for the rig.

use super::Rig;
use crate::app::{Device, Input, PadButton, TouchPhase};
use crate::grid::{Dir, Pos, Size};

pub(super) const PHONE: Size = Size::new(390, 844);

impl Rig {
    /// On the title screen of an upright phone.
    pub(super) fn on_phone() -> Rig {
        let mut rig = Rig::new("en", None);
        rig.input(Input::Resize(PHONE)).app.use_device(Device::Touch);
        rig
    }

    /// `pos` is a canvas pixel.
    pub(super) fn finger(&mut self, finger: u64, phase: TouchPhase, pos: Pos) -> &mut Rig {
        let scale = self.app.viewport().scale() as i32;
        self.input(Input::Touch { finger, phase, pos: Pos::new(pos.x * scale, pos.y * scale) })
    }

    /// Rests a finger on `pos` for `ticks`.
    pub(super) fn rest_on(&mut self, pos: Pos, ticks: u32) -> &mut Rig {
        self.finger(1, TouchPhase::Down, pos).ticks(ticks).finger(1, TouchPhase::Up, pos);
        self.settle().ticks(10).settle()
    }

    pub(super) fn touch(&mut self, pos: Pos) -> &mut Rig {
        self.rest_on(pos, 4)
    }

    /// Moves a finger that is down from one place to another in six ticks.
    pub(super) fn slide(&mut self, from: Pos, to: Pos) -> &mut Rig {
        for step in 1..=6 {
            let way = Pos::new((to.x - from.x) * step / 6, (to.y - from.y) * step / 6);
            self.finger(1, TouchPhase::Move, from + way).ticks(1);
        }
        self
    }

    /// The finger stays down for `ticks` at the end.
    pub(super) fn drag_finger(&mut self, from: Pos, to: Pos, ticks: u32) -> &mut Rig {
        self.finger(1, TouchPhase::Down, from).slide(from, to).ticks(ticks);
        self.finger(1, TouchPhase::Up, to).settle().ticks(20).settle()
    }

    /// An unhurried swipe, well clear of a small level.
    pub(super) fn swipe(&mut self, dir: Dir) -> &mut Rig {
        let from = Pos::new(200, 150);
        self.drag_finger(from, from + Pos::new(dir.offset().x * 60, dir.offset().y * 60), 8)
    }

    pub(super) fn thumb_labels(&self) -> Vec<&'static str> {
        let shell = &self.app.shell;
        shell.buttons.on_thumb_bar().map(|control| shell.say(control.meaning())).collect()
    }

    /// Pixels all over the thumb button with this label.
    #[track_caller]
    pub(super) fn thumb_pixels(&self, label: &str) -> Vec<Pos> {
        let (devices, shell) = (&self.app.devices, &self.app.shell);
        assert!(self.thumb_labels().contains(&label), "{label} in {:?}", self.thumb_labels());
        let has_label = |&pos: &Pos| {
            devices
                .thumb_button_at(pos, shell)
                .is_some_and(|control| shell.say(control.meaning()) == label)
        };
        // Every fourth is enough, and much quicker.
        self.app
            .viewport()
            .canvas()
            .positions()
            .filter(|&pos| (pos.x | pos.y) % 4 == 0 && !shell.screen.contains(pos))
            .filter(has_label)
            .collect()
    }

    #[track_caller]
    pub(super) fn thumb(&mut self, label: &str) -> &mut Rig {
        self.touch(self.thumb_pixels(label)[0]).ticks(10)
    }

    pub(super) fn pad(&mut self, buttons: &[PadButton]) -> &mut Rig {
        for &button in buttons {
            self.input(Input::PadDown(button)).input(Input::PadUp(button));
            self.settle().ticks(10).settle();
        }
        self
    }
}
