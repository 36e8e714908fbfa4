//! The best few results on one level.

use serde::{Deserialize, Serialize};

/// A way to rank results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Steps,
    Pushes,
    Time,
    /// The only one in which more is better.
    Score,
}

impl Measure {
    pub(crate) const ALL: [Measure; 4] =
        [Measure::Steps, Measure::Pushes, Measure::Time, Measure::Score];
    /// The first of these that a game has is its main one.
    pub(crate) const BY_IMPORTANCE: [Measure; 4] =
        [Measure::Score, Measure::Steps, Measure::Pushes, Measure::Time];
}

/// One finished game. A measure that does not apply to the game is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    pub(crate) player: String,
    /// The level's title.
    pub(crate) title: String,
    pub(crate) steps: Option<u64>,
    pub(crate) pushes: Option<u64>,
    pub(crate) ms: Option<u64>,
    pub(crate) score: Option<u64>,
    pub(crate) stars: Option<u8>,
    /// Hinted runs are ranked among themselves.
    pub(crate) hinted: bool,
}

impl Record {
    pub(crate) fn value(&self, measure: Measure) -> Option<u64> {
        [self.steps, self.pushes, self.ms, self.score][measure as usize]
    }

    /// The measure's value as a sort key, in which less is always better.
    fn cost(&self, measure: Measure) -> Option<u64> {
        self.value(measure).map(|value| if measure == Measure::Score { !value } else { value })
    }
}

/// The best value of each measure. They may come from different runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Best {
    pub(crate) steps: Option<u64>,
    pub(crate) pushes: Option<u64>,
    pub(crate) ms: Option<u64>,
    pub(crate) score: Option<u64>,
    pub(crate) stars: Option<u8>,
}

/// Which bests a new record beat, among runs that are hinted or not as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Beaten {
    /// There was no earlier run, so every measure that applies counts as beaten.
    pub(crate) is_first: bool,
    measures: [bool; 4],
}

impl Beaten {
    pub(crate) fn contains(self, measure: Measure) -> bool {
        self.measures[measure as usize]
    }
}

/// The records that hold a place by some measure, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Leaderboard(Vec<Record>);

impl Leaderboard {
    /// The number of places for each measure.
    pub(crate) const PLACES: usize = 5;

    /// The level's title, as of the latest record.
    pub(crate) fn title(&self) -> &str {
        self.0.last().map_or("", |record| &record.title)
    }

    /// The places by `measure`, best first. A tie goes to the other measures, then to the older.
    pub(crate) fn ranking(&self, measure: Measure, hinted: bool) -> Vec<&Record> {
        let mut ranked: Vec<&Record> =
            self.runs(hinted).filter(|record| record.value(measure).is_some()).collect();
        ranked.sort_by_key(|record| (record.cost(measure), Measure::ALL.map(|m| record.cost(m))));
        ranked.truncate(Leaderboard::PLACES);
        ranked
    }

    /// The bests among hinted or unhinted runs, or `None` if there is no such run.
    pub(crate) fn best(&self, hinted: bool) -> Option<Best> {
        self.runs(hinted).next()?;
        let [steps, pushes, ms, score] =
            Measure::ALL.map(|measure| self.leader(measure, hinted)?.value(measure));
        let stars = self.runs(hinted).filter_map(|record| record.stars).max();
        Some(Best { steps, pushes, ms, score, stars })
    }

    pub(super) fn records(&self) -> &[Record] {
        &self.0
    }

    /// Adds `record` unless it is there already, and drops whatever then holds no place.
    pub(super) fn add(&mut self, record: Record) -> Beaten {
        let beats = |measure| {
            let best = self.leader(measure, record.hinted).and_then(|best| best.cost(measure));
            record.cost(measure).is_some_and(|cost| best.is_none_or(|best| cost < best))
        };
        let is_first = self.runs(record.hinted).next().is_none();
        let beaten = Beaten { is_first, measures: Measure::ALL.map(beats) };
        if !self.0.contains(&record) {
            self.0.push(record);
            self.0 = self.0.iter().filter(|record| self.holds_place(record)).cloned().collect();
        }
        beaten
    }

    /// The first run with the most stars stays too, so that a level never loses a star.
    fn holds_place(&self, record: &Record) -> bool {
        let starred = self.runs(record.hinted).rev().max_by_key(|record| record.stars);
        record.stars.is_some() && starred == Some(record)
            || Measure::ALL.iter().any(|&m| self.ranking(m, record.hinted).contains(&record))
    }

    fn runs(&self, hinted: bool) -> impl DoubleEndedIterator<Item = &Record> {
        self.0.iter().filter(move |record| record.hinted == hinted)
    }

    fn leader(&self, measure: Measure, hinted: bool) -> Option<&Record> {
        let measured = self.runs(hinted).filter(|record| record.value(measure).is_some());
        measured.min_by_key(|record| record.cost(measure))
    }
}
