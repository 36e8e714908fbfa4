//! The stone game as a session sees it. `commands` has its keys, and `clicks` its mouse.

use super::caption::caption;
use super::door_inset::DoorInset;
use super::hero::{Hero, World};
use super::hints::Hints;
use super::mouse::Mouse;
use super::par::Par;
use super::rejoin::Rejoin;
use super::route_picture::RoutePicture;
use super::surroundings::{StoneAttempt, Surroundings};
use super::viewer::{Subject, Viewer};
use super::{controls, save, score};
use crate::app::bindings::Action;
use crate::app::control::Control;
use crate::app::event::{Event, Grip};
use crate::app::input::Button;
use crate::app::pace::Ahead;
use crate::app::session::{Advice, Ending, Mode};
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos};
use crate::jobs::Unstarted;
use crate::raster::Canvas;
use crate::stone::format::read_moves;
use crate::stone::places::Region;
use crate::stone::{Move, Position, Rules};
use crate::store::{self, Store};
use crate::text::{Device, Language};
use crate::timeline::{Revised, Timeline};
use crate::view::{Marks, banner, hud};

pub(in crate::app) struct StoneMode {
    pub(super) around: Surroundings,
    pub(super) hero: Hero,
    pub(super) mouse: Mouse,
    pub(super) viewer: Viewer,
    pub(super) par: Par,
    pub(super) hints: Hints,
    pub(super) rejoin: Rejoin,
    /// Whether the game is saved and recorded, as a replay or a trial is not.
    pub(super) is_real: bool,
    /// How often a pin has been put in or taken out.
    pub(super) pin_changes: u64,
}

impl StoneMode {
    pub(super) fn new(
        around: Surroundings,
        timeline: &Timeline<Position>,
        is_real: bool,
        shell: &Shell,
    ) -> Self {
        let site = &around.site;
        StoneMode {
            hero: Hero::new(),
            mouse: Mouse::default(),
            viewer: Viewer::new(site, timeline.position().player()),
            par: Par::new(site.par, &site.level.board, &shell.jobs),
            hints: Hints::default(),
            rejoin: if is_real { Rejoin::new(timeline, shell) } else { Rejoin::default() },
            is_real,
            pin_changes: 0,
            around,
        }
    }

    pub(super) fn subject<'a>(&'a self, attempt: &'a StoneAttempt) -> Subject<'a> {
        Subject { position: attempt.position(), glide: &self.hero.glide, around: &self.around }
    }

    /// Makes the taps that are waiting, and then stops whatever moves the hero unprompted.
    pub(super) fn stand_still(&mut self, attempt: &mut StoneAttempt, shell: &mut Shell) {
        let world = &mut World { around: &mut self.around, attempt, shell };
        self.hero.catch_up(0, world);
        self.hero.interrupt(world);
    }
}

impl Mode for StoneMode {
    type Position = Position;

    // In a ruin, a hint is often only a way of asking for directions.
    const MARKS_ASKING: bool = false;

    fn handle(&mut self, event: Event, attempt: &mut StoneAttempt, shell: &mut Shell) -> bool {
        if self.viewer.map.is_some() {
            self.handle_map(event, attempt, shell);
            return event != Event::Blur;
        }
        match event {
            Event::Press(stroke) => return self.handle_key(stroke, attempt, shell),
            Event::Wheel(notches) => self.viewer.lens.zoom_by(notches, shell),
            _ if attempt.is_replay() => return false,
            Event::Pointer => self.mouse.is_pointing = true,
            Event::Down(Button::Left) => self.click(attempt, shell),
            Event::Up(Button::Left) => self.release(attempt, shell),
            Event::Down(_) => self.mouse.let_go(),
            Event::Paste(text) => match read_moves(text) {
                Ok(moves) if !moves.is_empty() => self.paste(moves, attempt, shell),
                _ => return false,
            },
            _ => return false,
        }
        true
    }

    fn grip(&self, pos: Pos, attempt: &StoneAttempt, shell: &Shell) -> Grip {
        let tile = self.viewer.camera(self.subject(attempt), shell, 0).tile_at(pos);
        let is_on_stone = attempt.position().stones().contains(tile) && !attempt.is_replay();
        match self.viewer.map {
            Some(_) => Grip::Drag,
            None if is_on_stone => Grip::SteerOrDrag,
            None => Grip::Steer,
        }
    }

