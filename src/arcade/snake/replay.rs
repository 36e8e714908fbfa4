//! All that a game of Snake follows from: its stages, its seed and what the player did.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::Stage;
use crate::arcade::{BadReplay, stored_as_text};
use crate::grid::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Turn(Dir),
    Faster,
    Slower,
}

impl Input {
    fn letter(self) -> char {
        match self {
            Input::Turn(dir) => dir.letter(),
            Input::Faster => '+',
            Input::Slower => '-',
        }
    }

    fn from_letter(letter: char) -> Option<Input> {
        let mut all = Dir::ALL.map(Input::Turn).into_iter().chain([Input::Faster, Input::Slower]);
        all.find(|input| input.letter() == letter)
    }
}

/// Its text is a line such as `7 0+12u3l5`, then the stages, so that it needs no level file.
///
/// After the seed, each number is a count of moves and each letter an input made after them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Replay {
    pub(super) stages: Arc<[Stage]>,
    pub(super) seed: u64,
    /// Each with the number of moves made before it.
    pub(super) inputs: Vec<(u32, Input)>,
    pub(super) moves: u32,
}

impl Replay {
    pub(crate) fn stages(&self) -> &Arc<[Stage]> {
        &self.stages
    }

    pub(crate) fn moves(&self) -> u32 {
        self.moves
    }

    pub(super) fn note(&mut self, input: Input) {
        self.inputs.push((self.moves, input));
    }

    fn parse(text: &str) -> Option<Replay> {
        let (first_line, stages) = text.split_once('\n')?;
        let (seed, mut script) = first_line.split_once(' ')?;
        let stages: Arc<[Stage]> =
            Stage::read_all(stages).into_iter().map(Result::ok).collect::<Option<_>>()?;
        stages.first()?;
        let mut replay = Replay { stages, seed: seed.parse().ok()?, inputs: Vec::new(), moves: 0 };
        loop {
            let digits = script.bytes().take_while(u8::is_ascii_digit).count();
            replay.moves = replay.moves.checked_add(script[..digits].parse().ok()?)?;
            let mut rest = script[digits..].chars();
            let Some(letter) = rest.next() else { return Some(replay) };
            replay.note(Input::from_letter(letter)?);
            script = rest.as_str();
        }
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.seed)?;
        let mut written = 0;
        for &(moves, input) in &self.inputs {
            write!(f, "{}{}", moves - written, input.letter())?;
            written = moves;
        }
        writeln!(f, "{}", self.moves - written)?;
        self.stages.iter().try_for_each(|stage| write!(f, "{stage}"))
    }
}

impl FromStr for Replay {
    type Err = BadReplay;

    fn from_str(text: &str) -> Result<Replay, BadReplay> {
        Replay::parse(text).ok_or(BadReplay)
    }
}

stored_as_text!(Replay);
