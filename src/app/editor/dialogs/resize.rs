//! The form that changes the board's size.

use super::answer::DialogAnswer;
use crate::app::menu::{Choice, Form, Page, RowKind};
use crate::app::shell::{Reply, Shell};
use crate::app::widgets::Field;
use crate::grid::{Pos, Rect, Size};
use crate::stone::MAX_SIDE;
use crate::stone::draft::DraftBoard;
use crate::text::{Text, editor as text, menu};

pub(crate) struct ResizeForm {
    old: Size,
    sides: [Field; 2],
    /// Across and down: 0 keeps the left or top edge in place, 1 the middle, 2 the other edge.
    anchors: [i32; 2],
    moves_wall: bool,
    answer: Option<DialogAnswer>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ResizeRow {
    Side(usize),
    Anchor(usize),
    Wall,
    Done,
}

impl ResizeForm {
    pub(crate) fn new(board: &DraftBoard) -> ResizeForm {
        let old = board.size();
        let sides = [old.width, old.height].map(Field::new);
        ResizeForm { old, sides, anchors: [0, 0], moves_wall: board.is_walled(), answer: None }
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

impl Form for ResizeForm {
    type Command = ResizeRow;

    fn page(&self, shell: &Shell) -> Page<ResizeRow> {
        const ANCHORS: [(Text, [Text; 3]); 2] = [
            (text::KEEP_ACROSS, [text::LEFT, text::MIDDLE, text::RIGHT]),
            (text::KEEP_DOWN, [text::TOP, text::MIDDLE, text::BOTTOM]),
        ];
        let mut page = Page::new(shell.say(text::RESIZE).trim_end_matches('…'));
        for (axis, label) in [text::WIDTH, text::HEIGHT].into_iter().enumerate() {
            page.add(
                ResizeRow::Side(axis),
                RowKind::DialField,
                shell.say(label),
                self.sides[axis].text(),
            );
        }
        for (axis, (label, names)) in ANCHORS.into_iter().enumerate() {
            let name = shell.say(names[self.anchors[axis] as usize]);
            page.add(ResizeRow::Anchor(axis), RowKind::Dial, shell.say(label), name);
        }
        let moves_wall = shell.say(if self.moves_wall { menu::ON } else { menu::OFF });
        page.add(ResizeRow::Wall, RowKind::Dial, shell.say(text::MOVE_WALL), moves_wall);
        page.button(ResizeRow::Done, shell.say(text::DONE));
        page
    }

    fn choose(&mut self, choice: Choice<ResizeRow>, shell: &mut Shell) {
        match (choice, self.area()) {
            (Choice::Type(ResizeRow::Side(axis), typing), _) => self.sides[axis].edit(typing, 4),
            (Choice::Turn(ResizeRow::Side(axis), turn), _) => {
                let side = self.side(axis).unwrap_or(3).saturating_add_signed(turn);
                self.sides[axis] = Field::new(side.clamp(3, MAX_SIDE));
            }
            (Choice::Turn(ResizeRow::Anchor(axis), turn), _) => {
                self.anchors[axis] = (self.anchors[axis] + turn).rem_euclid(3);
            }
            (Choice::Turn(..), _) => self.moves_wall ^= true,
            (_, Some(area)) => {
                self.answer = Some(DialogAnswer::Resize { area, moves_wall: self.moves_wall });
                shell.pop();
            }
            (_, None) => shell.toast(shell.say_with(text::BAD_SIDE, &[&MAX_SIDE])),
        }
    }

    fn result(&mut self) -> Option<Reply> {
        self.answer.take().map(Reply::new)
    }
}
