//! Something that shows for a while, and slides in and out.

use crate::app::shell::Shell;

const SLIDE_TICKS: u32 = 10;

pub(super) struct Passing<T> {
    pub(super) content: T,
    age: u32,
    life: u32,
}

impl<T> Passing<T> {
    /// It shows for `life` ticks.
    pub(super) fn new(content: T, life: u32) -> Passing<T> {
        Passing { content, age: 0, life }
    }

    pub(super) fn tick(slot: &mut Option<Passing<T>>) {
        slot.take_if(|passing| {
            passing.age += 1;
            passing.age >= passing.life
        });
    }

    /// Lets it slide out now.
    pub(super) fn cut_short(&mut self) {
        self.life = self.life.min(self.age + SLIDE_TICKS);
    }

    /// How far it is out of sight, in 256ths.
    pub(super) fn sunk(&self, shell: &Shell) -> i32 {
        let shown = self.age.min(self.life - self.age).min(SLIDE_TICKS);
        if shell.settings().reduced_motion { 0 } else { (256 - 256 * shown / SLIDE_TICKS) as i32 }
    }

    /// Frames may be slow at rest, so it asks for them a little before it must leave.
    pub(super) fn is_sliding(&self) -> bool {
        self.age <= SLIDE_TICKS || self.life - self.age <= 2 * SLIDE_TICKS
    }
}
