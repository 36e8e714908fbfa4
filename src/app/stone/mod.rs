//! The stone game on screen: ruins, Sokoban levels and the maze ladder.

mod adviser;
mod commands;
mod controls;
mod glide;
mod ladder;
mod lens;
mod opening;
mod picture;
mod rating;
mod route;
mod steering;
mod walk;

use std::sync::Arc;

pub(crate) use controls::STONE_HELP;
pub(super) use ladder::LADDER;
pub(crate) use opening::{Opening, Origin, generate};
pub(super) use rating::stars;

use super::games;
use super::library::{self, ShelfId};
use super::screen::{Ahead, Event, Pace};
use super::screens::LevelSelect;
use super::session::{Control, Ending, Help, Mode, Phase, Revision, Tally};
use super::shell::Shell;
use crate::grid::{Dir, Pos};
use crate::raster::{Canvas, Rect};
use crate::stone::generate::Recipe;
use crate::stone::guide::Drag;
use crate::stone::{Explored, Game, Rules, Tile};
use crate::store::{Key, Record, Store};
use crate::text::{Language, Name, Text, menu, play};
use crate::view::{Effects, centre_of, hud};
use adviser::Adviser;
use glide::Glide;
use lens::{FullMap, Lens};
use opening::{Progress, Site};
use rating::Par;
use route::Route;
use steering::Steering;

pub(crate) static STONE: games::Game = games::Game {
    name: "stone",
    title: play::STONE_GAME,
    open: |shell| library::play(&ShelfId::Campaign, first_unwon(shell), shell),
    choose: Some((menu::LEVELS, |shell| {
        let (shelf, number) = shell
            .library
            .last_played
            .clone()
            .unwrap_or_else(|| (ShelfId::Campaign, first_unwon(shell)));
        shell.push(LevelSelect::new(shelf, number));
    })),
    resume: opening::resume,
    watch: |replay, shell| opening::watch(replay, Origin::Generated, shell),
};

/// The number of the first campaign level that has no record.
fn first_unwon(shell: &mut Shell) -> usize {
    let Ok(campaign) = shell.library.get(&ShelfId::Campaign) else { return 1 };
    let is_won = |level: &crate::stone::Level| {
        shell.store.leaderboard(&Key::new(STONE.name, level.board.hash())).is_some()
    };
    campaign
        .entries()
        .find(|entry| !entry.level.as_ref().is_ok_and(is_won))
        .map_or(1, |entry| entry.number)
}

pub(super) struct StoneMode {
    site: Arc<Site>,
    game: Game,
    explored: Explored,
    tally: Tally,
    revision: u64,
    par: Par,
    is_replay: bool,

    steering: Steering,
    route: Route,
    adviser: Adviser,
    /// The stone chosen with the mouse.
    drag: Option<Drag>,
    /// Whether the mouse was used since the last key.
    is_pointing: bool,

    glide: Glide,
    effects: Effects,
    lens: Lens,
    map: Option<FullMap>,
    /// The tiles that were last marked as seen.
    in_view: Rect,
    next_door: Option<Pos>,
    ticks: u32,
}

impl StoneMode {
    fn new(site: Arc<Site>, explored: Explored, game: Game, tally: Tally) -> StoneMode {
        let lens = Lens {
            map: site.level.board.size(),
            prefers_whole: site.level.board.rules() == Rules::Classic
                || site.origin == Origin::Ladder,
            covered: if site.level.text.is_some() { hud::NOTE_HEIGHT } else { 0 },
            focus: centre_of(game.position().player()),
            zoom: None,
        };
        let mut mode = StoneMode {
            par: Par::of(&site),
            site,
            game,
            explored,
            tally,
            revision: 0,
            is_replay: false,
            steering: Steering::new(),
            route: Route::new(),
            adviser: Adviser::default(),
            drag: None,
            is_pointing: false,
            glide: Glide::new(),
            effects: Effects::default(),
            lens,
            map: None,
            in_view: Rect::default(),
            next_door: None,
            ticks: 0,
        };
        mode.changed(true);
        mode
    }

    fn replaying(mut self, moves: Vec<Dir>) -> StoneMode {
        self.is_replay = true;
        self.game.reserve(moves.len());
        self.route.show(moves, false);
        self
    }

