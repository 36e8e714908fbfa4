//! The one screen on which every game is played: pause, help, undo, saving, records and results.

mod mode;
mod pages;
mod playback;

pub(crate) use mode::{Ending, Extra, Mode, Phase, Revision, Tally};
use pages::Command;
pub(crate) use playback::Playback;

use super::bindings::Action;
use super::destination::Destination;
use super::event::Event;
use super::input::{Key, Request};
use super::keyboard::Stroke;
use super::menu::{Choice, Cursor, Menu, Page};
use super::pace::{Ahead, Pace, TICKS_PER_SECOND};
use super::screens::{Ranking, SettingsForm};
use super::shell::{Reply, Screen, Shell};
use super::widgets::{HelpScreen, key_bar};
use crate::art::sound::Sound;
use crate::raster::Canvas;
use crate::store::Beaten;
use crate::text::menu;
use crate::view::{hud, palette, panel};

/// A move is saved within this many ticks.
const SAVE_TICKS: u32 = TICKS_PER_SECOND / 2;
/// With no move, the clock alone is saved this often.
const CLOCK_SAVE_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// The last move and its sparks show for this long before the results cover them.
const FLOURISH_TICKS: u32 = 36;

/// Why a game is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It is saved, and its result is recorded.
    Play,
    /// It plays itself and leaves no trace.
    Replay,
    /// An author tries it out. It leaves no trace.
    Trial,
}

/// What a trial returns to the editor if it was won: the replay of the last win.
pub(crate) struct WonTrial(pub(crate) String);

/// What lies over the game.
enum Overlay {
    None,
    /// The window lost the keyboard. The next key goes on with the game.
    Away,
    Pause,
    Extras,
    Results {
        ending: Box<Ending>,
        beaten: Beaten,
        wait: u32,
    },
}

pub(crate) struct Session {
    mode: Box<dyn Mode>,
    role: Role,
    overlay: Overlay,
    cursor: Cursor,
    saved_revision: u64,
    ticks_unsaved: u32,
    won_trial: Option<WonTrial>,
}

impl Session {
    /// Puts `mode` on screen: a real game in place of all else, the others over what is there.
    pub(crate) fn open(mode: impl Mode, role: Role, shell: &mut Shell) {
        if role == Role::Play {
            shell.home();
        }
        let saved_revision = mode.revision();
        let mode = Box::new(mode);
        let overlay = Overlay::None;
        let cursor = Cursor::default();
        shell.push(Session {
            mode,
            role,
            overlay,
            cursor,
            saved_revision,
            ticks_unsaved: 0,
            won_trial: None,
        });
    }

    fn show(&mut self, overlay: Overlay, shell: &mut Shell) {
        self.overlay = overlay;
        self.cursor = Cursor::default();
        shell.keyboard.spend();
        self.save(shell);
    }

    fn page(&self, shell: &Shell) -> Option<Page<Command>> {
        match &self.overlay {
            Overlay::Pause => Some(pages::pause(&*self.mode, shell)),
            Overlay::Extras => Some(pages::extras(&*self.mode, shell)),
            Overlay::Results { ending, beaten, wait: 0 } => {
                Some(pages::results(&*self.mode, self.role, ending, *beaten, shell))
            }
            _ => None,
        }
    }

    fn handle_play(&mut self, event: Event, shell: &mut Shell) {
        let mut event = key_bar::translate(event, self.mode.controls(), shell);
        if let Event::Press(stroke) = &mut event {
            stroke.action = stroke.action.or(self.mode.action_of(stroke.key));
        }
        if self.role == Role::Replay && event.is_key(Key::Escape) {
            return shell.pop();
        }
        if self.mode.handle(event, shell) {
            return;
        }
        match event {
            Event::Blur if self.mode.phase() == Phase::Playing => self.show(Overlay::Away, shell),
            _ if event.is_key(Key::Escape) => self.pause(shell),
            Event::Press(Stroke { action: Some(Action::Pause), is_repeat: false, .. }) => {
                self.pause(shell);
            }
            Event::Press(Stroke { action: Some(Action::Help), is_repeat: false, .. }) => {
                shell.push(HelpScreen(self.mode.help()));
            }
            Event::Press(stroke) => self.revise_by(stroke, shell),
            _ => {}
        }
    }

