//! Clicks on the ruin: a stone and then its place, or a drag from one to the other; or a tile to travel to.

use crate::grid::{Dir, Pos};
use crate::stone::Position;
use crate::stone::guide::Drag;
use crate::text::{Text, play};
use crate::timeline::Timeline;

#[derive(Default)]
pub(super) struct Mouse {
    /// Whether it was used since the last key.
    pub(super) is_pointing: bool,
    /// Whether a press on the chosen stone goes on.
    is_dragging: bool,
    /// Whether the stone was chosen before that press, which then lets it go unless it drags it.
    was_chosen: bool,
    /// The chosen stone, and the revision of the timeline in which it was chosen.
    chosen: Option<(Drag, u64)>,
}

/// What a click asks for.
pub(super) enum Click {
    Nothing,
    ChoseStone,
    /// These moves take the chosen stone to the tile.
    Push(Vec<Dir>),
    Travel,
    Refused(Text),
}

impl Mouse {
    /// The chosen stone, unless a move has been made since.
    pub(super) fn chosen(&self, timeline: &Timeline<Position>) -> Option<&Drag> {
        let (drag, revision) = self.chosen.as_ref()?;
        (*revision == timeline.revision()).then_some(drag)
    }

    pub(super) fn let_go(&mut self) {
        self.chosen = None;
    }

    /// Where the chosen stone would go if it were dropped on `tile`.
    pub(super) fn carried_to(&self, tile: Pos, timeline: &Timeline<Position>) -> Option<Pos> {
        let drag = self.chosen(timeline).filter(|_| self.is_dragging)?;
        drag.targets().binary_search(&tile).ok().map(|_| tile)
    }

    /// Ends a press. A stone that is dropped where it cannot go stays chosen.
    pub(super) fn release(&mut self, tile: Pos, timeline: &Timeline<Position>) -> Click {
        let target = self.carried_to(tile, timeline);
        let is_on_stone = self.chosen(timeline).is_some_and(|drag| drag.stone() == tile);
        if std::mem::take(&mut self.is_dragging) && self.was_chosen && is_on_stone {
            self.let_go();
        }
        target.map_or(Click::Nothing, |tile| self.click(tile, timeline))
    }

    pub(super) fn click(&mut self, tile: Pos, timeline: &Timeline<Position>) -> Click {
        let chosen = self.chosen.take().filter(|(_, revision)| *revision == timeline.revision());
        match chosen.map(|(drag, _)| drag) {
            Some(drag) if drag.stone() == tile => {
                self.chosen = Some((drag, timeline.revision()));
                (self.is_dragging, self.was_chosen) = (true, true);
                Click::Nothing
            }
            Some(drag) if drag.targets().contains(&tile) => {
                drag.moves_to(tile).map_or(Click::Nothing, Click::Push)
            }
            _ if timeline.position().stones().contains(tile) => {
                match Drag::new(timeline.position(), tile) {
                    Some(drag) if !drag.targets().is_empty() => {
                        self.chosen = Some((drag, timeline.revision()));
                        (self.is_dragging, self.was_chosen) = (true, false);
                        Click::ChoseStone
                    }
                    _ => Click::Refused(play::STONE_IS_FAST),
                }
            }
            Some(_) => Click::Refused(play::OUT_OF_REACH),
            None => Click::Travel,
        }
    }
}
