//! Reads the notes. A faulty note is left out whole, and reported.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{
    District, GroundKind, GroundPatch, Landmark, LandmarkKind, PlaceError, PlaceFault, PlaceKey,
    Places, Region, RelicNote, Wording,
};
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::stone::format::symbols::narrow;
use crate::stone::{MAX_SIDE, Tile};

pub(crate) const LANDMARK_SIDES: RangeInclusive<i32> = 3..=9;
/// A district's number, or none, fits two bytes a tile.
pub(super) const MOST_DISTRICTS: usize = u16::MAX as usize;
/// Keeps the time that laying the ground takes in line with the board's area.
pub(super) const MOST_GROUND_LAYERS: usize = 16;
/// The letters of waymarks, in the order of [`Dir::ALL`].
const DIRECTIONS: &[&str] = &["l", "u", "r", "d"];

impl Places {
    /// The places that `notes` describe, and what is wrong with those that are left out. Notes
    /// with other keys are passed over. Without `tiles`, only their spelling is checked.
    pub(crate) fn read(
        notes: &[(String, String)],
        tiles: Option<&Grid<Tile>>,
    ) -> (Places, Vec<PlaceError>) {
        let mut reader =
            PlacesReader { places: Places::default(), tiles, taken: BTreeSet::new(), covered: 0 };
        let mut errors = Vec::new();
        for (note, (key, value)) in notes.iter().enumerate() {
            let Some(key) = PlaceKey::named(key) else { continue };
            let mut words = NoteWords { value, start: 0, end: 0 };
            if let Err(fault) = reader.take(key, &mut words) {
                errors.push(PlaceError { note, offset: words.start, fault });
            }
        }
        (reader.places, errors)
    }
}

struct PlacesReader<'a> {
    places: Places,
    tiles: Option<&'a Grid<Tile>>,
    /// The tiles that a note of each key has claimed.
    taken: BTreeSet<(u8, Pos)>,
    /// The summed area of the ground's rectangles.
    covered: usize,
}

impl PlacesReader<'_> {
    fn take(&mut self, key: PlaceKey, words: &mut NoteWords) -> Result<(), PlaceFault> {
        match key {
            PlaceKey::District => self.district(words),
            PlaceKey::Landmark => self.landmark(words),
            PlaceKey::Ground => self.ground(words),
            PlaceKey::Waymarks => self.waymarks(words),
            PlaceKey::Relic => self.relic(words),
        }
    }

    fn district(&mut self, words: &mut NoteWords) -> Result<(), PlaceFault> {
        if self.places.districts.len() == MOST_DISTRICTS {
            return Err(PlaceFault::TooManyDistricts);
        }
        let anchor = self.open_place(PlaceKey::District, words)?;
        let region = words.one_of(Region::WORDS, Region::named)?;
        let name = words.wording();
        words.finish()?;
        self.taken.insert((PlaceKey::District as u8, anchor));
        self.places.districts.push(District { anchor, region, name });
        Ok(())
    }

    fn landmark(&mut self, words: &mut NoteWords) -> Result<(), PlaceFault> {
        let area = self.rectangle(words)?;
        if ![area.width, area.height].iter().all(|side| LANDMARK_SIDES.contains(side)) {
            return Err(PlaceFault::LandmarkSize);
        }
        for pos in area.positions() {
            self.require(pos, |tile| tile == Tile::Wall, PlaceFault::NotAWall)?;
            self.require_unclaimed(PlaceKey::Landmark, pos)?;
        }
        let kind = words.one_of(LandmarkKind::WORDS, LandmarkKind::named)?;
        words.finish()?;
        self.taken.extend(area.positions().map(|pos| (PlaceKey::Landmark as u8, pos)));
        self.places.landmarks.push(Landmark { area, kind });
        Ok(())
    }

    fn ground(&mut self, words: &mut NoteWords) -> Result<(), PlaceFault> {
        let kind = words.one_of(GroundKind::WORDS, GroundKind::named)?;
        let (mut patches, mut covered) = (Vec::new(), self.covered);
        while patches.is_empty() || !words.is_at_end() {
            let area = self.rectangle(words)?;
            covered = covered.saturating_add(area.size().area());
            if self.tiles.is_some_and(|tiles| covered > MOST_GROUND_LAYERS * tiles.size().area()) {
                return Err(PlaceFault::TooMuchGround);
            }
            patches.push(GroundPatch { area, kind });
        }
        self.covered = covered;
        self.places.ground.append(&mut patches);
        Ok(())
    }

    /// `Waymarks: none` asks for no marks at all.
    fn waymarks(&mut self, words: &mut NoteWords) -> Result<(), PlaceFault> {
        let mut marks = Vec::new();
        let mut marked = BTreeSet::new();
        if !words.value.trim().eq_ignore_ascii_case("none") {
            while marks.is_empty() || !words.is_at_end() {
                let pos = self.open_place(PlaceKey::Waymarks, words)?;
                if !marked.insert((PlaceKey::Waymarks as u8, pos)) {
                    return Err(PlaceFault::Taken(pos));
                }
                let dir = words.one_of(DIRECTIONS, |word| Dir::from_letter(word.parse().ok()?))?;
                marks.push((pos, dir));
            }
        }
        self.taken.extend(marked);
        self.places.waymarks.get_or_insert_default().append(&mut marks);
        Ok(())
    }

    fn relic(&mut self, words: &mut NoteWords) -> Result<(), PlaceFault> {
        let pos = self.open_place(PlaceKey::Relic, words)?;
        self.require(pos, |tile| tile == Tile::Relic, PlaceFault::NotARelic)?;
        let name = words.wording();
        if name.english.is_empty() {
            return Err(PlaceFault::ExpectedName);
        }
        let inscription = words.wording();
        words.finish()?;
        self.taken.insert((PlaceKey::Relic as u8, pos));
        self.places.relics.push(RelicNote { pos, name, inscription });
        Ok(())
    }

    /// The next word as a tile that is no wall, and that no note with this `key` has yet.
    fn open_place(&self, key: PlaceKey, words: &mut NoteWords) -> Result<Pos, PlaceFault> {
        let pos = words.place()?;
        self.require(pos, |tile| !tile.is_solid(), PlaceFault::OnWall)?;
        self.require_unclaimed(key, pos)?;
        Ok(pos)
    }

    /// The next two words as a rectangle on the board. A later fault points at the first.
    fn rectangle(&self, words: &mut NoteWords) -> Result<Rect, PlaceFault> {
        let (corner, start) = (words.place()?, words.start);
        let area = Rect::sized(corner, words.size()?);
        words.start = start;
        for pos in [area.corner(), area.last()] {
            self.require(pos, |_| true, PlaceFault::OffBoard)?;
        }
        Ok(area)
    }

    fn require(
        &self,
        pos: Pos,
        is_right: impl Fn(Tile) -> bool,
        fault: fn(Pos) -> PlaceFault,
    ) -> Result<(), PlaceFault> {
        match self.tiles.map(|tiles| tiles.get(pos)) {
            Some(None) => Err(PlaceFault::OffBoard(pos)),
            Some(Some(tile)) if !is_right(tile) => Err(fault(pos)),
            _ => Ok(()),
        }
    }

    fn require_unclaimed(&self, key: PlaceKey, pos: Pos) -> Result<(), PlaceFault> {
        if self.taken.contains(&(key as u8, pos)) { Err(PlaceFault::Taken(pos)) } else { Ok(()) }
    }
}

