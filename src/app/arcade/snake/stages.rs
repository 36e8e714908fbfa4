//! The ways into a game of Snake: an open court, the walled stages, a player's own or a save.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Snake;
use crate::app::arcade::chooser::{Chooser, Offer};
use crate::app::arcade::{own, titled};
use crate::app::games::GameId;
use crate::app::session::{Role, Session};
use crate::app::shell::Shell;
use crate::arcade::snake::{Game, Replay, Stage};
use crate::art::Theme;
use crate::grid::Size;
use crate::store::Key;
use crate::text::{Language, Text, arcade, menu};
use crate::view::arcade::snake::thumbnail;

const OPEN_COURTS: [(Size, Text); 2] =
    [(Size::new(30, 16), arcade::OPEN_COURT), (Size::new(16, 8), arcade::SMALL_COURT)];

/// What a save holds.
#[derive(Serialize, Deserialize)]
pub(super) struct Progress {
    pub(super) replay: Replay,
}

pub(super) fn key_of(stages: &[Stage]) -> Key {
    GameId::Snake.key(Stage::id(stages))
}

/// Counted from the last stage, so that each keeps its theme wherever the game began.
pub(super) fn theme_of(stages_left: usize) -> Theme {
    Theme::default().after(stages_left - 1)
}

fn open_court((size, title): (Size, Text)) -> Stage {
    let mut stage = Stage::open(size).expect("the open courts are of legal sizes");
    (stage.title, stage.title_zh) =
        (title.get(Language::English).into(), title.get(Language::Chinese).into());
    stage
}

/// The unfinished game, or else the classic one.
pub(in crate::app) fn open(shell: &mut Shell) {
    let saved = GameId::Snake.latest_save(&shell.store).and_then(|key| load(&key, shell));
    show(saved, shell);
}

pub(in crate::app) fn resume(key: &Key, shell: &mut Shell) {
    show(load(key, shell), shell);
}

fn show(game: Option<Game>, shell: &mut Shell) {
    match game {
        Some(game) => Session::open(Snake::new(game, shell), Role::Play, shell),
        None => start(&[open_court(OPEN_COURTS[0])], shell),
    }
}

fn load(key: &Key, shell: &mut Shell) -> Option<Game> {
    let game = Game::restore(&shell.store.load::<Progress>(key)?.replay);
    if game.is_none() {
        shell.store.reject_save(key);
    }
    game
}

/// Carries on any unfinished game of these stages, so that its score is not lost.
fn start(stages: &[Stage], shell: &mut Shell) {
    let game = load(&key_of(stages), shell).unwrap_or_else(|| Game::new(stages, shell.entropy()));
    show(Some(game), shell);
}

pub(in crate::app) fn paste(text: &str, shell: &mut Shell) {
    if let Some(stages) = own::pasted(text, Stage::read_all, shell) {
        start(&stages, shell);
    }
}

pub(in crate::app) fn watch(replay: String, shell: &mut Shell) {
    let Ok(replay) = replay.parse::<Replay>() else { return shell.tell(menu::NO_REPLAY) };
    Session::open(Snake::watching(&replay, shell), Role::Replay, shell);
}

pub(in crate::app) fn choose(shell: &mut Shell) {
    let mut offers: Vec<Offer> = OPEN_COURTS
        .into_iter()
        .flat_map(|court| offers_of(vec![open_court(court)], shell))
        .collect();
    offers.extend(offers_of(Stage::built_in(), shell));
    for file in own::files(GameId::Snake, Stage::read_all, shell) {
        offers.extend(offers_of(file.entries.iter().flatten().cloned().collect(), shell));
        let problems = file.entries.into_iter().filter_map(Result::err);
        offers.extend(problems.map(|problem| Offer::broken(&file.name, problem)));
    }
    Chooser::open(GameId::Snake, offers, shell);
}

/// A game may begin at any of `stages`, and goes on through the rest.
fn offers_of(stages: Vec<Stage>, shell: &Shell) -> Vec<Offer> {
    let stages: Arc<[Stage]> = stages.into();
    let offer = |(first, stage): (usize, &Stage)| {
        let title = titled(&stage.title, &stage.title_zh).get(shell.language()).to_owned();
        let shown = Arc::clone(&stages);
        let played = Arc::clone(&stages);
        Offer {
            label: title.trim_start_matches("The ").to_owned(),
            title,
            about: match stage.goal {
                Some(goal) => shell.say_with(arcade::GOAL_IS, &[&goal]),
                None => shell.say(arcade::ENDLESS).to_owned(),
            },
            key: Some(key_of(&stages[first..])),
            has_stars: false,
            picture: Box::new(move |canvas, area| {
                thumbnail(canvas, area, &shown[first], theme_of(shown.len() - first));
            }),
            play: Box::new(move |shell| start(&played[first..], shell)),
        }
    };
    stages.iter().enumerate().map(offer).collect()
}
