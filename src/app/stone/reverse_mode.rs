//! Reverse play on screen. It is a session of its own, over that of the forward game.

use std::collections::VecDeque;
use std::sync::Arc;

use super::glide::Glide;
use super::lens::Lens;
use super::par::Par;
use super::reverse_save::{self, ReverseSave};
use super::site::Site;
use super::{controls, score};
use crate::app::bindings::Action;
use crate::app::control::Control;
use crate::app::event::{Event, Grip};
use crate::app::input::{Button, Key};
use crate::app::keyboard::Stroke;
use crate::app::pace::Ahead;
use crate::app::session::{Attempt, Ending, Mode, Session, Setup};
use crate::app::shell::Shell;
use crate::app::tally::Tally;
use crate::art::sound::Sound;
use crate::grid::{Dir, PathFinder, Pos};
use crate::jobs::{self, Job};
use crate::raster::{Canvas, Colour};
use crate::stone::places::Region;
use crate::stone::reverse::{PullRoutes, ReverseMove, ReversePosition, ReverseStep};
use crate::stone::{Explored, Position};
use crate::store::{self, Measure, Store};
use crate::text::{Language, Name, menu, review};
use crate::timeline::{Playable, Revised, Timeline};
use crate::view::{Camera, Marks, Ruin, centre_of, hud, palette};

/// In pixels a tick. A held key repeats every five ticks.
const SPEED: i32 = 4;
/// A cold light tells the reverse game from the forward one at a glance.
const MOONLIGHT: (Colour, u32) = (Colour(0x3050c0), 36);

type ReverseAttempt = Attempt<ReversePosition>;

pub(in crate::app) struct ReverseMode {
    site: Arc<Site>,
    par: Par,
    forward_tally: Tally,
    explored: Explored,
    lens: Lens,
    glide: Glide,
    /// What is left of a trip or a drag, each move with whether it joins the one before.
    trip: VecDeque<(ReverseMove, bool)>,
    choosing: Option<Job<PullRoutes>>,
    chosen: Option<PullRoutes>,
    is_dragging: bool,
    /// Which of the starts Tab chose last.
    start: usize,
    ticks: u32,
}

impl ReverseMode {
    /// Puts `game` on screen. `forward_tally` is that of the forward game, whose help counts here.
    pub(super) fn open(
        site: Arc<Site>,
        game: Timeline<ReversePosition>,
        par: Option<(Measure, u64)>,
        forward_tally: Tally,
        shell: &mut Shell,
    ) {
        let name = site.name();
        let name = Name::new(|language| {
            review::REVERSE_OF.with(language, &[&name.get(language)]).to_string()
        });
        let setup = Setup::new(site.variant.game, site.key(), name, controls::REVERSE_HELP);
        let mode = ReverseMode {
            par: Par::new(par, &site.level.board, &shell.jobs),
            forward_tally,
            explored: Explored::new(site.level.board.size()),
            lens: Lens::new(&site, centre_of(game.position().position().player()), true),
            glide: Glide::new(),
            trip: VecDeque::new(),
            choosing: None,
            chosen: None,
            is_dragging: false,
            start: 0,
            ticks: 0,
            site,
        };
        shell.push(Session::new(mode, Attempt::new(game, Tally::default()), setup));
    }

    fn camera(&self, position: &Position, shell: &Shell, ahead: Ahead) -> Camera {
        self.lens.camera(self.glide.pose(position.player(), ahead).centre(), shell)
    }

    /// Says whether the move is legal.
    fn make(
        &mut self,
        wanted: ReverseMove,
        is_joined: bool,
        attempt: &mut ReverseAttempt,
        shell: &mut Shell,
    ) -> bool {
        let Some(made) = attempt.timeline.extend(wanted, is_joined) else { return false };
        self.let_go();
        self.show(made, true);
        let position = attempt.position();
        shell.play(match ReversePosition::is_milestone(&made) {
            true if position.is_over() => Sound::Win,
            true => Sound::Grind,
            false => Sound::Step,
        });
        true
    }

    /// A pull looks like a push that is undone, and a walk like any other.
    fn show(&mut self, made: ReverseStep, is_done: bool) {
        self.glide.stop();
        let Some(mut shown) = made.undone_by() else { return };
        if !shown.is_push() {
            shown.dir = shown.dir.opposite();
        }
        if shown.is_push() == is_done { self.glide.reverse(shown) } else { self.glide.begin(shown) }
    }

