//! What the pause menu says of a level, and its ways to the clipboard, the editor and a replay.

use std::sync::Arc;

use super::shortening::Shortening;
use super::site::Site;
use super::surroundings::StoneAttempt;
use crate::app::bindings::Action;
use crate::app::destination::Destination;
use crate::app::input::Request;
use crate::app::session::Setup;
use crate::app::shell::Shell;
use crate::stone::format::{write_level, write_position};
use crate::stone::{Level, Position, Rules};
use crate::text::editor::EDIT_THIS;
use crate::text::{Language, Name, Text, menu, optimiser, play, review};

/// In characters.
const LONGEST_AUTHOR: usize = 40;

pub(super) fn setup(site: &Arc<Site>) -> Setup<Position> {
    let mut setup = Setup::new(site.variant.game, site.key(), site.name(), site.variant.help);
    setup.details = Name::new(|language| details(site, language));
    setup.small_print =
        Name::new(|language| play::HASH.with(language, &[&site.level.board.hash()]).to_string());
    setup.link = Some(site.link.clone());
    let mut add = |label: Text, run: fn(&Arc<Site>, &mut StoneAttempt, &mut Shell)| {
        let site = Arc::clone(site);
        setup.add_extra(label, move |attempt, shell| run(&site, attempt, shell));
    };
    if site.recipe.is_some() {
        add(menu::COPY_CODE, |site, _, shell| {
            site.recipe.iter().for_each(|recipe| shell.copy(recipe.to_string()));
        });
    }
    add(play::COPY_BOARD, |site, _, shell| copy_board(site, shell));
    add(play::COPY_POSITION, |_, attempt, shell| {
        let position = attempt.position().clone();
        shell.copy_when_made(move || write_position(&position));
    });
    add(play::COPY_MOVES, |_, attempt, shell| shell.copy(attempt.timeline.lurd()));
    add(play::PASTE, |_, _, shell| shell.request(Request::Paste));
    if site.level.solution.is_some() {
        add(play::WATCH_SOLUTION, |site, attempt, shell| {
            attempt.mark_hinted();
            shell.go(Destination::Solution(Box::new(site.level.clone()), site.origin.clone()));
        });
    }
    add(EDIT_THIS, |site, _, shell| {
        shell.go(Destination::EditPlayed(Box::new(site.level.clone()), site.origin.clone()));
    });
    setup.actions = vec![
        (review::OPEN_TIMELINE, Action::Timeline),
        (review::SNAPSHOTS_HEADING, Action::Snapshots),
    ];
    let is_classic = site.level.board.rules() == Rules::Classic;
    setup.actions.extend(is_classic.then_some((review::REVERSE_HEADING, Action::Reverse)));
    let site = Arc::clone(site);
    let shorten =
        move |won: &mut StoneAttempt, shell: &mut Shell| Shortening::open(&site, won, shell);
    setup.after_win = Some((optimiser::SHORTEN, Box::new(shorten)));
    setup
}

/// Copies the level as a file, less its solution.
pub(super) fn copy_board(site: &Arc<Site>, shell: &mut Shell) {
    let site = Arc::clone(site);
    shell.copy_when_made(move || write_level(&Level { solution: None, ..site.level.clone() }));
}

fn details(Site { level, recipe, .. }: &Site, language: Language) -> String {
    let author =
        level.author.as_ref().map(|name| String::from_iter(name.chars().take(LONGEST_AUTHOR)));
    let lines = [
        author.map(|author| play::BY.with(language, &[&author]).to_string()),
        recipe
            .map(|recipe| play::SEED_AND_CODE.with(language, &[&recipe.seed, &recipe]).to_string()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
