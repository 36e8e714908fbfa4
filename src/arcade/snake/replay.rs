//! All that a game of Snake follows from: its stages, its seed and what the player did.

use std::fmt;
use std::str::FromStr;

use super::position::{Crawl, SnakePosition, Speed};
use super::stage::SnakeStage;
use crate::arcade::{BadReplay, stored_as_text};
use crate::grid::Dir;
use crate::timeline::Timeline;

/// Its text is a line such as `7 0+12u3l5`, then the stages, so that it needs no level file.
///
/// After the seed, each number is a count of moves, and each letter what the player did after
/// them: a turn, or `+` or `-` for a notch of speed.
#[derive(Clone, Debug)]
pub(crate) struct SnakeReplay {
    pub(crate) timeline: Timeline<SnakePosition>,
    /// The speed that was chosen last, perhaps after the last move.
    pub(crate) speed: Speed,
}

impl SnakeReplay {
    /// Plays as it reads, so that a false count of moves ends at the first wall.
    fn parse(text: &str) -> Option<SnakeReplay> {
        let (first_line, stages) = text.split_once('\n')?;
        let (seed, mut script) = first_line.split_once(' ')?;
        let stages: Vec<SnakeStage> =
            SnakeStage::read_all(stages).into_iter().map(Result::ok).collect::<Option<_>>()?;
        stages.first()?;
        let mut timeline = Timeline::new(SnakePosition::new(stages, seed.parse().ok()?));
        let (mut turn, mut speed) = (None, Speed::USUAL);
        loop {
            let digits = script.bytes().take_while(u8::is_ascii_digit).count();
            for _ in 0..script[..digits].parse::<u32>().ok()? {
                timeline.play(Crawl { turn: turn.take(), speed })?;
            }
            let mut rest = script[digits..].chars();
            match rest.next() {
                _ if turn.is_some() => return None,
                None => return Some(SnakeReplay { timeline, speed }),
                Some('+') => speed = speed.shifted(1)?,
                Some('-') => speed = speed.shifted(-1)?,
                Some(letter) => turn = Some(Dir::from_letter(letter)?),
            }
            script = rest.as_str();
        }
    }
}

impl fmt::Display for SnakeReplay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.timeline.position();
        write!(f, "{} ", position.seed)?;
        let (mut speed, mut unwritten) = (Speed::USUAL, 0);
        // A move that is never counted carries the last change of speed.
        let end = Crawl { turn: None, speed: self.speed };
        for crawl in self.timeline.moves().chain([&end]) {
            while speed != crawl.speed {
                let (by, sign) = if speed < crawl.speed { (1, '+') } else { (-1, '-') };
                speed = speed.shifted(by).ok_or(fmt::Error)?;
                write!(f, "{}{sign}", std::mem::take(&mut unwritten))?;
            }
            if let Some(dir) = crawl.turn {
                write!(f, "{}{}", std::mem::take(&mut unwritten), dir.letter())?;
            }
            unwritten += 1;
        }
        writeln!(f, "{}", unwritten - 1)?;
        position.stages().iter().try_for_each(|stage| write!(f, "{stage}"))
    }
}

impl FromStr for SnakeReplay {
    type Err = BadReplay;

    fn from_str(text: &str) -> Result<SnakeReplay, BadReplay> {
        SnakeReplay::parse(text).ok_or(BadReplay)
    }
}

stored_as_text!(SnakeReplay);