    fn tick(&mut self, attempt: &mut StoneAttempt, shell: &mut Shell) {
        self.par.tick();
        self.around.adviser.long_search.tick(attempt, shell);
        self.around.effects.tick();
        if self.around.adviser.poll_verdict() {
            shell.play(Sound::Stuck);
        }
        if let Some(errand) = self.around.adviser.poll_errand() {
            self.run_errand(errand, attempt, shell);
        }
        let has_keys = self.viewer.map.is_none();
        self.hero.tick(has_keys, &mut World { around: &mut self.around, attempt, shell });
        self.around.finds.tick(attempt.position(), &self.around.site, shell);
        self.rejoin.tick(attempt, shell);
        DoorInset::tick(&mut self.around.door_inset);
        let is_passing = self.hero.is_travelling();
        let is_rushing = is_passing || attempt.assistant.is_showing();
        let subject =
            Subject { position: attempt.position(), glide: &self.hero.glide, around: &self.around };
        let in_view = self.viewer.tick(subject, is_rushing, is_passing, shell);
        self.around.look_at(in_view);
    }

    fn revised(&mut self, how: Revised<Move>, attempt: &StoneAttempt, shell: &mut Shell) {
        match how {
            Revised::Reset => self.rejoin.forget_solution(),
            _ => self.rejoin.note_line(&attempt.timeline),
        }
        self.hero.revised(&how);
        self.around.revised(&how, attempt, shell);
    }

    fn search(&self, attempt: &StoneAttempt) -> Option<Unstarted<Advice<Dir>>> {
        Some(self.hints.search(&self.around.site, attempt))
    }

    fn advised(&mut self, advice: &Advice<Dir>, attempt: &StoneAttempt, shell: &mut Shell) {
        self.hints.receive(advice, &mut self.around, attempt, shell);
    }

    fn draw(&self, attempt: &StoneAttempt, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let subject = self.subject(attempt);
        if let Some(map) = &self.viewer.map {
            return Viewer::draw_map(map, subject, canvas, shell);
        }
        let camera = self.viewer.camera(subject, shell, ahead);
        let pointed = camera.tile_at(shell.pointer);
        let is_on_floor =
            camera.area.contains(shell.pointer) && !subject.position.tile(pointed).is_solid();
        let chosen = self.mouse.chosen(&attempt.timeline);
        let marks = Marks {
            chosen: chosen.map(|drag| drag.stone()),
            reach: chosen.map_or(&[], |drag| drag.targets()),
            carried_to: self.mouse.carried_to(pointed, &attempt.timeline),
            cursor: (self.mouse.is_pointing && is_on_floor).then_some(pointed),
            ..self.around.adviser.marks()
        };
        let shows_card = self.around.finds.shows_card();
        let caption = caption(&self.around, attempt, self.viewer.lens.shows_all(shell), shell)
            .filter(|_| !shows_card);
        let covered = if shows_card {
            banner::card_height(camera.area)
        } else {
            caption.map_or(0, |(text, _)| hud::note_height(camera.area, text))
        };
        self.viewer.draw(subject, marks, covered, canvas, shell, ahead);
        self.around.finds.draw(canvas, shell);
        if let Some((text, font)) = caption {
            shell.spell(text, |text| hud::note(canvas, canvas.area(), text, font));
        }
    }

    fn region(&self, attempt: &StoneAttempt) -> Region {
        self.around.site.decor.region_at(attempt.position().player())
    }

    fn counters(&self, attempt: &StoneAttempt, language: Language, pairs: hud::Pairs) {
        score::counters(
            &self.around,
            &self.par,
            attempt,
            self.viewer.map.is_some(),
            language,
            pairs,
        );
    }

