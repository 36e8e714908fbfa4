//! Where the camera looks, and how close.

use crate::app::shell::Shell;
use crate::art::TILE;
use crate::grid::{Pos, Rect, Size};
use crate::view::{Camera, Zoom, hud};

/// How far the hero strays from the middle before the camera follows, in world pixels.
const SLACK: Pos = Pos::new(24, 12);

#[derive(Debug)]
pub(super) struct Lens {
    pub(super) map: Size,
    /// A puzzle or a small maze is better seen whole at half size than in part.
    pub(super) prefers_whole: bool,
    /// Canvas rows at the bottom that a line of text covers.
    pub(super) covered: i32,
    pub(super) focus: Pos,
    /// Set with the wheel, for this game only.
    pub(super) zoom: Option<Zoom>,
}

impl Lens {
    fn room(&self, shell: &Shell) -> Rect {
        let area = hud::play_area(shell.screen);
        Rect { height: area.height - self.covered, ..area }
    }

    pub(super) fn zoom(&self, shell: &Shell) -> Zoom {
        let fitting = || {
            Zoom::fitting(self.map, self.room(shell))
                .filter(|&zoom| zoom > Zoom::HALF || self.prefers_whole)
        };
        match (self.zoom, shell.settings().zoom) {
            (Some(zoom), _) => zoom,
            (None, 0) => fitting().unwrap_or(Zoom::ONE),
            (None, factor) => Zoom::times(factor),
        }
    }

    pub(super) fn shows_all(&self, shell: &Shell) -> bool {
        self.zoom(shell).fits(self.map, hud::play_area(shell.screen))
    }

    /// Keeps up with a walking hero exactly, and closes a longer gap over a few ticks.
    pub(super) fn follow(&mut self, hero: Pos, is_instant: bool) {
        let gap = self.target(hero) - self.focus;
        let is_near = gap.distance(Pos::default()) <= TILE as u32;
        let is_out_of_sight = gap.distance(Pos::default()) > 40 * TILE as u32;
        self.focus = self.focus
            + if is_near || is_out_of_sight || is_instant {
                gap
            } else {
                Pos::new(gap.x / 4, gap.y / 4)
            };
    }

    pub(super) fn is_settled(&self, hero: Pos) -> bool {
        self.target(hero) == self.focus
    }

    fn target(&self, hero: Pos) -> Pos {
        Pos::new(
            self.focus.x.clamp(hero.x - SLACK.x, hero.x + SLACK.x),
            self.focus.y.clamp(hero.y - SLACK.y, hero.y + SLACK.y),
        )
    }

    /// The camera for a hero at this world pixel, who may have gone on since the last tick.
    pub(super) fn camera(&self, hero: Pos, shell: &Shell) -> Camera {
        let area = hud::play_area(shell.screen);
        let zoom = self.zoom(shell);
        let target = self.target(hero);
        let focus = if target.distance(self.focus) <= TILE as u32 { target } else { self.focus };
        let camera = Camera::following(area, zoom, self.map, focus);
        let lift = if zoom.fits(self.map, self.room(shell)) {
            self.covered * TILE / zoom.tile() / 2
        } else {
            0
        };
        Camera::centred(area, zoom, camera.focus() + Pos::new(0, lift))
    }
}
