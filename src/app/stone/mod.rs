//! The stone game on screen: ruins, Sokoban levels and the maze ladder.

mod adviser;
mod bookmark;
mod commands;
mod controls;
mod exchange;
mod glide;
pub(super) mod ladder;
mod lens;
mod mode;
pub(super) mod opening;
mod picture;
mod rating;
mod route;
pub(super) mod shelves;
mod steering;
mod walk;

use std::sync::Arc;

use adviser::Adviser;
pub(crate) use controls::STONE_HELP;
use glide::Glide;
use lens::{FullMap, Lens};
pub(crate) use opening::Opening;
use opening::Site;
use opening::generate;
use rating::Par;
pub(super) use rating::stars;
use route::Route;
use steering::Steering;

use super::library::Origin;
use super::session::Tally;
use super::shell::Shell;
use crate::grid::{Dir, Pos, Rect};
use crate::stone::guide::Drag;
use crate::stone::{Explored, Game, Rules, Tile};
use crate::view::{Effects, centre_of, hud};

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
        let last = self.game.moves().next_back();
        let before = self.game.position();
        let steps = before.steps();
        let pushes = before.pushes();
        let player = before.player();
        if !edit(&mut self.game) {
            return false;
        }
        let position = self.game.position();
        let newest = self.game.moves().next_back();
        self.glide.take_landing();
        self.glide.stop();
        match (last, newest) {
            (Some(undone), _)
                if position.steps() + 1 == steps
                    && position.player().step(undone.dir) == player =>
            {
                self.glide.reverse(undone);
            }
            (_, Some(redone))
                if position.steps() == steps + 1
                    && player.step(redone.dir) == position.player() =>
            {
                self.glide.begin(redone);
            }
            _ => {}
        }
        let stones_moved = position.pushes() != pushes;
        let was_stuck = self.adviser.is_stuck();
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
            self.explored.see(in_view);
        }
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
