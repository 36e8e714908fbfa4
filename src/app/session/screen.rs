//! A session as a screen: its clock, its saving, its result and its picture.

use super::attempt::Phase;
use super::mode::{AttemptOf, Ending, Mode, Setup};
use super::overlay::Overlay;
use super::pages::SessionRow;
use super::results::Results;
use super::review::{self, Review};
use crate::app::bindings::Action;
use crate::app::control::{Control, OfferedControls};
use crate::app::event::{Event, Grip};
use crate::app::games::GameId;
use crate::app::input::{Key, Request};
use crate::app::menu::{Cursor, Page};
use crate::app::pace::{Ahead, Pace, TICKS_PER_SECOND};
use crate::app::shell::{Reply, Screen, Shell};
use crate::app::widgets::key_bar;
use crate::grid::{Pos, Rect};
use crate::raster::Canvas;
use crate::stone::places::Region;
use crate::store::Beaten;
use crate::text::menu;
use crate::timeline::Playable;
use crate::view::{Share, hud, palette, panel};

/// A move is saved within this many ticks.
const SAVE_TICKS: u32 = TICKS_PER_SECOND / 2;
/// With no move, the clock alone is saved this often.
const CLOCK_SAVE_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// Enough for most games, so that a move seldom allocates.
const USUAL_MOVES: usize = 4096;

/// Why a game is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occasion {
    /// It is saved, and its result is recorded.
    Play,
    /// It plays itself and leaves no trace.
    Replay,
    /// An author tries it out. It leaves no trace.
    Trial,
}

/// What a trial returns to the editor if it was won: the moves of the last win.
pub(crate) struct WonTrial<Move>(pub(crate) Vec<Move>);

pub(crate) struct Session<M: Mode> {
    pub(in crate::app) mode: M,
    pub(in crate::app) attempt: AttemptOf<M>,
    pub(super) setup: Setup<M::Position>,
    pub(super) occasion: Occasion,
    pub(super) overlay: Overlay,
    pub(super) cursor: Cursor,
    pub(super) review: Review,
    /// The [`Session::stamp`] of what was saved last.
    saved_stamp: Option<((u64, bool), u64)>,
    ticks_unsaved: u32,
    won_trial: Option<WonTrial<<M::Position as Playable>::Move>>,
}

impl<M: Mode> Session<M> {
    pub(crate) fn new(mode: M, mut attempt: AttemptOf<M>, setup: Setup<M::Position>) -> Session<M> {
        attempt.timeline.reserve(USUAL_MOVES);
        let mut review = Review::default();
        if attempt.is_replay() {
            review.open(&attempt.timeline);
        }
        Session {
            review,
            occasion: if attempt.is_replay() { Occasion::Replay } else { Occasion::Play },
            saved_stamp: Some((attempt.stamp(), mode.notes_revision())),
            mode,
            attempt,
            setup,
            overlay: Overlay::None,
            cursor: Cursor::default(),
            ticks_unsaved: 0,
            won_trial: None,
        }
    }

    pub(crate) fn on_trial(self) -> Session<M> {
        Session { occasion: Occasion::Trial, ..self }
    }

    /// With the timeline showing.
    pub(crate) fn in_review(mut self) -> Session<M> {
        self.review.open(&self.attempt.timeline);
        // Moves that were just loaded are saved without waiting for one of the player's.
        self.saved_stamp = None;
        self
    }

    /// Puts it on screen: a real game in place of all else, the others over what is there.
    pub(crate) fn open(self, shell: &mut Shell) {
        if self.occasion == Occasion::Play {
            shell.home();
        }
        shell.push(self);
    }

    pub(super) fn show(&mut self, overlay: Overlay, shell: &mut Shell) {
        self.overlay = overlay;
        self.cursor = Cursor::default();
        shell.keyboard.spend();
        self.save(shell);
    }

    fn page(&self, shell: &Shell) -> Option<Page<SessionRow>> {
        self.overlay.page(&self.setup, shell)
    }

