//! The timeline on screen: the slider, and the keys that jump along a game's moves.

use crate::app::bindings::Action;
use crate::app::control::Control::{self, Bound, Fixed};
use crate::app::event::Event;
use crate::app::input::{Button, Key};
use crate::app::keyboard::Stroke;
use crate::app::shell::Shell;
use crate::grid::{Dir, Pos};
use crate::raster::Canvas;
use crate::text::review;
use crate::timeline::{Playable, Revised, Timeline};
use crate::view::Slider;

/// The bottom bar of a game that has none of its own for this.
pub(super) const CONTROLS: &[Control] = &[
    Fixed(Key::Escape, review::CLOSE),
    Bound(Action::ToStart),
    Bound(Action::StepBack),
    Bound(Action::Step),
    Bound(Action::ToEnd),
];

/// Where the player wants to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Jump {
    To(usize),
    PreviousMilestone,
    NextMilestone,
}

impl Jump {
    /// In a replay the keys that would move, undo or reset jump as well.
    pub(super) fn of(stroke: Stroke, cursor: usize, is_replay: bool) -> Option<Jump> {
        Some(match stroke.action? {
            Action::ToStart => Jump::To(0),
            Action::ToEnd => Jump::To(usize::MAX),
            Action::StepBack => Jump::PreviousMilestone,
            Action::Step => Jump::NextMilestone,
            Action::Redo if stroke.shift => Jump::NextMilestone,
            _ if !is_replay => return None,
            Action::Move(Dir::Left) => Jump::PreviousMilestone,
            Action::Move(Dir::Right) => Jump::NextMilestone,
            Action::Undo if stroke.shift => Jump::PreviousMilestone,
            Action::Undo => Jump::To(cursor.saturating_sub(1)),
            Action::Redo => Jump::To(cursor + 1),
            Action::Reset => Jump::To(0),
            _ => return None,
        })
    }
}

#[derive(Debug, Default)]
pub(super) struct Review {
    is_open: bool,
    is_dragging: bool,
    /// The revision of the timeline in which the player only looks at an end that was reached before.
    looking_in: Option<u64>,
    /// How many shelved lines the player has been told of.
    shelved_lines: u32,
}

impl Review {
    pub(super) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(super) fn open<P: Playable>(&mut self, timeline: &Timeline<P>) {
        self.is_open = P::CAN_UNDO;
        self.looking_in = self.is_open.then(|| timeline.revision());
    }

    pub(super) fn close(&mut self) {
        *self = Review { shelved_lines: self.shelved_lines, ..Review::default() };
    }

    /// Whether a game that is over is only being looked at, and so has no new result.
    pub(super) fn is_looking(&self, timeline: &Timeline<impl Playable>) -> bool {
        self.looking_in == Some(timeline.revision())
    }

    pub(super) fn has_slider_at(
        &self,
        pos: Pos,
        timeline: &Timeline<impl Playable>,
        shell: &Shell,
    ) -> bool {
        self.is_open && slider(timeline, shell).is_under(pos)
    }

    /// The jump that `event` asks of the slider, if it is the slider's.
    pub(super) fn drag(
        &mut self,
        event: Event,
        timeline: &Timeline<impl Playable>,
        shell: &Shell,
    ) -> Option<Jump> {
        let slider = slider(timeline, shell);
        self.is_dragging = match event {
            Event::Down(Button::Left) => self.has_slider_at(shell.pointer, timeline, shell),
            Event::Up(_) | Event::Blur => false,
            Event::Pointer => self.is_dragging,
            _ => return None,
        };
        self.is_dragging.then(|| Jump::To(slider.count_at(shell.pointer.x)))
    }

    /// Makes a jump, and shows the slider.
    pub(super) fn jump<P: Playable>(
        &mut self,
        jump: Jump,
        timeline: &mut Timeline<P>,
    ) -> Option<Revised<P::Made>> {
        let has_result = timeline.has_ended_game();
        let revised = match jump {
            Jump::To(count) => timeline.seek(count),
            Jump::PreviousMilestone => timeline.seek_previous_milestone(),
            Jump::NextMilestone => timeline.seek_next_milestone(),
        };
        self.open(timeline);
        self.looking_in.take_if(|_| !has_result);
        revised
    }

    /// Tells the player if a move has just cut off a long line.
    pub(super) fn watch_for_branch(
        &mut self,
        timeline: &Timeline<impl Playable>,
        shell: &mut Shell,
    ) {
        if std::mem::replace(&mut self.shelved_lines, timeline.shelved_lines()) < self.shelved_lines
        {
            let [start, undo] = [Action::ToStart, Action::Undo].map(|key| shell.action_name(key));
            shell.toast(shell.say_with(review::LINE_SHELVED, &[&start, &undo]));
        }
    }

    /// How many rows at the bottom of the game it takes.
    pub(super) fn room(&self, shell: &Shell) -> i32 {
        if self.is_open { Slider::room(shell.surface()) } else { 0 }
    }

    pub(super) fn draw<P: Playable>(
        &self,
        timeline: &Timeline<P>,
        canvas: &mut Canvas,
        shell: &Shell,
    ) {
        if self.is_open {
            let made = timeline.made_on_line();
            slider(timeline, shell)
                .draw(canvas, |index| made.get(index).is_some_and(P::is_milestone));
        }
    }
}

fn slider(timeline: &Timeline<impl Playable>, shell: &Shell) -> Slider {
    Slider::new(shell.surface(), timeline.made().len(), timeline.length())
}
