//! The ways into a game of Klotski: a built-in layout, a player's own, a random one or a save.

use serde::{Deserialize, Serialize};

use super::Klotski;
use crate::Budget;
use crate::app::arcade::chooser::{Chooser, Offer};
use crate::app::arcade::{own, titled};
use crate::app::games::GameId;
use crate::app::session::{Role, Session, Tally};
use crate::app::shell::Shell;
use crate::app::widgets::Loading;
use crate::arcade::klotski::{Difficulty, Game, Layout, Position, random_layout};
use crate::store::Key;
use crate::text::{Language, Name, Text, arcade, menu};
use crate::view::arcade::klotski::thumbnail;
use crate::view::panel;

const DIFFICULTIES: [(Difficulty, Text); 3] = [
    (Difficulty::Easy, menu::EASY),
    (Difficulty::Normal, menu::NORMAL),
    (Difficulty::Hard, menu::HARD),
];

/// What a save holds.
#[derive(Serialize, Deserialize)]
pub(super) struct Progress {
    pub(super) game: Game,
    pub(super) tally: Tally,
    pub(super) card: Card,
}

/// What is known of a layout besides its grid.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Card {
    /// As [`Name::stored`] gives it.
    pub(super) title: String,
    /// The fewest moves.
    pub(super) par: u32,
    /// What it was made to be, if it is random.
    pub(super) difficulty: Option<Difficulty>,
}

pub(super) fn key_of(start: &Position) -> Key {
    GameId::Klotski.key(start.id())
}

/// The unfinished game, or else the easiest layout that has not been solved.
pub(in crate::app) fn open(shell: &mut Shell) {
    match GameId::Klotski.latest_save(&shell.store) {
        Some(key) => resume(&key, shell),
        None => start_unsolved(shell),
    }
}

fn start_unsolved(shell: &mut Shell) {
    let is_unsolved = |layout: &&Layout| shell.store.leaderboard(&key_of(&layout.start)).is_none();
    match Layout::catalogue().iter().find(is_unsolved) {
        Some(layout) => start(layout, None, shell),
        None => start_random(Difficulty::Normal, shell),
    }
}

pub(in crate::app) fn resume(key: &Key, shell: &mut Shell) {
    match shell.store.load(key) {
        Some(progress) => Session::open(Klotski::new(progress), Role::Play, shell),
        None => start_unsolved(shell),
    }
}

fn begun(layout: &Layout, difficulty: Option<Difficulty>) -> Progress {
    let title = titled(&layout.title, &layout.title_zh).stored();
    let card = Card { title, par: layout.par.unwrap_or_default(), difficulty };
    Progress { game: Game::new(layout.start.clone()), tally: Tally::default(), card }
}

/// Carries on any unfinished game of `layout`, whose par must be true.
fn start(layout: &Layout, difficulty: Option<Difficulty>, shell: &mut Shell) {
    let progress =
        shell.store.load(&key_of(&layout.start)).unwrap_or_else(|| begun(layout, difficulty));
    Session::open(Klotski::new(progress), Role::Play, shell);
}

/// Finds the true par of `layout` off the event loop, and hands it to `then` if it can be solved.
fn measure(
    layout: Layout,
    shell: &mut Shell,
    then: impl FnOnce(&Layout, &mut Shell) + Send + 'static,
) {
    Loading::open(shell, move |budget: &dyn Budget| {
        let solution = Game::new(layout.start.clone()).solution(budget);
        Box::new(move |shell| match solution {
            Some(moves) => then(&Layout { par: Some(moves.len() as u32), ..layout }, shell),
            None => shell.tell(arcade::UNSOLVABLE),
        })
    });
}

fn start_own(layout: Layout, shell: &mut Shell) {
    measure(layout, shell, |layout, shell| start(layout, None, shell));
}

fn random_title(difficulty: Difficulty, language: Language) -> String {
    let word = DIFFICULTIES[difficulty as usize].1.get(language);
    arcade::RANDOM_LAYOUT.with(language, &[&word]).to_string()
}

