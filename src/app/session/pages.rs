//! The pause menu and the results.

use super::{Ending, Mode, Role};
use crate::app::menu::Page;
use crate::app::screens::{measure_label, measure_value};
use crate::app::shell::Shell;
use crate::store::{Beaten, Measure};
use crate::text::menu;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Resume,
    Restart,
    Next,
    Watch,
    Choose,
    Records,
    More,
    /// The game's own entry with this index.
    Extra(usize),
    Settings,
    Help,
    Home,
    /// Back to the screen that opened a replay or a trial.
    Leave,
}

pub(super) fn pause(mode: &dyn Mode, shell: &Shell) -> Page<Command> {
    let mut page = Page::new(mode.name().get(shell.language()));
    page.notes = mode.details(shell.language());
    let entries = [
        Some((Command::Resume, menu::RESUME)),
        mode.game().chooser_label().map(|label| (Command::Choose, label)),
        Some((Command::Restart, menu::RESTART)),
        (!mode.extras().is_empty()).then_some((Command::More, menu::MORE)),
        Some((Command::Records, menu::RECORDS)),
        Some((Command::Settings, menu::SETTINGS)),
        Some((Command::Help, menu::HELP)),
        Some((Command::Home, menu::TO_TITLE)),
    ];
    for (command, label) in entries.into_iter().flatten() {
        page.button(command, shell.say(label));
    }
    page
}

pub(super) fn extras(mode: &dyn Mode, shell: &Shell) -> Page<Command> {
    let mut page = Page::new(mode.name().get(shell.language()));
    for (index, label) in mode.extras().into_iter().enumerate() {
        page.button(Command::Extra(index), shell.say(label));
    }
    page.button(Command::Resume, shell.say(menu::RESUME));
    page
}

pub(super) fn results(
    mode: &dyn Mode,
    role: Role,
    ending: &Ending,
    beaten: Beaten,
    shell: &Shell,
) -> Page<Command> {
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
        page.facts.push((shell.say(measure_label(measure, mode.game().name())).to_owned(), value));
    }
    if ending.record.hinted {
        page.notes = shell.say(menu::WITH_HINTS).to_owned();
    }
    let entries = match role {
        Role::Play => vec![
            ending.next.map(|label| (Command::Next, label)),
            Some((Command::Restart, menu::RETRY)),
            Some((Command::Watch, menu::WATCH)),
            Some((Command::Records, menu::RECORDS)),
            mode.game().chooser_label().map(|label| (Command::Choose, label)),
            Some((Command::Home, menu::TO_TITLE)),
        ],
        Role::Trial | Role::Replay => {
            vec![Some((Command::Leave, menu::BACK)), Some((Command::Restart, menu::RETRY))]
        }
    };
    for (command, label) in entries.into_iter().flatten() {
        page.button(command, shell.say(label));
    }
    page
}