    fn let_go(&mut self) {
        (self.choosing, self.chosen, self.is_dragging) = Default::default();
    }

    fn handle_key(
        &mut self,
        stroke: Stroke,
        attempt: &mut ReverseAttempt,
        shell: &mut Shell,
    ) -> bool {
        match stroke.action {
            Some(Action::Move(dir)) => self.step(dir, stroke, attempt, shell),
            Some(Action::ZoomIn) => self.lens.zoom_by(1, shell),
            Some(Action::ZoomOut) => self.lens.zoom_by(-1, shell),
            _ if stroke.is_repeat => return false,
            Some(Action::Reverse) => shell.pop(),
            Some(Action::Hint | Action::AutoPlay) => shell.refuse(review::NO_REVERSE_HINTS),
            _ if stroke.key == Key::Escape && self.chosen.is_some() => self.let_go(),
            _ if stroke.key == Key::Tab => {
                let starts = attempt.position().starts();
                self.start = (self.start + 1) % starts.len();
                let jump = ReverseMove::Jump(starts[self.start]);
                if !self.make(jump, false, attempt, shell)
                    && attempt.position().position().pushes() > 0
                {
                    shell.refuse(review::STARTED_ALREADY);
                }
            }
            _ => return false,
        }
        true
    }

    fn step(&mut self, dir: Dir, stroke: Stroke, attempt: &mut ReverseAttempt, shell: &mut Shell) {
        self.trip.clear();
        let wanted = attempt.position().step_towards(dir, stroke.shift);
        if !self.make(wanted, false, attempt, shell) && !stroke.is_repeat {
            self.glide.face(dir, false);
            shell.play(Sound::Bump);
        }
    }

    fn click(&mut self, tile: Pos, attempt: &mut ReverseAttempt, shell: &mut Shell) {
        let (position, chosen) = (attempt.position().position(), self.chosen.take());
        self.trip.clear();
        if let Some(moves) = chosen.as_ref().and_then(|routes| routes.moves_to(tile)) {
            self.travel(moves);
        } else if position.stones().contains(tile) {
            let position = position.clone();
            self.is_dragging = chosen.is_none_or(|routes| routes.stone() != tile);
            self.choosing = self
                .is_dragging
                .then(|| shell.jobs.start(jobs::prepare(move || PullRoutes::new(&position, tile))));
        } else if chosen.is_some() {
            shell.refuse(review::CANNOT_PULL);
        } else if let Some(walk) =
            PathFinder::default().walk(position.blocked(), position.player(), |pos| pos == tile)
        {
            self.travel(walk.into_iter().map(ReverseMove::Walk).collect());
        } else if !self.make(ReverseMove::Jump(tile), false, attempt, shell) {
            shell.refuse(review::CANNOT_WALK);
        }
    }

    fn travel(&mut self, moves: Vec<ReverseMove>) {
        self.trip =
            moves.into_iter().enumerate().map(|(index, wanted)| (wanted, index > 0)).collect();
    }
}

impl Mode for ReverseMode {
    type Position = ReversePosition;

    fn handle(&mut self, event: Event, attempt: &mut ReverseAttempt, shell: &mut Shell) -> bool {
        let camera = self.camera(attempt.position().position(), shell, 0);
        let tile = camera.tile_at(shell.pointer);
        match event {
            Event::Press(stroke) => return self.handle_key(stroke, attempt, shell),
            Event::Wheel(notches) => self.lens.zoom_by(notches, shell),
            Event::Down(Button::Left) if camera.area.contains(shell.pointer) => {
                self.click(tile, attempt, shell)
            }
            Event::Down(_) => self.let_go(),
            Event::Up(Button::Left) if std::mem::take(&mut self.is_dragging) => {
                if let Some(moves) = self.chosen.as_ref().and_then(|routes| routes.moves_to(tile)) {
                    self.travel(moves);
                }
            }
            _ => return false,
        }
        true
    }

    fn grip(&self, pos: Pos, attempt: &ReverseAttempt, shell: &Shell) -> Grip {
        let position = attempt.position().position();
        let tile = self.camera(position, shell, 0).tile_at(pos);
        if position.stones().contains(tile) { Grip::SteerOrDrag } else { Grip::Steer }
    }