    /// Takes note of any change of position.
    fn changed(&mut self, affects_doors: bool) {
        self.revision += 1;
        self.drag = None;
        if affects_doors {
            let position = self.game.position();
            let is_behind = |&door: &Pos| {
                position.tile(door) == Tile::Gate
                    && position.is_free(door)
                    && self.explored.trodden().contains(door)
            };
            self.next_door =
                self.site.decor.scenery.doors().iter().copied().find(|door| !is_behind(door));
        }
    }

    /// Changes the history by `edit`, and brings all else in line. Says whether anything changed.
    fn rewrite(&mut self, shell: &mut Shell, edit: impl FnOnce(&mut Game) -> bool) -> bool {
        self.catch_up(0, shell);
        self.interrupt();
        let (last, before) = (self.game.moves().next_back(), self.game.position());
        let (steps, pushes, player) = (before.steps(), before.pushes(), before.player());
        if !edit(&mut self.game) {
            return false;
        }
        let (position, newest) = (self.game.position(), self.game.moves().next_back());
        self.glide.take_landing();
        self.glide.stop();
        match (last, newest) {
            (Some(undone), _)
                if position.steps() + 1 == steps
                    && position.player().step(undone.dir) == player =>
            {
                self.glide.reverse(undone)
            }
            (_, Some(redone))
                if position.steps() == steps + 1
                    && player.step(redone.dir) == position.player() =>
            {
                self.glide.begin(redone)
            }
            _ => {}
        }
        let (stones_moved, was_stuck) = (position.pushes() != pushes, self.adviser.is_stuck());
        self.adviser.forget(stones_moved);
        self.adviser.retrace(position.player());
        if stones_moved
            && (was_stuck || position.pushes() > pushes)
            && shell.settings().stuck_warnings
        {
            self.adviser.judge_last_push(&self.site, &self.game);
        }
        self.explored.tread(position);
        self.changed(true);
        true
    }

    /// Moves the camera, and marks what it shows as seen.
    fn look(&mut self, shell: &Shell) {
        let is_rushing = self.route.purpose.is_some() || shell.settings().reduced_motion;
        self.lens.follow(self.glide.pose(self.game.position().player(), 0).centre(), is_rushing);
        let in_view = self.camera(shell, 0).tiles();
        if std::mem::replace(&mut self.in_view, in_view) != in_view {
            self.explored.see(in_view.columns(), in_view.rows());
        }
    }

    /// The next level of its collection that is not broken.
    fn next_on_shelf(&self, shell: &mut Shell) -> Option<(ShelfId, usize)> {
        let Origin::Shelf { shelf, number } = &self.site.origin else { return None };
        let collection = shell.library.get(shelf).ok()?;
        let is_sound =
            |&number: &usize| collection.entry(number).is_some_and(|entry| entry.level.is_ok());
        Some((shelf.clone(), (number.saturating_add(1)..=collection.count()).find(is_sound)?))
    }
}

