//! What the player sees of a stone game: the camera's picture, or the full map.

use super::full_map::FullMap;
use super::glide::Glide;
use super::lens::Lens;
use super::site::Site;
use super::surroundings::Surroundings;
use crate::app::pace::Ahead;
use crate::app::shell::Shell;
use crate::grid::{Pos, Rect};
use crate::raster::Canvas;
use crate::stone::Position;
use crate::view::{Camera, Effects, Map, Marks, Ruin, Stage, centre_of, hud};

const MINIMAP: Rect = Rect::new(0, 0, 86, 50);

pub(super) struct Viewer {
    pub(super) lens: Lens,
    pub(super) map: Option<FullMap>,
    /// The tiles that were last marked as seen.
    in_view: Rect,
    ticks: u32,
}

/// What there is to be seen.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub(super) position: &'a Position,
    pub(super) glide: &'a Glide,
    pub(super) around: &'a Surroundings,
}

impl Subject<'_> {
    /// The world pixel in the middle of the hero.
    pub(super) fn focus(self, ahead: Ahead) -> Pos {
        self.glide.pose(self.position.player(), ahead).centre()
    }
}

impl Viewer {
    pub(super) fn new(site: &Site, player: Pos) -> Viewer {
        let lens = Lens {
            map: site.level.board.size(),
            prefers_whole: site.variant.prefers_whole,
            covered: if site.level.text.is_some() { hud::NOTE_HEIGHT } else { 0 },
            focus: centre_of(player),
            zoom: None,
        };
        Viewer { lens, map: None, in_view: Rect::default(), ticks: 0 }
    }

    pub(super) fn zoom(&mut self, steps: i32, shell: &Shell) {
        self.lens.zoom = Some(self.lens.zoom(shell).stepped(steps));
    }

    pub(super) fn camera(&self, subject: Subject, shell: &Shell, ahead: Ahead) -> Camera {
        self.lens.camera(subject.focus(ahead), shell)
    }

    /// Moves the camera after a hero at the world pixel `focus`. Gives the tiles in view, if they
    /// have changed.
    pub(super) fn tick(&mut self, focus: Pos, is_rushing: bool, shell: &Shell) -> Option<Rect> {
        self.ticks = self.ticks.wrapping_add(1);
        if let Some(map) = &mut self.map {
            map.tick(shell);
        }
        self.lens.follow(focus, is_rushing || shell.settings().reduced_motion);
        let in_view = self.lens.camera(focus, shell).tiles();
        (std::mem::replace(&mut self.in_view, in_view) != in_view).then_some(in_view)
    }

    pub(super) fn is_moving(&self, subject: Subject, shell: &Shell) -> bool {
        !self.lens.is_settled(subject.focus(0))
            || self.in_view != self.camera(subject, shell, 0).tiles()
    }

    /// Where the minimap is, if the level needs one. It makes way for the hero.
    pub(super) fn minimap(&self, subject: Subject, shell: &Shell) -> Option<Rect> {
        let area = hud::play_area(shell.screen);
        let upper = MINIMAP.moved(area.right() - MINIMAP.width - 6, area.y + 6);
        let hero = self.camera(subject, shell, 0).to_canvas(centre_of(subject.position.player()));
        let is_in_the_way = upper.inset(-40, -40).contains(hero);
        let place = if is_in_the_way { Rect { x: area.x + 6, ..upper } } else { upper };
        (!self.lens.shows_all(shell) && area.width >= 3 * MINIMAP.width).then_some(place)
    }

    pub(super) fn draw(
        &self,
        subject: Subject,
        marks: Marks,
        canvas: &mut Canvas,
        shell: &Shell,
        ahead: Ahead,
    ) {
        let Subject { position, glide, around } = subject;
        let (decor, explored) = (&around.site.decor, &around.explored);
        let map = Map { position, decor, explored };
        // Among districts the goal is the exit, and a rune would be taken for some nearer gate's.
        let rune =
            |pos| decor.district_map().is_none().then(|| decor.rune(pos, position.tile(pos)));
        let goal = around.next_goal(position).map(|pos| (pos, rune(pos)));
        if let Some(full) = &self.map {
            let frame = full.frame(shell);
            map.draw(canvas, frame);
            if let Some((goal, rune)) = goal {
                let target = frame.rect_of(goal).centre();
                hud::badge(canvas, target, rune);
                hud::compass(canvas, frame.area, target, rune);
            }
            return;
        }
        let camera = self.camera(subject, shell, ahead);
        let hero = glide.pose(position.player(), ahead);
        let sliding = glide.sliding(position.player(), ahead);
        let effects = if shell.settings().reduced_motion { Effects::NONE } else { &around.effects };
        let ruin = Ruin { position, decor, explored, effects, hero, sliding, marks };
        Stage::render(canvas, camera, shell.flicker(self.ticks), |stage| ruin.draw(stage));

        if let Some(area) = self.minimap(subject, shell) {
            if let Some((goal, rune)) = goal {
                hud::compass(canvas, camera.area, camera.to_canvas(centre_of(goal)), rune);
            }
            map.draw_mini(canvas, area);
        }
    }
}