    pub(super) fn controls(&self) -> &'static [Control] {
        let (mode, attempt) = (&self.mode, &self.attempt);
        let assisted = attempt.assistant.controls();
        if self.review.is_open() {
            mode.review_controls(attempt).or(assisted).unwrap_or(review::CONTROLS)
        } else {
            assisted.unwrap_or_else(|| mode.controls(attempt))
        }
    }

    /// Follows up whatever the game has just done. A result is entered as soon as the game is over,
    /// so that quitting then loses nothing.
    fn follow_up(&mut self, shell: &mut Shell) {
        let is_shown = matches!(self.overlay, Overlay::Results(_))
            || self.review.is_looking(&self.attempt.timeline);
        self.review.watch_for_branch(&self.attempt.timeline, shell);
        if self.attempt.phase() == Phase::Over && !is_shown && !self.attempt.is_replay() {
            self.attempt.assistant.stop();
            self.review.close();
            let (ending, beaten) = self.enter_result(shell);
            let results = Results::new(ending, beaten, self.occasion == Occasion::Trial, shell);
            self.show(Overlay::Results(Box::new(results)), shell);
        }
        self.search_if_needed(shell);
    }

    pub(super) fn enter_result(&mut self, shell: &mut Shell) -> (Ending, Beaten) {
        let mut ending = self.mode.ending(&self.attempt, shell);
        ending.record.hinted |= self.attempt.is_hinted();
        if self.occasion == Occasion::Trial {
            self.won_trial = Some(WonTrial(self.attempt.timeline.moves().cloned().collect()));
            return (ending, Beaten::default());
        }
        ending.record.player = shell.settings().player_name.clone();
        ending.record.title = self.setup.name.stored();
        let key = &self.setup.key;
        let beaten =
            shell.store.add_deferred_record(key, ending.record.clone(), ending.replay.clone());
        shell.store.remove_save(key);
        shell.request(Request::Report(ending.report.clone()));
        (ending, beaten)
    }

    /// A value that changes whenever there is something new to save, the clock apart.
    fn stamp(&self) -> ((u64, bool), u64) {
        (self.attempt.stamp(), self.mode.notes_revision())
    }

    fn save(&mut self, shell: &mut Shell) {
        let has_changed = Some(self.stamp()) != self.saved_stamp;
        let has_news = match self.attempt.phase() {
            Phase::Ready => has_changed,
            Phase::Playing => has_changed || self.ticks_unsaved > 0,
            Phase::Over => false,
        };
        if has_news && self.occasion == Occasion::Play {
            let Setup { key, name, .. } = &self.setup;
            self.mode.save(&self.attempt, key, &name.stored(), &mut shell.store);
        }
        self.saved_stamp = Some(self.stamp());
        self.ticks_unsaved = 0;
    }

    fn draw_game(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let area = hud::play_area(shell.screen);
        let area = Rect { height: area.height - self.review.room(shell), ..area };
        self.mode.draw(&self.attempt, &mut canvas.clipped(area), shell, ahead);
        let language = shell.language();
        let name = self.setup.name.get(language);
        let counters = |pairs: hud::Pairs| {
            self.mode.counters(&self.attempt, language, pairs);
            if self.review.is_open() {
                let timeline = &self.attempt.timeline;
                let place = Share { done: timeline.made().len(), all: timeline.length() };
                pairs(&"", &place);
            }
            if let Some(speed) = self.attempt.assistant.speed() {
                pairs(&menu::SPEED.get(language), &format_args!("{speed}x"));
            }
        };
        if self.attempt.is_replay() {
            hud::top_bar(canvas, menu::REPLAY.with(language, &[&name]), counters);
        } else {
            hud::top_bar(canvas, name, counters);
        }
        key_bar::draw(canvas, self.controls(), shell);
        self.review.draw(&self.attempt.timeline, canvas, shell);
    }
}

impl<M: Mode> Screen for Session<M> {
    fn offer(&self, offer: &mut OfferedControls, shell: &Shell) {
        match self.overlay {
            Overlay::None | Overlay::Away => match self.controls() {
                // Only then is the game itself being played, and not its map or its timeline.
                keys @ [Control::MENU, ..] => {
                    let is_of_use = |control: &&Control| self.mode.has_use_for(**control, shell);
                    // A trial has no menu, and its key goes back to the editor.
                    offer.main((self.occasion == Occasion::Trial).then_some(&Control::BACK));
                    let all = self.setup.help.controls.iter();
                    offer.main(keys.iter().filter(is_of_use)).further(all.filter(is_of_use))
                }
                keys => offer.main(keys),
            },
            _ => offer.main(&[Control::BACK]).further(Control::ON_MENUS),
        };
    }

