//! Writes the notes.

use super::{District, GroundPatch, Landmark, PlaceKey, Places, RelicNote, Wording};
use crate::grid::{Dir, Pos};

/// So many rectangles or waymarks go on one line, which keeps it about 100 characters long.
const PER_LINE: usize = 8;

impl Places {
    /// These places as `Key: value` pairs, to be added to a level's `extra`.
    pub(crate) fn notes(&self) -> Vec<(String, String)> {
        let mut notes = Vec::new();
        let mut add = |key: PlaceKey, value: String| {
            notes.push((key.name().to_owned(), value.trim_end_matches([' ', '|']).to_owned()));
        };
        for District { anchor, region, name } in &self.districts {
            add(PlaceKey::District, format!("{anchor} {} {}", region.word(), both(name)));
        }
        for Landmark { area, kind } in &self.landmarks {
            add(PlaceKey::Landmark, format!("{} {} {}", area.corner(), area.size(), kind.word()));
        }
        let runs = self.ground.chunk_by(|patch, next| patch.kind == next.kind);
        for line in runs.flat_map(|run| run.chunks(PER_LINE)) {
            let rectangle =
                |GroundPatch { area, .. }: &_| format!("{} {}", area.corner(), area.size());
            add(PlaceKey::Ground, format!("{} {}", line[0].kind.word(), spaced(line, rectangle)));
        }
        if self.waymarks.as_ref().is_some_and(Vec::is_empty) {
            add(PlaceKey::Waymarks, "none".to_owned());
        }
        for line in self.waymarks.iter().flat_map(|marks| marks.chunks(PER_LINE)) {
            let mark = |(pos, dir): &(Pos, Dir)| format!("{pos} {}", dir.letter());
            add(PlaceKey::Waymarks, spaced(line, mark));
        }
        for RelicNote { pos, name, inscription } in &self.relics {
            add(PlaceKey::Relic, format!("{pos} {} | {}", both(name), both(inscription)));
        }
        notes
    }
}

fn both(wording: &Wording) -> String {
    match &wording.chinese {
        Some(chinese) => format!("{} | {chinese}", wording.english),
        None => format!("{} |", wording.english),
    }
}

fn spaced<T>(items: &[T], write: impl Fn(&T) -> String) -> String {
    items.iter().map(write).collect::<Vec<_>>().join(" ")
}