fn start_random(difficulty: Difficulty, shell: &mut Shell) {
    let seed = shell.entropy();
    Loading::open(shell, move |budget| {
        let [title, title_zh] = [Language::English, Language::Chinese]
            .map(|language| random_title(difficulty, language));
        let layout = random_layout(seed, difficulty, budget).map(|layout| Layout {
            title,
            title_zh,
            ..layout
        });
        Box::new(move |shell| {
            if let Some(layout) = &layout {
                start(layout, Some(difficulty), shell);
            }
        })
    });
}

/// Another random layout after a random one, and otherwise the next that is built in.
pub(super) fn start_after(done: &Position, card: &Card, shell: &mut Shell) {
    let mut later = Layout::catalogue().iter().skip_while(|layout| layout.start.id() != done.id());
    match (card.difficulty, later.nth(1)) {
        (Some(difficulty), _) => start_random(difficulty, shell),
        (None, Some(layout)) => start(layout, None, shell),
        (None, None) => start_unsolved(shell),
    }
}

pub(in crate::app) fn paste(text: &str, shell: &mut Shell) {
    if let Some(layout) = own::pasted(text, Layout::read_all, shell).into_iter().flatten().next() {
        start_own(layout, shell);
    }
}

pub(in crate::app) fn watch(replay: String, shell: &mut Shell) {
    let Ok(played) = replay.parse::<Game>() else { return shell.tell(menu::NO_REPLAY) };
    let start = played.start().clone();
    let name = shell.store.leaderboard(&key_of(&start)).map(|board| Name::restored(board.title()));
    let layout = Layout { title: String::new(), title_zh: String::new(), start, par: None };
    measure(layout, shell, move |layout, shell| {
        let mut mode = Klotski::new(begun(layout, None));
        mode.name = name.unwrap_or(mode.name);
        mode.guide.replay(played.moves().iter().cloned());
        Session::open(mode, Role::Replay, shell);
    });
}

pub(in crate::app) fn choose(shell: &mut Shell) {
    let mut offers =
        Vec::from(DIFFICULTIES.map(|(difficulty, label)| random_offer(difficulty, label, shell)));
    for (number, layout) in (1..).zip(Layout::catalogue()) {
        let about = shell.say_with(arcade::FEWEST_IS, &[&layout.par.unwrap_or_default()]);
        offers.push(offer(
            layout.clone(),
            number,
            about,
            |layout, shell| start(&layout, None, shell),
            shell,
        ));
    }
    for file in own::files(GameId::Klotski, Layout::read_all, shell) {
        for entry in file.entries {
            let number = offers.len() + 1 - DIFFICULTIES.len();
            offers.push(match entry {
                Ok(layout) => offer(layout, number, file.name.clone(), start_own, shell),
                Err(problem) => Offer::broken(&file.name, problem),
            });
        }
    }
    Chooser::open(GameId::Klotski, offers, shell);
}

fn offer(
    layout: Layout,
    number: usize,
    about: String,
    play: fn(Layout, &mut Shell),
    shell: &Shell,
) -> Offer {
    let position = layout.start.clone();
    Offer {
        label: number.to_string(),
        title: titled(&layout.title, &layout.title_zh).get(shell.language()).to_owned(),
        about,
        key: Some(key_of(&position)),
        has_stars: true,
        picture: Box::new(move |canvas, area| thumbnail(canvas, area, &position)),
        play: Box::new(move |shell| play(layout.clone(), shell)),
    }
}

fn random_offer(difficulty: Difficulty, label: Text, shell: &Shell) -> Offer {
    let moves = difficulty.moves();
    Offer {
        label: shell.say(label).to_owned(),
        title: random_title(difficulty, shell.language()),
        about: shell.say_with(arcade::RANDOM_ABOUT, &[moves.start(), moves.end()]),
        key: None,
        has_stars: false,
        picture: Box::new(move |canvas, area| {
            panel::lettering(canvas, &"???"[..=difficulty as usize], area.centre(), 3);
        }),
        play: Box::new(move |shell| start_random(difficulty, shell)),
    }
}