    fn pause(&mut self, shell: &mut Shell) {
        shell.play(Sound::MenuBack);
        if self.role == Role::Play { self.show(Overlay::Pause, shell) } else { shell.pop() }
    }

    fn revise_by(&mut self, stroke: Stroke, shell: &mut Shell) {
        match stroke.action {
            Some(Action::Undo) if stroke.shift => self.revise(Revision::UndoFurther, shell),
            Some(Action::Undo) => self.revise(Revision::Undo, shell),
            Some(Action::Redo) => self.revise(Revision::Redo, shell),
            Some(Action::Reset) if !stroke.is_repeat => self.revise(Revision::Reset, shell),
            _ => {}
        }
    }

    fn revise(&mut self, revision: Revision, shell: &mut Shell) {
        let was_ready = self.mode.phase() == Phase::Ready;
        if revision == Revision::Reset
            && self.mode.phase() == Phase::Playing
            && self.mode.has_score()
        {
            self.enter_result(shell);
        }
        if !self.mode.revise(revision, shell) {
            return;
        }
        match revision {
            Revision::Reset => self.mode.tally().reset(),
            Revision::Undo | Revision::UndoFurther if was_ready => self.mode.tally().undo_reset(),
            _ => {}
        }
        self.overlay = Overlay::None;
        shell.play(Sound::Undo);
    }

    fn run(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Resume => self.show(Overlay::None, shell),
            Command::Restart => {
                self.show(Overlay::None, shell);
                self.revise(Revision::Reset, shell);
            }
            Command::Next => self.mode.next(shell),
            Command::Watch => {
                if let Overlay::Results { ending, .. } = &self.overlay {
                    shell.go(Destination::Replay(self.mode.game(), ending.replay.clone()));
                }
            }
            Command::Choose => shell.go(Destination::Chooser(self.mode.game())),
            Command::Records => shell.push(Ranking::menu(self.mode.key(), shell)),
            Command::More => self.show(Overlay::Extras, shell),
            Command::Extra(index) => {
                self.show(Overlay::None, shell);
                self.mode.run_extra(index, shell);
            }
            Command::Settings => shell.push(Menu::new(SettingsForm)),
            Command::Help => shell.push(HelpScreen(self.mode.help())),
            Command::Home => shell.home(),
            Command::Leave => shell.pop(),
        }
    }

    /// Enters the result as soon as the game is over, so that quitting then loses nothing.
    fn notice_ending(&mut self, shell: &mut Shell) {
        let is_shown = matches!(self.overlay, Overlay::Results { .. });
        if is_shown || self.mode.phase() != Phase::Over || self.role == Role::Replay {
            return;
        }
        let (ending, beaten) = self.enter_result(shell);
        self.show(
            Overlay::Results { ending: Box::new(ending), beaten, wait: FLOURISH_TICKS },
            shell,
        );
    }

    fn enter_result(&mut self, shell: &mut Shell) -> (Ending, Beaten) {
        let mut ending = self.mode.ending(shell);
        let mut beaten = Beaten::default();
        ending.record.hinted = self.mode.tally().is_hinted;
        if self.role == Role::Play {
            ending.record.player = shell.settings().player_name.clone();
            ending.record.title = self.mode.name().stored();
            beaten = shell.store.add_record(
                &self.mode.key(),
                ending.record.clone(),
                ending.replay.clone(),
            );
            shell.store.remove_save(&self.mode.key());
            if let Some(line) = ending.report.take() {
                shell.request(Request::Report(line));
            }
        } else {
            self.won_trial = Some(WonTrial(ending.replay.clone()));
        }
        (ending, beaten)
    }

    fn save(&mut self, shell: &mut Shell) {
        let has_news = match self.mode.phase() {
            Phase::Ready => self.mode.revision() != self.saved_revision,
            Phase::Playing => self.mode.revision() != self.saved_revision || self.ticks_unsaved > 0,
            Phase::Over => false,
        };
        if has_news && self.role == Role::Play {
            self.mode.save(&mut shell.store, &self.mode.name().stored());
        }
        self.saved_revision = self.mode.revision();
        self.ticks_unsaved = 0;
    }

    fn draw_game(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        self.mode.draw(&mut canvas.clipped(hud::play_area(shell.screen)), shell, ahead);
        let language = shell.language();
        let name = self.mode.name().get(shell.language());
        let counters = |pairs: hud::Pairs| self.mode.counters(language, pairs);
        match self.role {
            Role::Replay => hud::top_bar(canvas, menu::REPLAY.with(language, &[&name]), counters),
            _ => hud::top_bar(canvas, name, counters),
        }
        key_bar::draw(canvas, self.mode.controls(), shell);
    }
}