    fn grip(&self, pos: Pos, shell: &Shell) -> Grip {
        match self.overlay {
            Overlay::None if self.review.has_slider_at(pos, &self.attempt.timeline, shell) => {
                Grip::Drag
            }
            Overlay::None | Overlay::Away => self.mode.grip(pos, &self.attempt, shell),
            _ => Grip::ROWS,
        }
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        let skips = event.is_key(Key::Enter)
            || event.is_key(Key::Escape)
            || matches!(event, Event::Down(_));
        match (self.page(shell), &mut self.overlay, event) {
            (_, Overlay::Results(_), Event::Press(stroke)) if stroke.is_shortcut('c') => {
                self.mode.handle(event, &mut self.attempt, shell);
            }
            (Some(page), ..) => self.handle_page(&page, event, shell),
            (_, Overlay::Results(results), _) if skips => results.skip(),
            (_, Overlay::Results(_), Event::Press(stroke)) => self.revise_by(stroke, shell),
            (_, Overlay::Away, Event::Down(_)) => self.overlay = Overlay::None,
            (_, Overlay::Away, _) if event.is_action(Action::Pause) => self.overlay = Overlay::None,
            (_, Overlay::Away, Event::Press(_) | Event::Paste(_)) | (_, Overlay::None, _) => {
                self.overlay = Overlay::None;
                self.handle_play(event, shell);
            }
            _ => {}
        }
        self.follow_up(shell);
        // A hidden page gets no more ticks.
        if event == Event::Blur {
            self.save(shell);
        }
    }

    fn tick(&mut self, shell: &mut Shell) {
        match &mut self.overlay {
            Overlay::None => {}
            Overlay::Results(results) if !results.is_due() => results.tick(),
            _ => return,
        }
        if self.attempt.phase() == Phase::Playing {
            self.attempt.tally.tick();
        }
        if let Some(advice) = self.attempt.assistant.poll() {
            self.mode.advised(&advice, &self.attempt, shell);
            self.attempt.assistant.accept(advice);
        }
        self.mode.tick(&mut self.attempt, shell);
        self.follow_up(shell);
        self.ticks_unsaved += 1;
        let has_changed = Some(self.stamp()) != self.saved_stamp;
        if self.ticks_unsaved >= if has_changed { SAVE_TICKS } else { CLOCK_SAVE_TICKS } {
            self.save(shell);
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let page = self.page(shell);
        let is_away = matches!(self.overlay, Overlay::Away);
        if !self.overlay.draw_closing_picture(canvas, &self.setup, shell) {
            self.draw_game(canvas, shell, if is_away || page.is_some() { 0 } else { ahead });
            if page.is_some() {
                panel::veil(canvas);
            }
        }
        if let Some(page) = page {
            self.cursor.draw(canvas, &page, self.overlay.page_area(&page, shell.page_surface()));
        } else if is_away {
            hud::toast(canvas, shell.say(menu::ANY_KEY), palette::BRIGHT);
        }
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, shell: &Shell) {
        if !self.overlay.draw_closing_picture(canvas, &self.setup, shell) {
            self.draw_game(canvas, shell, 0);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.mode.leave();
        self.save(shell);
    }

    fn result(&mut self) -> Option<Reply> {
        self.won_trial.take().map(Reply::new)
    }

    fn pace(&self, shell: &Shell) -> Pace {
        let assistant = &self.attempt.assistant;
        let is_assisted = assistant.is_waiting() || assistant.upcoming().is_some();
        match self.overlay {
            Overlay::None if is_assisted || self.mode.is_moving(&self.attempt, shell) => Pace::Full,
            Overlay::None => Pace::Flicker,
            Overlay::Results(ref results) if !results.is_due() => Pace::Full,
            _ => Pace::Rest,
        }
    }

    fn region(&self) -> Option<Region> {
        (!matches!(self.overlay, Overlay::Away)).then(|| self.mode.region(&self.attempt))
    }

    fn game(&self) -> Option<GameId> {
        Some(self.setup.game)
    }

    fn link(&self) -> Option<&str> {
        self.setup.link.as_ref().filter(|_| self.occasion == Occasion::Play)?.as_deref().ok()
    }

    fn has_ambience(&self) -> bool {
        matches!(self.overlay, Overlay::None)
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        matches!(self.overlay, Overlay::None)
            && (self.attempt.assistant.is_waiting() || self.mode.is_busy())
    }

    #[cfg(test)]
    fn page_text(&self, shell: &Shell) -> Option<String> {
        self.page(shell).map(|page| {
            format!("{} {:?} {:?} {}", page.heading, page.stars, page.facts, page.notes)
        })
    }
}