    fn controls(&self, attempt: &StoneAttempt) -> &'static [Control] {
        let variant = self.around.site.variant;
        let trouble = self.around.adviser.trouble_at(attempt.position().player());
        match self.viewer.map {
            Some(_) => controls::MAP,
            None if trouble.is_some() => variant.controls_when_stuck,
            None if self.around.chambers.current().is_some() && self.around.is_ruin() => {
                variant.controls_in_chamber
            }
            None => variant.controls,
        }
    }

    fn review_controls(&self, attempt: &StoneAttempt) -> Option<&'static [Control]> {
        match attempt.assistant.upcoming() {
            _ if self.viewer.map.is_some() => Some(controls::MAP),
            Some(_) if attempt.is_replay() => Some(controls::REPLAY),
            None if attempt.is_replay() => Some(controls::REPLAY_PAUSED),
            _ => (!attempt.assistant.is_showing()).then_some(controls::TIMELINE),
        }
    }

    fn has_use_for(&self, control: Control, shell: &Shell) -> bool {
        let around = &self.around;
        match control {
            // The timeline has buttons for these.
            Control::Bound(Action::ToStart)
            | Control::BoundAs(Action::StepBack | Action::Step, _) => false,
            Control::Bound(Action::ZoomIn | Action::ZoomOut) => shell.device != Device::Touch,
            Control::Bound(Action::Journal) => around.finds.journal.total > 0,
            Control::Bound(Action::ResetChamber) => around.is_ruin(),
            Control::Bound(Action::Reverse) => around.site.level.board.rules() == Rules::Classic,
            Control::Shifted(Action::Hint, _) => around.adviser.long_search.caption().is_some(),
            _ => true,
        }
    }

    fn is_moving(&self, attempt: &StoneAttempt, shell: &Shell) -> bool {
        self.hero.glide.is_moving()
            || self.hero.is_travelling()
            || self.around.effects.is_active()
            || self.around.finds.is_moving()
            || self.around.door_inset.as_ref().is_some_and(DoorInset::is_sliding)
            || self.around.adviser.is_busy()
            || self.rejoin.is_busy()
            || self.viewer.is_moving(self.subject(attempt), shell)
    }

    fn save(&self, attempt: &StoneAttempt, key: &store::Key, label: &str, store: &mut Store) {
        save::write(&self.around, attempt, key, label, store);
    }

    fn notes_revision(&self) -> u64 {
        self.pin_changes
    }

    fn ending(&self, attempt: &StoneAttempt, shell: &mut Shell) -> Ending {
        let mut ending = score::ending(&self.around, &self.par, attempt, shell);
        if self.around.is_ruin() && !self.viewer.lens.shows_all(shell) {
            let camera = self.viewer.camera(self.subject(attempt), shell, 0);
            ending.picture =
                Some(Box::new(RoutePicture::new(&self.around, attempt, camera, &shell.jobs)));
        }
        ending
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.around.adviser.is_busy() || self.par.is_busy() || self.rejoin.is_busy()
    }
}

#[cfg(test)]
impl StoneMode {
    pub(in crate::app) fn marks(&self) -> Marks<'_> {
        self.around.adviser.marks()
    }

    pub(in crate::app) fn explored(&self) -> &crate::stone::Explored {
        &self.around.explored
    }

    pub(in crate::app) fn minimap(
        &self,
        attempt: &StoneAttempt,
        shell: &Shell,
    ) -> Option<crate::grid::Rect> {
        self.viewer.minimap(self.subject(attempt), shell)
    }

    pub(in crate::app) fn shows_compass(&self, attempt: &StoneAttempt, shell: &Shell) -> bool {
        let camera = self.viewer.camera(self.subject(attempt), shell, 0);
        self.viewer.compass(self.subject(attempt), camera, 0, shell).is_some()
    }

    pub(in crate::app) fn caption(&self, attempt: &StoneAttempt, shell: &Shell) -> &str {
        caption(&self.around, attempt, false, shell).map_or("", |(text, _)| text)
    }

    /// The canvas pixel in the middle of `tile`.
    pub(in crate::app) fn pixel_of(
        &self,
        tile: crate::grid::Pos,
        attempt: &StoneAttempt,
        shell: &Shell,
    ) -> crate::grid::Pos {
        let camera = self.viewer.camera(self.subject(attempt), shell, 0);
        match &self.viewer.map {
            Some(map) => map.frame(shell).rect_of(tile).centre(),
            None => camera.to_canvas(crate::view::centre_of(tile)),
        }
    }
}
