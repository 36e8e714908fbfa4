//! The map that fills the screen.

use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::input::Button;
use crate::app::shell::Shell;
use crate::grid::{Pos, Size};
use crate::view::{MapFrame, MapScale, hud};

/// The pointer may slip this many pixels in a click before that counts as a drag.
const CLICK_SLIP: u32 = 4;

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