    fn tick(&mut self, attempt: &mut ReverseAttempt, shell: &mut Shell) {
        self.ticks = self.ticks.wrapping_add(1);
        self.par.tick();
        self.chosen = Job::poll(&mut self.choosing).or(self.chosen.take());
        self.glide.advance(if self.trip.is_empty() { SPEED } else { 2 * SPEED });
        if !self.glide.is_moving() {
            self.glide.stop();
            if let Some((wanted, is_joined)) =
                self.trip.pop_front().filter(|_| !attempt.position().is_over())
            {
                self.make(wanted, is_joined, attempt, shell);
            }
        }
        let hero = self.glide.pose(attempt.position().position().player(), 0).centre();
        self.lens.follow(hero, shell.settings().reduced_motion);
    }

    fn revised(&mut self, how: Revised<ReverseStep>, _: &ReverseAttempt, _: &mut Shell) {
        self.trip.clear();
        self.let_go();
        match how {
            Revised::Undone(made) => self.show(made, false),
            Revised::Redone(made) => self.show(made, true),
            Revised::Jumped | Revised::Reset => self.glide.stop(),
        }
    }

    fn draw(&self, attempt: &ReverseAttempt, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let (position, forward) = (attempt.position().position(), attempt.position().forward());
        let camera = self.camera(position, shell, ahead);
        let reach = self.chosen.as_ref().map_or(&[][..], PullRoutes::targets);
        let pointed = camera.tile_at(shell.pointer);
        let ruin = Ruin {
            hero: self.glide.pose(position.player(), ahead),
            sliding: self.glide.sliding(position.player(), ahead),
            marks: Marks {
                outlines: forward.boxes(),
                chosen: self.chosen.as_ref().map(PullRoutes::stone),
                reach,
                carried_to: (self.is_dragging && reach.binary_search(&pointed).is_ok())
                    .then_some(pointed),
                ..Marks::default()
            },
            ..Ruin::still(position, &self.site.decor, &self.explored)
        };
        ruin.render(canvas, camera, shell.flicker(self.ticks), shell.settings().light_all, |_| {});
        canvas.tint(camera.area, MOONLIGHT.0, MOONLIGHT.1);
        let is_shut_out = position.pushes() > 0
            && !attempt.position().is_over()
            && forward.has_boxes_of(position);
        let (text, font) = match is_shut_out {
            true => (review::OUTLINE_CUT_OFF, palette::BRIGHT),
            false => (review::REVERSE_LINE, palette::PLAIN),
        };
        hud::note(canvas, canvas.area(), shell.say(text), font);
    }

    fn region(&self, attempt: &ReverseAttempt) -> Region {
        self.site.decor.region_at(attempt.position().position().player())
    }

    fn counters(&self, attempt: &ReverseAttempt, language: Language, pairs: hud::Pairs) {
        let position = attempt.position().position();
        pairs(&menu::STEPS.get(language), &position.steps());
        pairs(&review::PULLS.get(language), &position.pushes());
    }

    fn controls(&self, attempt: &ReverseAttempt) -> &'static [Control] {
        let position = attempt.position();
        let may_jump = position.position().pushes() == 0 && position.starts().len() > 1;
        if may_jump { controls::REVERSE_AT_START } else { controls::REVERSE }
    }

    fn is_moving(&self, attempt: &ReverseAttempt, _: &Shell) -> bool {
        let hero = centre_of(attempt.position().position().player());
        self.glide.is_moving()
            || !self.trip.is_empty()
            || self.choosing.is_some()
            || !self.lens.is_settled(hero)
    }

    fn save(&self, attempt: &ReverseAttempt, _: &store::Key, label: &str, store: &mut Store) {
        let history = attempt.timeline.history().clone();
        store.save(&reverse_save::key(&self.site.level.board), label, ReverseSave { history });
    }

    fn ending(&self, attempt: &ReverseAttempt, shell: &mut Shell) -> Ending {
        let board = &self.site.level.board;
        let mut game = Timeline::new(Position::new(Arc::clone(board)));
        // The two halves may cover every goal before their end, which wins there.
        let solution = attempt.timeline.solution().unwrap_or_default();
        solution.into_iter().map_while(|dir| game.play(dir)).for_each(drop);
        shell.store.remove_save(&reverse_save::key(board));
        let joined = Attempt::new(game, Tally::untimed(self.forward_tally.is_hinted));
        score::win(&self.site, &self.par, &joined, shell)
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.choosing.is_some() || !self.trip.is_empty() || self.par.is_busy()
    }
}
