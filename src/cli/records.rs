//! `records`: the best results on each level.

use std::io::{self, Write};

use serde::Serialize;

use super::outcome::{Answer, Outcome, write_json};
use crate::console::complain;
use crate::store::{Key, Leaderboard, Measure};
use crate::text::{Language, Name};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// The bests on one level, among hinted or among unhinted runs.
#[derive(Serialize)]
struct RecordRow<'a> {
    game: &'a str,
    hash: &'a str,
    title: &'a str,
    /// Who holds the first measure that applies.
    player: &'a str,
    hinted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pushes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<u8>,
}

impl<'a> RecordRow<'a> {
    fn new(key: &'a Key, board: &'a Leaderboard, hinted: bool) -> Option<RecordRow<'a>> {
        let best = board.best(hinted)?;
        let holder = Measure::BY_IMPORTANCE
            .into_iter()
            .find_map(|measure| board.ranking(measure, hinted).first().copied());
        Some(RecordRow {
            game: &key.game,
            hash: &key.id,
            title: Name::from_stored(board.title(), Language::English),
            player: holder.map_or("", |record| &record.player),
            hinted,
            steps: best.steps,
            pushes: best.pushes,
            ms: best.ms,
            score: best.score,
            stars: best.stars,
        })
    }

    fn describe(&self) -> String {
        // A title comes from a level file, and must not steer the terminal.
        let printable = |text: &str| text.replace(char::is_control, " ");
        let results = [
            self.score.map(|score| format!("score {score}")),
            self.steps.map(|steps| format!("steps {steps}")),
            self.pushes.map(|pushes| format!("pushes {pushes}")),
            self.ms
                .map(|ms| format!("time {}:{:02}.{}", ms / 60_000, ms / 1000 % 60, ms / 100 % 10)),
            self.stars.map(|stars| format!("stars {stars}")),
            (!self.player.is_empty()).then(|| format!("by {}", printable(self.player))),
            self.hinted.then(|| "hinted".to_owned()),
        ];
        let results = results.into_iter().flatten().collect::<Vec<_>>().join(", ");
        format!("{:<8} {:<16}  {}: {results}", self.game, self.hash, printable(self.title))
    }
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let store = super::home::open_store();
    std::iter::from_fn(|| store.next_notice()).for_each(complain);
    let rows: Vec<RecordRow> = store
        .leaderboards()
        .flat_map(|(key, board)| [false, true].map(|hinted| RecordRow::new(key, board, hinted)))
        .flatten()
        .collect();
    if rows.is_empty() && !arguments.json {
        complain("no records yet");
    }
    let mut out = io::stdout().lock();
    for row in rows {
        if arguments.json {
            write_json(&mut out, &row)?;
        } else {
            writeln!(out, "{}", row.describe())?;
        }
    }
    Ok(Answer::Yes)
}
