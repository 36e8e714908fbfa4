//! The pause menu and the results.

use super::mode::{Ending, Setup};
use crate::app::bindings::Action;
use crate::app::menu::Page;
use crate::app::screens::{measure_label, measure_value};
use crate::app::shell::Shell;
use crate::store::{Beaten, Measure};
use crate::text::{Text, map, menu, sharing};
use crate::timeline::Playable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SessionRow {
    Resume,
    Restart,
    Next,
    Watch,
    SavePicture,
    /// The game's own entry in the results.
    AfterWin,
    Choose,
    Records,
    More,
    /// The game's own entry with this index.
    Extra(usize),
    Do(Action),
    Settings,
    Help,
    Share,
    Home,
    /// Back to the screen that opened a trial.
    Leave,
}

pub(super) fn pause(setup: &Setup<impl Playable>, shell: &Shell) -> Page<SessionRow> {
    let mut page = Page::new(setup.name.get(shell.language()));
    page.notes = setup.details.get(shell.language()).to_owned();
    let entries = [
        Some((SessionRow::Resume, menu::RESUME)),
        setup.game.chooser_label().map(|label| (SessionRow::Choose, label)),
        Some((SessionRow::Restart, menu::RESTART)),
        (!setup.extras.is_empty()).then_some((SessionRow::More, menu::MORE)),
        Some((SessionRow::Records, menu::RECORDS)),
        Some((SessionRow::Settings, menu::SETTINGS)),
        Some((SessionRow::Help, menu::HELP)),
        share(setup),
        Some((SessionRow::Home, menu::TO_TITLE)),
    ];
    for (command, label) in entries.into_iter().flatten() {
        page.button(command, shell.say(label));
    }
    page
}

fn share(setup: &Setup<impl Playable>) -> Option<(SessionRow, Text)> {
    setup.link.is_some().then_some((SessionRow::Share, sharing::SHARE))
}

pub(super) fn extras(setup: &Setup<impl Playable>, shell: &Shell) -> Page<SessionRow> {
    let mut page = Page::new(setup.name.get(shell.language()));
    page.notes = setup.small_print.get(shell.language()).to_owned();
    for (index, &(label, _)) in setup.extras.iter().enumerate() {
        page.button(SessionRow::Extra(index), shell.say(label));
    }
    for &(label, action) in &setup.actions {
        page.button(SessionRow::Do(action), shell.say(label));
    }
    page.button(SessionRow::Resume, shell.say(menu::RESUME));
    page
}

pub(super) fn results(
    setup: &Setup<impl Playable>,
    is_trial: bool,
    ending: &Ending,
    beaten: Beaten,
    shell: &Shell,
) -> Page<SessionRow> {
    let mut page = Page::new(shell.say(ending.heading));
    page.stars = ending.record.stars;
    for measure in Measure::ALL {
        let Some(value) = ending.record.value(measure) else { continue };
        let mut value = measure_value(measure, value);
        if let Some((_, par)) = ending.par.filter(|&(judged, _)| judged == measure) {
            value = shell.say_with(menu::AGAINST_PAR, &[&value, &par]);
        }
        if beaten.contains(measure) && !beaten.is_first {
            value = shell.say_with(menu::NEW_BEST, &[&value]);
        }
        page.facts.push((shell.say(measure_label(measure, setup.game.name())).to_owned(), value));
    }
    page.facts.extend(
        ending.facts.iter().map(|(label, value)| (shell.say(*label).into(), value.clone())),
    );
    if ending.record.hinted {
        page.notes = shell.say(menu::WITH_HINTS).to_owned();
    }
    let can_save_picture = ending.picture.is_some() && shell.store.root().is_some();
    let entries = if is_trial {
        vec![Some((SessionRow::Leave, menu::BACK)), Some((SessionRow::Restart, menu::RETRY))]
    } else {
        vec![
            ending.next.as_ref().map(|&(label, _)| (SessionRow::Next, label)),
            can_save_picture.then_some((SessionRow::SavePicture, map::SAVE_PICTURE)),
            Some((SessionRow::Restart, menu::RETRY)),
            Some((SessionRow::Watch, menu::WATCH)),
            Some((SessionRow::Records, menu::RECORDS)),
            setup.after_win.as_ref().map(|&(label, _)| (SessionRow::AfterWin, label)),
            setup.game.chooser_label().map(|label| (SessionRow::Choose, label)),
            share(setup),
            Some((SessionRow::Home, menu::TO_TITLE)),
        ]
    };
    for (command, label) in entries.into_iter().flatten() {
        page.button(command, shell.say(label));
    }
    page
}
