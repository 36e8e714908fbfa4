//! What the entries of the pause menu and the results do.

use super::mode::Mode;
use super::overlay::Overlay;
use super::pages::SessionRow;
use super::screen::{Occasion, Session};
use crate::app::bindings::Action;
use crate::app::destination::Destination;
use crate::app::event::Event;
use crate::app::handover;
use crate::app::keyboard::Stroke;
use crate::app::menu::{Choice, Menu, Page};
use crate::app::screens::{Ranking, SettingsForm};
use crate::app::shell::Shell;
use crate::app::widgets::{HelpScreen, Loading};
use crate::jobs;

impl<M: Mode> Session<M> {
    fn pick(&mut self, row: SessionRow, shell: &mut Shell) {
        let game = self.setup.game;
        match (row, &self.overlay) {
            (SessionRow::Next, Overlay::Results(results)) => {
                results.ending.next.iter().for_each(|(_, next)| shell.go(next.clone()));
            }
            (SessionRow::Watch, Overlay::Results(results)) => {
                let replay = results.ending.replay.clone();
                let watch = jobs::prepare(move || Destination::Replay(game, replay.get().clone()));
                Loading::wait(watch, shell, |replay, shell| shell.go(replay));
            }
            (SessionRow::SavePicture, Overlay::Results(results)) => {
                results.ending.picture.iter().for_each(|picture| picture.save(shell));
            }
            (SessionRow::Next | SessionRow::Watch | SessionRow::SavePicture, _) => {}
            (SessionRow::Resume, _) => self.show(Overlay::None, shell),
            (SessionRow::Restart, _) => {
                self.show(Overlay::None, shell);
                self.reset(shell);
            }
            (SessionRow::Choose, _) => shell.go(Destination::Chooser(game)),
            (SessionRow::Records, _) => shell.push(Ranking::menu(self.setup.key.clone(), shell)),
            (SessionRow::More, _) => self.show(Overlay::Extras, shell),
            (SessionRow::Extra(index), _) => {
                self.show(Overlay::None, shell);
                self.setup.extras[index].1(&mut self.attempt, shell);
            }
            (SessionRow::Do(action), _) => {
                self.show(Overlay::None, shell);
                self.handle_play(Event::Press(Stroke::of_action(action)), shell);
            }
            (SessionRow::AfterWin, _) => {
                self.setup.after_win.iter().for_each(|(_, open)| open(&mut self.attempt, shell));
            }
            (SessionRow::Settings, _) => shell.push(Menu::new(SettingsForm)),
            (SessionRow::Help, _) => shell.push(HelpScreen::new(self.setup.help)),
            (SessionRow::Share, _) => {
                self.setup.link.iter().for_each(|link| handover::share(link.clone(), shell));
            }
            (SessionRow::Home, _) => shell.home(),
            (SessionRow::Leave, _) => shell.pop(),
        }
    }

    pub(super) fn handle_page(&mut self, page: &Page<SessionRow>, event: Event, shell: &mut Shell) {
        let area = self.overlay.page_area(page, shell.page_surface());
        let has_chooser = self.setup.game.chooser_label().is_some();
        match (self.cursor.handle(page, area, event, shell), &self.overlay, event) {
            (Some(Choice::Pick(row)), ..) => self.pick(row, shell),
            (Some(Choice::Back), Overlay::Extras, _) => self.show(Overlay::Pause, shell),
            (Some(Choice::Back), Overlay::Pause, _) => self.show(Overlay::None, shell),
            (Some(Choice::Back), ..) if self.occasion == Occasion::Trial => shell.pop(),
            (Some(Choice::Back), ..) if has_chooser => self.pick(SessionRow::Choose, shell),
            (Some(Choice::Back), ..) => shell.home(),
            (None, Overlay::Results(_), Event::Press(stroke)) => self.revise_by(stroke, shell),
            (None, Overlay::Pause, _) if event.is_action(Action::Pause) => {
                self.show(Overlay::None, shell);
            }
            _ => {}
        }
    }
}
