//! The ranking on one level, from which a record is watched.

use super::record_words::{measure_label, measures, summary};
use crate::app::control::Control;
use crate::app::destination::Destination;
use crate::app::games::GameId;
use crate::app::menu::{Choice, Form, Menu, Page, RowKind, cycle};
use crate::app::shell::Shell;
use crate::app::widgets::Loading;
use crate::jobs;
use crate::store::{Key, Measure, Record, RunKind};
use crate::text::{Name, library, menu};

#[derive(Clone, Copy, Debug)]
pub(crate) enum RankingCommand {
    Measure,
    Kind,
    Watch(usize),
    Back,
}

pub(crate) struct Ranking {
    key: Key,
    measures: Vec<Measure>,
    measure: Measure,
    kinds: Vec<RunKind>,
    kind: RunKind,
}

impl Ranking {
    /// Opens on the best record, which comes after the two dials.
    pub(crate) fn menu(key: Key, shell: &Shell) -> Menu<Ranking> {
        let board = shell.store.leaderboard(&key);
        let measures = board.map(measures).unwrap_or_default();
        let present = Vec::from_iter(board.into_iter().flat_map(|board| board.kinds()));
        let kind = present.first().copied().unwrap_or(RunKind::Own);
        let is_offered = |kind: &RunKind| *kind != RunKind::Optimised || present.contains(kind);
        let kinds = RunKind::ALL.into_iter().filter(is_offered).collect();
        let measure = measures.first().copied().unwrap_or(Measure::Steps);
        Menu::new(Ranking { key, measure, measures, kinds, kind }).on_row(2)
    }

    fn places<'a>(&self, shell: &'a Shell) -> Vec<&'a Record> {
        shell
            .store
            .leaderboard(&self.key)
            .map(|board| board.ranking(self.measure, self.kind))
            .unwrap_or_default()
    }
}

impl Form for Ranking {
    type Command = RankingCommand;

    const CONTROLS: &[Control] = &[Control::COPY_MOVES];

    fn page(&self, shell: &Shell) -> Page<RankingCommand> {
        let board = shell.store.leaderboard(&self.key);
        let places = self.places(shell);
        let mut page = Page::new(board.map_or(shell.say(menu::RECORDS), |board| {
            Name::from_stored(board.title(), shell.language())
        }));
        let notes = match places.is_empty() {
            true => menu::NO_RECORDS,
            false if has_lurd(&self.key) => library::PICK_OR_COPY,
            false => menu::PICK_TO_WATCH,
        };
        page.notes = shell.say(notes).to_owned();
        if !self.measures.is_empty() {
            let runs = match self.kind {
                RunKind::Own => menu::WITHOUT_HINTS,
                RunKind::Hinted => menu::WITH_HINTS,
                RunKind::Optimised => library::OPTIMISED,
            };
            page.add(
                RankingCommand::Measure,
                RowKind::Dial,
                shell.say(menu::RANKED_BY),
                shell.say(measure_label(self.measure, &self.key.game)),
            );
            page.add(RankingCommand::Kind, RowKind::Dial, shell.say(menu::RUNS), shell.say(runs));
        }
        for (index, record) in places.into_iter().enumerate() {
            let player =
                if record.player.is_empty() { shell.say(menu::NAMELESS) } else { &record.player };
            page.add(
                RankingCommand::Watch(index),
                RowKind::Button,
                format!("{}. {player}", index + 1),
                summary(record, &self.key.game, &self.measures, shell.language()),
            );
        }
        page.button(RankingCommand::Back, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<RankingCommand>, shell: &mut Shell) {
        match choice {
            Choice::Turn(RankingCommand::Measure, turn) => {
                self.measure = cycle(&self.measures, self.measure, turn);
            }
            Choice::Turn(_, turn) => self.kind = cycle(&self.kinds, self.kind, turn),
            Choice::Pick(RankingCommand::Watch(index)) => {
                let (game, record) =
                    (GameId::named(&self.key.game), self.places(shell)[index].clone());
                with_replay(&self.key, record, shell, move |replay, shell| match game {
                    Some(game) => shell.go(Destination::Replay(game, replay)),
                    None => shell.tell(menu::NO_REPLAY),
                });
            }
            _ => shell.pop(),
        }
    }

    /// Copies the chosen record, or from any other row the first.
    fn copy(&mut self, row: RankingCommand, shell: &mut Shell) {
        let index = if let RankingCommand::Watch(index) = row { index } else { 0 };
        if let Some(&record) = self.places(shell).get(index).filter(|_| has_lurd(&self.key)) {
            copy_moves(&self.key, record.clone(), shell);
        }
    }
}

/// Whether the first line of a replay under `key` is LURD.
fn has_lurd(key: &Key) -> bool {
    matches!(GameId::named(&key.game), Some(GameId::Stone | GameId::Ladder))
}

/// Copies the moves of the player's best run on a level.
pub(super) fn copy_best(key: &Key, shell: &mut Shell) {
    match shell.store.leaderboard(key).and_then(|board| board.champion(board.kinds().next()?)) {
        Some(record) => copy_moves(key, record.clone(), shell),
        None => shell.tell(library::NO_SOLUTION_YET),
    }
}

fn copy_moves(key: &Key, record: Record, shell: &mut Shell) {
    with_replay(key, record, shell, |replay, shell| {
        shell.copy(replay.lines().next().unwrap_or_default().to_owned());
    });
}

/// Reads a record's replay in a job, and hands it to `then`.
fn with_replay(
    key: &Key,
    record: Record,
    shell: &mut Shell,
    then: impl FnOnce(String, &mut Shell) + Send + 'static,
) {
    let (key, records) = (key.clone(), shell.store.record_reader());
    let read = jobs::prepare(move || (records.replay(&key, &record), key, record));
    Loading::wait(read, shell, |(replay, key, record), shell| {
        // Asking the store again has it say what is wrong with the file.
        match replay.or_else(|| shell.store.replay(&key, &record)) {
            Some(replay) => then(replay, shell),
            None => shell.tell(menu::NO_REPLAY),
        }
    });
}
