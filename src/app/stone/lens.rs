//! Where the camera looks and how close, and the full map.

use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::input::Button;
use crate::app::shell::Shell;
use crate::art::TILE;
use crate::grid::{Pos, Rect, Size};
use crate::view::{Camera, MapFrame, MapScale, Zoom, hud};

/// How far the hero strays from the middle before the camera follows, in world pixels.
const SLACK: Pos = Pos::new(24, 12);
/// The pointer may slip this many pixels in a click before that counts as a drag.
const CLICK_SLIP: u32 = 4;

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

/// The full map, while it is open.
#[derive(Debug)]
pub(super) struct FullMap {
    map: Size,
    scale: MapScale,
    centre: Pos,
    /// Where the pointer and the centre were when the button went down, and whether it has moved.
    grip: Option<(Pos, Pos, bool)>,
}

impl FullMap {
    /// Shows the whole of a map if that can be read, and otherwise the part around the player.
    pub(super) fn new(map: Size, player: Pos, shell: &Shell) -> FullMap {
        let fitting = MapScale::fitting(map, hud::play_area(shell.screen));
        let middle = Pos::new(map.width as i32 / 2, map.height as i32 / 2);
        let (scale, centre) = if fitting >= MapScale::MINI {
            (fitting, middle)
        } else {
            (MapScale::READABLE, player)
        };
        FullMap { map, scale, centre, grip: None }
    }

    pub(super) fn frame(&self, shell: &Shell) -> MapFrame {
        MapFrame { area: hud::play_area(shell.screen), scale: self.scale, centre: self.centre }
    }

    /// Pans and zooms. Returns the tile that was clicked, if one was.
    pub(super) fn handle(&mut self, event: Event, shell: &Shell) -> Option<Pos> {
        let under_pointer = self.frame(shell).tile_at(shell.pointer);
        match event {
            Event::Wheel(notches) => {
                self.zoom(notches, shell);
                self.look_at(
                    self.centre + under_pointer - self.frame(shell).tile_at(shell.pointer),
                );
            }
            Event::Press(stroke) if stroke.action == Some(Action::ZoomIn) => self.zoom(1, shell),
            Event::Press(stroke) if stroke.action == Some(Action::ZoomOut) => self.zoom(-1, shell),
            Event::Down(_) if self.frame(shell).area.contains(shell.pointer) => {
                self.grip = Some((shell.pointer, self.centre, false));
            }
            Event::Pointer => {
                let (from, centre, has_moved) = self.grip.as_mut()?;
                *has_moved |= from.distance(shell.pointer) > CLICK_SLIP;
                let (pull, centre) = (*from - shell.pointer, *centre);
                if *has_moved {
                    self.look_at(
                        centre + Pos::new(self.scale.tiles(pull.x), self.scale.tiles(pull.y)),
                    );
                }
            }
            Event::Up(button) => {
                return self
                    .grip
                    .take()
                    .filter(|&(.., has_moved)| !has_moved && button == Button::Left)
                    .map(|_| under_pointer);
            }
            Event::Blur => self.grip = None,
            _ => {}
        }
        None
    }

    pub(super) fn tick(&mut self, shell: &Shell) {
        let pace = self.scale.tiles(4).max(1);
        for way in shell.keyboard.directions().map(|(dir, _)| dir.offset()) {
            self.look_at(self.centre + Pos::new(way.x * pace, way.y * pace));
        }
    }

    fn zoom(&mut self, steps: i32, shell: &Shell) {
        self.scale = self
            .scale
            .stepped(steps)
            .max(MapScale::fitting(self.map, self.frame(shell).area).min(MapScale::MINI));
    }

    fn look_at(&mut self, tile: Pos) {
        self.centre = Pos::new(
            tile.x.clamp(0, self.map.width as i32),
            tile.y.clamp(0, self.map.height as i32),
        );
    }
}
