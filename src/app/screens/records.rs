//! The list of the levels that have records, and how a record is worded.

use super::Ranking;
use crate::app::games;
use crate::app::menu::{Choice, Form, Page, RowKind};
use crate::app::shell::Shell;
use crate::store::{Key, Leaderboard, Measure, Record};
use crate::text::{Name, Text, arcade, menu};
use crate::view::hud::Elapsed;

pub(crate) fn measure_label(measure: Measure, game: &str) -> Text {
    match measure {
        Measure::Steps => games::named(game).map_or(menu::STEPS, |game| game.steps),
        Measure::Pushes => menu::PUSHES,
        Measure::Time => menu::TIME,
        Measure::Score => menu::SCORE,
    }
}

pub(crate) fn measure_value(measure: Measure, value: u64) -> String {
    if measure == Measure::Time {
        format!("{}.{}", Elapsed(value), value / 100 % 10)
    } else {
        value.to_string()
    }
}

/// The measures that a game's records have, the main one first.
pub(super) fn measures(board: &Leaderboard) -> Vec<Measure> {
    let is_used = |&measure: &Measure| {
        [false, true].iter().any(|&hinted| !board.ranking(measure, hinted).is_empty())
    };
    Measure::BY_IMPORTANCE.into_iter().filter(is_used).collect()
}

pub(super) fn summary(record: &Record, game: &str, measures: &[Measure], shell: &Shell) -> String {
    let part = |&measure: &Measure| {
        let value = measure_value(measure, record.value(measure)?);
        Some(if measure == Measure::Time {
            value
        } else {
            format!("{} {value}", shell.say(measure_label(measure, game)))
        })
    };
    measures.iter().filter_map(part).collect::<Vec<_>>().join("  ")
}

/// `title` with its numbers padded, so that 2 sorts before 10.
fn by_number(title: &str) -> String {
    let letters: Vec<char> = title.chars().collect();
    let pad = |run: &[char]| {
        let width = if run[0].is_ascii_digit() { 10 } else { 0 };
        format!("{:0>width$}", String::from_iter(run))
    };
    letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(pad).collect()
}

pub(super) struct RecordList {
    /// Each level's key, title and best result, worded once since there may be thousands.
    levels: Vec<(Key, String, String)>,
}

impl RecordList {
    pub(super) fn new(shell: &Shell) -> RecordList {
        let row = |(key, board): (&Key, &Leaderboard)| {
            let game = games::named(&key.game)?;
            let measures = measures(board);
            let best = [false, true]
                .into_iter()
                .find_map(|hinted| board.ranking(*measures.first()?, hinted).first().copied())?;
            let title = Name::from_stored(board.title(), shell.language());
            let is_named_for_game =
                game.name == games::ALL[0].name || title.contains(shell.say(game.title));
            let title = if is_named_for_game {
                title.to_owned()
            } else {
                shell.say_with(arcade::GAME_AND_TITLE, &[&shell.say(game.title), &title])
            };
            let mut result = summary(best, game.name, &measures[..1], shell);
            if best.hinted {
                result = shell.say_with(menu::HINTED_RESULT, &[&result]);
            }
            Some((key.clone(), title, result))
        };
        let mut levels: Vec<_> = shell.store.leaderboards().filter_map(row).collect();
        levels.sort_by_cached_key(|(key, title, _)| {
            (games::ALL.iter().position(|game| game.name == key.game), by_number(title))
        });
        RecordList { levels }
    }
}

impl Form for RecordList {
    /// `None` goes back.
    type Command = Option<usize>;

    fn page(&self, shell: &Shell) -> Page<Option<usize>> {
        let mut page = Page::new(shell.say(menu::RECORDS));
        if self.levels.is_empty() {
            page.notes = shell.say(menu::NO_RECORDS).to_owned();
        }
        for (index, (_, title, best)) in self.levels.iter().enumerate() {
            page.add(Some(index), RowKind::Button, title, best);
        }
        page.button(None, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<Option<usize>>, shell: &mut Shell) {
        match choice {
            Choice::Pick(Some(index)) => {
                shell.push(Ranking::menu(self.levels[index].0.clone(), shell));
            }
            _ => shell.pop(),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn titles_sort_by_the_value_of_their_numbers() {
        let mut titles = ["Microban 10", "10. Pits", "Microban 9", "2. Paths"];
        titles.sort_by_key(|title| super::by_number(title));
        assert_eq!(titles, ["2. Paths", "10. Pits", "Microban 9", "Microban 10"]);
    }
}