/// A cursor in the value of a note.
struct NoteWords<'a> {
    value: &'a str,
    /// The byte at which the last word read begins, which is where a fault is reported.
    start: usize,
    /// The byte at which reading goes on.
    end: usize,
}

impl<'a> NoteWords<'a> {
    /// The text up to the next character that `ends` it, which is passed over.
    fn until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        let rest = self.value[self.end..].trim_start();
        self.start = self.value.len() - rest.len();
        let (text, after) = rest.split_once(ends).unwrap_or((rest, ""));
        self.end = self.value.len() - after.len();
        text.trim_end()
    }

    /// The next word, with what a Chinese keyboard types at full width made narrow.
    fn word(&mut self) -> String {
        self.until(char::is_whitespace).chars().map(narrow).collect()
    }

    fn place(&mut self) -> Result<Pos, PlaceFault> {
        let word = self.word();
        let number = |text: &str| text.parse().ok().filter(|&number| is_side(number));
        let place = word.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
        place.map(|(x, y)| Pos::new(x as i32 - 1, y as i32 - 1)).ok_or(PlaceFault::ExpectedPlace)
    }

    fn size(&mut self) -> Result<Size, PlaceFault> {
        let size = self.word().parse::<Size>().ok();
        size.filter(|size| is_side(size.width) && is_side(size.height))
            .ok_or(PlaceFault::ExpectedSize)
    }

    fn one_of<T>(
        &mut self,
        words: &'static [&'static str],
        named: impl Fn(&str) -> Option<T>,
    ) -> Result<T, PlaceFault> {
        named(&self.word()).ok_or(PlaceFault::ExpectedWord(words))
    }

    /// `English | 中文`. If there is only Chinese, it serves for both.
    fn wording(&mut self) -> Wording {
        let [english, chinese] = [(); 2].map(|()| self.until(|symbol| narrow(symbol) == '|'));
        if english.is_empty() || chinese.is_empty() {
            return Wording { english: [english, chinese].concat(), chinese: None };
        }
        Wording { english: english.to_owned(), chinese: Some(chinese.to_owned()) }
    }

    fn is_at_end(&self) -> bool {
        self.value[self.end..].trim_start().is_empty()
    }

    fn finish(&mut self) -> Result<(), PlaceFault> {
        if self.word().is_empty() { Ok(()) } else { Err(PlaceFault::ExpectedEnd) }
    }
}

fn is_side(tiles: u32) -> bool {
    (1..=MAX_SIDE).contains(&tiles)
}