impl Screen for Session {
    fn handle(&mut self, event: Event, shell: &mut Shell) {
        if let Some(page) = self.page(shell) {
            match (self.cursor.handle(&page, shell.screen, event, shell), &self.overlay, event) {
                (Some(Choice::Pick(command)), ..) => self.run(command, shell),
                (Some(Choice::Back), Overlay::Extras, _) => self.show(Overlay::Pause, shell),
                (Some(Choice::Back), Overlay::Pause, _) => self.show(Overlay::None, shell),
                (Some(Choice::Back), ..) if self.role == Role::Trial => shell.pop(),
                (Some(Choice::Back), ..) if self.mode.game().chooser_label().is_some() => {
                    self.run(Command::Choose, shell);
                }
                (Some(Choice::Back), ..) => shell.home(),
                (None, Overlay::Results { .. }, Event::Press(stroke)) => {
                    self.revise_by(stroke, shell);
                }
                (
                    None,
                    Overlay::Pause,
                    Event::Press(Stroke { action: Some(Action::Pause), is_repeat: false, .. }),
                ) => {
                    self.show(Overlay::None, shell);
                }
                _ => {}
            }
        } else {
            match (&mut self.overlay, event) {
                (Overlay::Results { wait, .. }, _)
                    if event.is_key(Key::Enter) || event.is_key(Key::Escape) =>
                {
                    *wait = 0;
                }
                (Overlay::Results { .. }, Event::Press(stroke)) => self.revise_by(stroke, shell),
                (
                    Overlay::Away,
                    Event::Down(_) | Event::Press(Stroke { action: Some(Action::Pause), .. }),
                ) => self.overlay = Overlay::None,
                (Overlay::Away, Event::Press(_) | Event::Paste(_)) | (Overlay::None, _) => {
                    self.overlay = Overlay::None;
                    self.handle_play(event, shell);
                }
                _ => {}
            }
        }
        self.notice_ending(shell);
    }

    fn tick(&mut self, shell: &mut Shell) {
        match &mut self.overlay {
            Overlay::None => {}
            Overlay::Results { wait: wait @ 1.., .. } => *wait -= 1,
            _ => return,
        }
        if self.mode.phase() == Phase::Playing {
            self.mode.tally().tick();
        }
        self.mode.tick(shell);
        self.notice_ending(shell);
        self.ticks_unsaved += 1;
        if self.ticks_unsaved
            >= if self.mode.revision() == self.saved_revision {
                CLOCK_SAVE_TICKS
            } else {
                SAVE_TICKS
            }
        {
            self.save(shell);
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let page = self.page(shell);
        let is_away = matches!(self.overlay, Overlay::Away);
        self.draw_game(canvas, shell, if is_away || page.is_some() { 0 } else { ahead });
        if let Some(page) = page {
            panel::veil(canvas);
            self.cursor.draw(canvas, &page, shell.screen);
        } else if is_away {
            hud::toast(canvas, shell.say(menu::ANY_KEY), palette::BRIGHT);
        }
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_game(canvas, shell, 0);
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.save(shell);
    }

    fn result(&mut self) -> Option<Reply> {
        self.won_trial.take().map(Reply::new)
    }

    fn pace(&self, shell: &Shell) -> Pace {
        match self.overlay {
            Overlay::None => self.mode.pace(shell),
            Overlay::Results { wait: 1.., .. } => Pace::Full,
            _ => Pace::Rest,
        }
    }

    fn has_ambience(&self) -> bool {
        matches!(self.overlay, Overlay::None)
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        matches!(self.overlay, Overlay::None) && self.mode.is_busy()
    }

    #[cfg(test)]
    fn page_text(&self, shell: &Shell) -> Option<String> {
        self.page(shell).map(|page| {
            format!("{} {:?} {:?} {}", page.heading, page.stars, page.facts, page.notes)
        })
    }
}

#[cfg(test)]
impl Session {
    pub(super) fn mode<M: Mode>(&self) -> Option<&M> {
        (self.mode.as_ref() as &dyn std::any::Any).downcast_ref()
    }
}
