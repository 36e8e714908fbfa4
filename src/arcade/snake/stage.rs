//! The boards that Snake is played on.

use std::fmt;
use std::ops::RangeInclusive;

use xxhash_rust::xxh3::xxh3_64;

use crate::arcade::sheet::{self, SheetEntry, SheetError};
use crate::embedded;
use crate::grid::{BitGrid, Dir, Pos, Size};

const SIDES: RangeInclusive<u32> = 4..=128;
/// The head, facing each way in the order of [`Dir::ALL`].
const HEADS: [char; 4] = ['<', '^', '>', 'v'];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StageError {
    #[error("the board is {0}, and each side must be from 4 to 128 tiles")]
    Size(Size),
    #[error("row {0} is not as long as the first")]
    Ragged(usize),
    #[error("{0:?} at {1} is not a wall (#), floor (.) or the snake's head (< ^ > v)")]
    Character(char, Pos),
    #[error("the board needs one head (< ^ > v), and has {0}")]
    Heads(usize),
    #[error("the snake needs floor at {0}, for its body or its first move")]
    NoRoom(Pos),
    #[error("the floor at {0} is walled off, so food there could not be reached")]
    WalledOff(Pos),
    #[error("Goal must be a number of foods, not {0:?}")]
    Goal(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SnakeStage {
    pub(crate) title: String,
    pub(crate) title_zh: String,
    /// The foods that clear it. With no goal there are no items, and only a full board wins.
    pub(crate) goal: Option<u32>,
    walls: BitGrid,
    head: Pos,
    pub(super) heading: Dir,
}

impl SnakeStage {
    /// The name of a run of stages in saves and records: 16 hex digits that ignore their titles.
    pub(crate) fn id(stages: &[SnakeStage]) -> String {
        SnakeStage::ids(stages)(0)
    }

    /// Gives the id of the stages from any one of `stages` on, and writes each out only once.
    pub(crate) fn ids(stages: &[SnakeStage]) -> impl Fn(usize) -> String + use<> {
        let (mut text, mut starts) = (String::new(), vec![0]);
        for stage in stages {
            let untitled =
                SnakeStage { title: String::new(), title_zh: String::new(), ..stage.clone() };
            text += &untitled.to_string();
            starts.push(text.len());
        }
        move |first| format!("{:016x}", xxh3_64(&text.as_bytes()[starts[first]..]))
    }

    /// The classic board, untitled and with no wall but its edge.
    pub(crate) fn open(size: Size) -> Result<SnakeStage, StageError> {
        check_size(size)?;
        let length = starting_length(size);
        let head =
            Pos::new((length - 1 + (size.width - length) / 4) as i32, size.height as i32 / 2);
        let (title, title_zh) = Default::default();
        Ok(SnakeStage {
            title,
            title_zh,
            goal: None,
            walls: BitGrid::new(size),
            head,
            heading: Dir::Right,
        })
    }

    /// The built-in walled stages, in the order of play. A test sees to it that none is broken.
    pub(crate) fn built_in() -> Vec<SnakeStage> {
        let files = embedded::files("levels/snake").iter();
        files.flat_map(|(_, text)| SnakeStage::read_all(text)).flatten().collect()
    }

    /// The stages in a file's text, each good or bad by itself.
    pub(crate) fn read_all(text: &str) -> Vec<Result<SnakeStage, SheetError<StageError>>> {
        sheet::read(text, SnakeStage::from_entry)
    }

    pub(crate) fn size(&self) -> Size {
        self.walls.size()
    }

    pub(crate) fn walls(&self) -> &BitGrid {
        &self.walls
    }

    /// Where the snake starts, head first.
    pub(crate) fn body(&self) -> impl Iterator<Item = Pos> {
        let behind = |pos: &Pos| Some(pos.step(self.heading.opposite()));
        std::iter::successors(Some(self.head), behind).take(starting_length(self.size()) as usize)
    }

    fn from_entry(entry: &SheetEntry) -> Result<SnakeStage, StageError> {
        let size = measure(&entry.rows)?;
        let (mut walls, mut heads) = (BitGrid::new(size), Vec::new());
        for (pos, tile) in size.positions().zip(entry.rows.iter().flat_map(|row| row.chars())) {
            match HEADS.iter().position(|&head| head == tile) {
                Some(dir) => heads.push((pos, Dir::ALL[dir])),
                None if matches!(tile, '#' | '.') => walls.set(pos, tile == '#'),
                None => return Err(StageError::Character(tile, pos)),
            }
        }
        let [(head, heading)] = heads[..] else { return Err(StageError::Heads(heads.len())) };
        let (title, title_zh) = entry.titles();
        let goal = entry.number("Goal").map_err(StageError::Goal)?;
        let stage = SnakeStage { title, title_zh, goal, walls, head, heading };
        stage.check_room().map(|()| stage)
    }

    fn check_room(&self) -> Result<(), StageError> {
        let mut needed = self.body().chain([self.head.step(self.heading)]);
        if let Some(pos) = needed.find(|&pos| self.walls.get(pos) != Some(false)) {
            return Err(StageError::NoRoom(pos));
        }
        let mut covered = self.walls.clone();
        let mut stack = vec![self.head];
        while let Some(pos) = stack.pop() {
            if covered.get(pos) == Some(false) {
                covered.set(pos, true);
                stack.extend(pos.neighbours());
            }
        }
        let missed = self.size().positions().find(|&pos| !covered.contains(pos));
        missed.map_or(Ok(()), |pos| Err(StageError::WalledOff(pos)))
    }
}

fn starting_length(size: Size) -> u32 {
    if size.width > 20 { 10 } else { size.width / 2 }
}

fn check_size(size: Size) -> Result<Size, StageError> {
    let fits = SIDES.contains(&size.width) && SIDES.contains(&size.height);
    fits.then_some(size).ok_or(StageError::Size(size))
}

fn measure(rows: &[&str]) -> Result<Size, StageError> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    match rows.iter().position(|row| row.chars().count() != width) {
        Some(index) => Err(StageError::Ragged(index + 1)),
        None => check_size(Size::new(width as u32, rows.len() as u32)),
    }
}

/// Prints it as a file would hold it.
impl fmt::Display for SnakeStage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for pos in self.size().positions() {
            let ground = if self.walls.contains(pos) { '#' } else { '.' };
            let tile = if pos == self.head { HEADS[self.heading as usize] } else { ground };
            write!(f, "{tile}{}", if pos.x + 1 == self.size().width as i32 { "\n" } else { "" })?;
        }
        writeln!(f, "Title: {}\nTitle-zh: {}", self.title, self.title_zh)?;
        self.goal.map_or(Ok(()), |goal| writeln!(f, "Goal: {goal}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_stage_is_sound_titled_and_free_of_dead_ends() {
        assert!(SnakeStage::built_in().len() >= 8);
        for (name, text) in embedded::files("levels/snake") {
            for stage in SnakeStage::read_all(text).into_iter().map(|stage| stage.expect(name)) {
                assert!(
                    stage.goal.is_some() && stage.title.is_ascii() && !stage.title_zh.is_ascii()
                );
                let is_floor = |pos: &Pos| stage.walls.get(*pos) == Some(false);
                for pos in stage.size().positions().filter(is_floor) {
                    assert!(
                        pos.neighbours().into_iter().filter(is_floor).count() > 1,
                        "{name} {pos}"
                    );
                }
                assert_eq!(SnakeStage::read_all(&stage.to_string()), [Ok(stage)]);
            }
        }
    }

    #[test]
    fn each_fault_is_named() {
        for (text, error) in [
            ("..>.", StageError::Size(Size::new(4, 1))),
            ("Title: Nothing", StageError::Size(Size::new(0, 0))),
            ("..>./.../..../....", StageError::Ragged(2)),
            ("..>./.x../..../....", StageError::Character('x', Pos::new(1, 1))),
            ("..>./..>./..../....", StageError::Heads(2)),
            (".#>./..../..../....", StageError::NoRoom(Pos::new(1, 0))),
            ("...>/..../..../....", StageError::NoRoom(Pos::new(4, 0))),
            ("..>./..../####/....", StageError::WalledOff(Pos::new(0, 3))),
            ("..>./..../..../..../Goal: 0", StageError::Goal("0".into())),
        ] {
            let stages = SnakeStage::read_all(&text.replace('/', "\n"));
            assert_eq!(stages, [Err(SheetError { line: 1, cause: error })]);
        }
    }

    #[test]
    fn the_snake_starts_ten_long_or_half_the_width() {
        for (width, length) in [(4, 2), (9, 4), (19, 9), (20, 10), (21, 10), (128, 10)] {
            let stage = SnakeStage::open(Size::new(width, 4)).unwrap();
            assert_eq!((stage.body().count(), stage.check_room()), (length, Ok(())));
        }
        assert!(SnakeStage::open(Size::new(3, 9)).is_err());
    }
}
