//! The form that changes the board's size.

use super::dialogs::{Order, Post};
use crate::app::menu::{Choice, Form, Page, RowKind};
use crate::app::shell::Shell;
use crate::app::widgets::Field;
use crate::grid::{Pos, Rect, Size};
use crate::stone::MAX_SIDE;
use crate::stone::draft::Plan;
use crate::text::{Text, editor as text, menu};

pub(super) struct Resize {
    old: Size,
    sides: [Field; 2],
    /// Across and down: how many halves of the change go before the old board.
    anchors: [i32; 2],
    moves_wall: bool,
    post: Post,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Dimension {
    Side(usize),
    Anchor(usize),
    Wall,
    Done,
}

impl Resize {
    pub(super) fn new(plan: &Plan, post: Post) -> Resize {
        let old = plan.size();
        let sides = [old.width, old.height].map(Field::new);
        Resize { old, sides, anchors: [0, 0], moves_wall: plan.is_walled(), post }
    }

    fn side(&self, axis: usize) -> Option<u32> {
        self.sides[axis].text().trim().parse().ok().filter(|side| (3..=MAX_SIDE).contains(side))
    }

    fn area(&self) -> Option<Rect> {
        let size = Size::new(self.side(0)?, self.side(1)?);
        let lost = Rect::of(self.old).last() - Rect::of(size).last();
        Some(Rect::sized(
            Pos::new(lost.x * self.anchors[0] / 2, lost.y * self.anchors[1] / 2),
            size,
        ))
    }
}

impl Form for Resize {
    type Command = Dimension;

    fn page(&self, shell: &Shell) -> Page<Dimension> {
        const ANCHORS: [(Text, [Text; 3]); 2] = [
            (text::KEEP_ACROSS, [text::LEFT, text::MIDDLE, text::RIGHT]),
            (text::KEEP_DOWN, [text::TOP, text::MIDDLE, text::BOTTOM]),
        ];
        let mut page = Page::new(shell.say(text::RESIZE).trim_end_matches('…'));
        for (axis, label) in [text::WIDTH, text::HEIGHT].into_iter().enumerate() {
            page.add(
                Dimension::Side(axis),
                RowKind::DialField,
                shell.say(label),
                self.sides[axis].text(),
            );
        }
        for (axis, (label, names)) in ANCHORS.into_iter().enumerate() {
            let name = shell.say(names[self.anchors[axis] as usize]);
            page.add(Dimension::Anchor(axis), RowKind::Dial, shell.say(label), name);
        }
        let moves_wall = shell.say(if self.moves_wall { menu::ON } else { menu::OFF });
        page.add(Dimension::Wall, RowKind::Dial, shell.say(text::MOVE_WALL), moves_wall);
        page.button(Dimension::Done, shell.say(text::DONE));
        page
    }

    fn choose(&mut self, choice: Choice<Dimension>, shell: &mut Shell) {
        match (choice, self.area()) {
            (Choice::Type(Dimension::Side(axis), typing), _) => self.sides[axis].edit(typing, 4),
            (Choice::Turn(Dimension::Side(axis), turn), _) => {
                let side = self.side(axis).unwrap_or(3).saturating_add_signed(turn);
                self.sides[axis] = Field::new(side.clamp(3, MAX_SIDE));
            }
            (Choice::Turn(Dimension::Anchor(axis), turn), _) => {
                self.anchors[axis] = (self.anchors[axis] + turn).rem_euclid(3);
            }
            (Choice::Turn(..), _) => self.moves_wall ^= true,
            (_, Some(area)) => {
                self.post.answer(Order::Reframe { area, moves_wall: self.moves_wall }, shell);
            }
            (_, None) => shell.toast(shell.say_with(text::BAD_SIDE, &[&MAX_SIDE])),
        }
    }
}