impl Mode for StoneMode {
    fn game(&self) -> &'static games::Game {
        self.site.origin.game()
    }

    fn key(&self) -> Key {
        self.site.key()
    }

    fn name(&self) -> &Name {
        &self.site.name
    }

    fn phase(&self) -> Phase {
        match self.game.position() {
            position if position.is_won() => Phase::Over,
            position if position.steps() == 0 => Phase::Ready,
            _ => Phase::Playing,
        }
    }

    fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) -> bool {
        self.handle_event(event, shell)
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.ticks = self.ticks.wrapping_add(1);
        self.map.iter_mut().for_each(|map| map.tick(shell));
        self.par.tick();
        self.effects.tick();
        self.tick_adviser(shell);
        self.tick_walk(shell);
        self.look(shell);
    }

    fn revise(&mut self, revision: Revision, shell: &mut Shell) -> bool {
        !self.is_replay
            && self.rewrite(shell, |game| match revision {
                Revision::Undo => game.undo(),
                Revision::UndoFurther => game.undo_push(),
                Revision::Redo => game.redo(),
                Revision::Reset => game.reset(),
            })
    }

    fn save(&self, store: &mut Store, label: &str) {
        let (origin, history, explored) =
            (self.site.origin.clone(), self.game.history().clone(), self.explored.clone());
        Progress { origin, history, explored, tally: self.tally }.save(&self.site, store, label);
    }

    fn ending(&mut self, shell: &mut Shell) -> Ending {
        let position = self.game.position();
        let (steps, pushes) = (u64::from(position.steps()), u64::from(position.pushes()));
        let record = Record {
            steps: Some(steps),
            pushes: Some(pushes).filter(|_| self.site.origin != Origin::Ladder),
            ms: Some(self.tally.ms()),
            stars: Some(self.par.stars(position)),
            ..Record::default()
        };
        Ending {
            heading: if position.board().rules() == Rules::Stone {
                play::ESCAPED
            } else {
                play::SOLVED
            },
            record,
            replay: self.site.replay(&self.game),
            par: self.par.known(),
            next: match self.site.origin {
                Origin::Generated => Some(play::NEXT_RUIN),
                Origin::Ladder => Some(play::BIGGER_MAZE),
                _ => self.next_on_shelf(shell).map(|_| menu::NEXT),
            },
            report: Some(format!("won steps {steps} pushes {pushes}")),
        }
    }

    fn next(&mut self, shell: &mut Shell) {
        match (&self.site.origin, self.site.recipe) {
            (Origin::Ladder, Some(recipe)) => ladder::climb(ladder::rung_after(recipe.size), shell),
            (Origin::Generated, Some(recipe)) => generate(
                Recipe { seed: Recipe::short_seed(shell.entropy()), ..recipe },
                Origin::Generated,
                shell,
            ),
            _ => self
                .next_on_shelf(shell)
                .into_iter()
                .for_each(|(shelf, number)| library::play(&shelf, number, shell)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        self.draw_picture(canvas, shell, ahead);
    }

    fn counters(&self, language: Language, pairs: hud::Pairs) {
        self.list_counters(language, pairs);
    }

    fn controls(&self) -> &'static [Control] {
        match self.route.playback() {
            _ if self.map.is_some() => controls::MAP,
            Some(playback) => playback.controls(),
            None if self.adviser.is_stuck() => controls::STUCK,
            None if self.site.origin == Origin::Ladder => controls::LADDER,
            None => controls::PLAY,
        }
    }

    fn help(&self) -> Help {
        match self.site.level.board.rules() {
            Rules::Classic => controls::CLASSIC_HELP,
            Rules::Stone if self.site.origin == Origin::Ladder => controls::LADDER_HELP,
            Rules::Stone => controls::STONE_HELP,
        }
    }

    fn pace(&self, shell: &Shell) -> Pace {
        let hero = self.glide.pose(self.game.position().player(), 0).centre();
        let is_led = self.route.purpose.is_some()
            && !self.route.playback().is_some_and(|playback| {
                playback.is_still() || self.is_replay && self.route.is_empty()
            });
        let is_moving =
            self.glide.is_moving() || self.effects.is_active() || !self.lens.is_settled(hero);
        let is_unseen = self.in_view != self.camera(shell, 0).tiles();
        if is_moving || is_led || is_unseen || self.adviser.is_busy() {
            Pace::Full
        } else {
            Pace::Flicker
        }
    }

    fn details(&self, language: Language) -> String {
        let level = &self.site.level;
        let lines = [
            level.author.as_ref().map(|author| {
                play::BY.with(language, &[&author.chars().take(40).collect::<String>()]).to_string()
            }),
            self.site.recipe.map(|recipe| {
                play::SEED_AND_CODE.with(language, &[&recipe.seed, &recipe]).to_string()
            }),
            Some(play::HASH.with(language, &[&level.board.hash()]).to_string()),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn extras(&self) -> Vec<Text> {
        self.extra_list()
    }

    fn run_extra(&mut self, extra: Text, shell: &mut Shell) {
        self.extra(extra, shell);
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.adviser.is_busy() || self.par.is_busy()
    }
}

#[cfg(test)]
impl StoneMode {
    pub(super) fn stones(&self) -> &Game {
        &self.game
    }

    pub(super) fn marks(&self) -> crate::view::Marks<'_> {
        self.adviser.marks()
    }

    pub(super) fn explored(&self) -> &Explored {
        &self.explored
    }

    pub(super) fn ms(&self) -> u64 {
        self.tally.ms()
    }

    /// The canvas pixel in the middle of `tile`.
    pub(super) fn pixel_of(&self, tile: Pos, shell: &Shell) -> Pos {
        self.map.as_ref().map_or_else(
            || self.camera(shell, 0).to_canvas(centre_of(tile)),
            |map| map.frame(shell).rect_of(tile).centre(),
        )
    }
}
