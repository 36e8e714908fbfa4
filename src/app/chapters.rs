//! A collection's chapters and parts, as its levels' notes give them.

use std::ops::Range;

use super::games::GameId;
use crate::stone::Level;
use crate::stone::format::Collection;
use crate::stone::places::{LandmarkKind, Region};
use crate::store::Key;
use crate::text::Name;
use crate::view::Emblem;

/// Dividing a collection builds every level, so a longer one is left whole.
const MOST_LEVELS: usize = 1000;

/// A run of levels with one `Chapter:`. A level that has none goes with the one before it.
#[derive(Clone, Debug)]
pub(crate) struct Chapter {
    pub(crate) name: Name,
    pub(crate) numbers: Range<usize>,
    /// The number of each level that is not broken, and what its records are filed under.
    pub(crate) keys: Vec<(usize, Key)>,
    /// The name of the part that begins here, if one does.
    pub(crate) part: Option<Name>,
    /// The line on its card. Without one it has no card.
    pub(crate) epilogue: Option<Name>,
    pub(crate) emblem: Emblem,
}

impl Chapter {
    fn add(&mut self, number: usize, level: &Level) {
        self.keys.push((number, GameId::Stone.key(level.board.hash())));
        self.part = self.part.take().or(named_note(level, "Part"));
        self.epilogue = self.epilogue.take().or(named_note(level, "Epilogue"));
        for word in level.note("Emblem").unwrap_or_default().split_whitespace() {
            self.emblem.region = Region::named(word).unwrap_or(self.emblem.region);
            self.emblem.kind = LandmarkKind::named(word).unwrap_or(self.emblem.kind);
        }
    }
}

fn named_note(level: &Level, key: &str) -> Option<Name> {
    Some(translated(level.note(key)?, level, key))
}

fn translated(english: &str, level: &Level, key: &str) -> Name {
    let chinese = level.note(&format!("{key}-zh"));
    Name::new(|language| language.pick(english, chinese).to_owned())
}

/// The chapters of `collection`, which cover all its levels. It has none unless its first level
/// names one.
pub(crate) fn chapters_of(collection: &Collection) -> Vec<Chapter> {
    let mut chapters: Vec<Chapter> = Vec::new();
    if !(2..=MOST_LEVELS).contains(&collection.count()) {
        return chapters;
    }
    let mut current = None;
    for entry in collection.entries() {
        let (number, level) = (entry.number, entry.level.ok());
        if let Some(level) = &level
            && let Some(name) = level.chapter.as_deref()
            && current != level.chapter
        {
            current.clone_from(&level.chapter);
            let region = level.theme.as_deref().and_then(Region::named).unwrap_or(Region::Mossy);
            chapters.push(Chapter {
                name: translated(name, level, "Chapter"),
                numbers: number..number,
                keys: Vec::new(),
                part: None,
                epilogue: None,
                emblem: Emblem { region, kind: LandmarkKind::Arch },
            });
        }
        let Some(chapter) = chapters.last_mut() else { break };
        chapter.numbers.end = number + 1;
        level.inspect(|level| chapter.add(number, level));
    }
    chapters
}

/// The place among `chapters` of the one that holds level `number`.
pub(crate) fn chapter_holding(chapters: &[Chapter], number: usize) -> Option<usize> {
    chapters.iter().position(|chapter| chapter.numbers.contains(&number))
}

/// The part that holds the chapter at `index`, as the places of its chapters.
pub(crate) fn part_holding(chapters: &[Chapter], index: usize) -> Option<Range<usize>> {
    let begins_part = |&index: &usize| chapters[index].part.is_some();
    let first = (0..=index).rfind(begins_part)?;
    Some(first..(index + 1..chapters.len()).find(begins_part).unwrap_or(chapters.len()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    fn divide(notes: &[&str]) -> Vec<Chapter> {
        let level = |notes: &&str| format!("#####\n#P E#\n#####\n{notes}\n\n");
        let text: String = notes.iter().map(level).collect();
        chapters_of(&Collection::from_text(&text).unwrap())
    }

    #[test]
    fn a_broken_level_and_one_that_names_no_chapter_go_with_the_one_before() {
        let chapters = divide(&["Chapter: A", "", "Link: 1,1 <- 1,1", "Chapter: B", "Chapter: B"]);
        let spans: Vec<_> = chapters.iter().map(|it| (it.numbers.clone(), it.keys.len())).collect();
        assert_eq!(spans, [(1..4, 2), (4..6, 2)]);
        assert!(divide(&["", "Chapter: A"]).is_empty());
    }

    #[test]
    fn any_level_may_carry_the_notes_of_its_chapter() {
        let chapters = divide(&[
            "Chapter: A\nTheme: frost",
            "Chapter: B\nPart: One",
            "Emblem: Bell ember\nEpilogue: Done.\nEpilogue-zh: 完。",
            "Chapter: C",
            "Chapter: D\nPart: Two",
        ]);
        assert_eq!(chapters[0].emblem, Emblem { region: Region::Frost, kind: LandmarkKind::Arch });
        assert_eq!(chapters[1].emblem, Emblem { region: Region::Ember, kind: LandmarkKind::Bell });
        assert_eq!(chapters[1].epilogue.as_ref().unwrap().get(Language::Chinese), "完。");
        let parts = [0, 1, 2, 3].map(|index| part_holding(&chapters, index));
        assert_eq!(parts, [None, Some(1..3), Some(1..3), Some(3..4)]);
    }
}
