//! A walled court with a maze around it, in which a smaller game is played.

use std::fmt::Display;

use crate::art::{Atlas, TILE, Theme};
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::raster::{Canvas, LINE_HEIGHT};
use crate::stone::Tile;
use crate::stone::generate::{Algorithm, bare_maze};
use crate::view::palette::{BONE, BRIGHT, INK, QUIET};
use crate::view::scenery::{Scenery, Theming};
use crate::view::{Camera, Stage, Zoom, corner_of, hud, is_narrow, panel};

/// The tiles of maze to each side, and above and below: more than any canvas shows.
const MARGIN: Pos = Pos::new(33, 21);
/// The side of the two rooms that hold the plaques, in tiles.
const ROOM: i32 = 7;
const PLAQUE: Size = Size::new(82, 54);

#[derive(Debug)]
pub(crate) struct Court {
    pub(super) scenery: Scenery,
    /// In world pixels.
    pub(super) floor: Rect,
}

impl Court {
    /// A floor of `size` tiles. `chosen` may set any tile, counted from the floor's top left.
    pub(super) fn new(size: Size, theme: Theme, chosen: impl Fn(Pos) -> Option<Tile>) -> Court {
        Atlas::of(theme);
        let (width, height) = (size.width as i32, size.height as i32);
        // The maze is mirrored about both axes, so that it meets the wall alike on every side.
        let wall = Pos::new((width / 2 + 2) & !1, (height / 2 + 2) & !1);
        let cells = Size::new((wall.x + MARGIN.x) as u32 / 2, (wall.y + MARGIN.y) as u32 / 2);
        let maze = bare_maze(cells, Algorithm::Backtracker, size.area() as u64);
        let whole = Rect::of(size).inset(-MARGIN.x, -MARGIN.y);
        let tiles = Grid::from_fn(Size::new(whole.width as u32, whole.height as u32), |pos| {
            let pos = pos - MARGIN;
            let out = Pos::new((-1 - pos.x).max(pos.x - width), (-1 - pos.y).max(pos.y - height));
            chosen(pos).unwrap_or(match out.x.max(out.y) {
                ..0 => Tile::Floor,
                0 => Tile::Wall,
                _ => maze.get(wall + out).unwrap_or(Tile::Wall),
            })
        });
        Court {
            scenery: Scenery::new(&tiles, Theming::Everywhere(theme)),
            floor: Rect::at(corner_of(MARGIN), width * TILE, height * TILE),
        }
    }

    /// Like [`Court::new`], with a room to either side for [`Court::plaques`].
    pub(super) fn with_rooms(
        size: Size,
        theme: Theme,
        chosen: impl Fn(Pos) -> Option<Tile>,
    ) -> Court {
        let rooms = [-1 - ROOM, size.width as i32 + 1]
            .map(|x| Rect::new(x, (size.height as i32 - ROOM) / 2, ROOM, ROOM));
        Court::new(size, theme, |pos| {
            match rooms.iter().find(|room| room.inset(-1, -1).contains(pos)) {
                Some(room) if room.contains(pos) => Some(Tile::Floor),
                Some(_) => Some(Tile::Wall),
                None => chosen(pos),
            }
        })
    }

    /// The whole floor, as large as it fits in `area`.
    pub(crate) fn camera(&self, area: Rect) -> Camera {
        if is_narrow(area) {
            let fits = |zoom: Zoom| {
                zoom.on_canvas(self.floor.width + TILE / 2) <= area.width
                    && zoom.on_canvas(self.floor.height + 2 * TILE) <= area.height
            };
            let zoom = Zoom::largest_of_any(fits).unwrap_or(Zoom::HALF).max(Zoom::HALF);
            return Camera::centred(area, zoom, self.floor.centre());
        }
        let fits = |zoom: i32| {
            (self.floor.width + TILE) * zoom <= area.width
                && (self.floor.height + 2 * TILE) * zoom <= area.height
        };
        let zoom = (1..=Zoom::MOST).rfind(|&zoom| fits(zoom.into())).unwrap_or(1);
        Camera::centred(area, Zoom::times(zoom), self.floor.centre())
    }

    /// The middle of the floor, whatever the size of `area`.
    pub(crate) fn life_size(&self, area: Rect) -> Camera {
        Camera::centred(area, Zoom::ONE, self.floor.centre())
    }

    /// The pixel of the floor, from its top left, that lies under a pixel of the canvas.
    pub(crate) fn under(&self, area: Rect, canvas: Pos) -> Pos {
        self.camera(area).to_world(canvas) - self.floor.corner()
    }

    /// Draws the ground, with a light over the middle.
    pub(super) fn draw(&self, stage: &mut Stage) {
        stage.ground(&self.scenery);
        for side in [-1, 1] {
            let at = self.floor.centre() + Pos::new(side * 3 * TILE, side * 3 * TILE);
            stage.shine(&stage.sprites.torchlight, at);
        }
        stage.light(&self.scenery);
    }

    /// Shows a label and its number in each of the two rooms, or on a narrow screen above the
    /// court, if the canvas reaches there.
    pub(crate) fn plaques(
        &self,
        canvas: &mut Canvas,
        camera: Camera,
        plaques: [(&str, &dyn Display); 2],
    ) {
        let away = self.floor.width / 2 + TILE + ROOM * TILE / 2;
        let wall = camera.to_canvas(Pos::new(self.floor.centre().x, self.floor.y - TILE / 2));
        for (side, (label, value)) in [-1, 1].into_iter().zip(plaques) {
            let (width, height) = (PLAQUE.width as i32, PLAQUE.height as i32);
            let (area, room) = if is_narrow(camera.area) {
                let centre = wall + Pos::new(side * width, -height / 2 - panel::RIM);
                let below_toast = canvas.area().split_top(hud::note_room(camera.area)).1;
                (Rect::around(centre, 3 * width / 2, height), below_toast)
            } else {
                let centre = camera.to_canvas(self.floor.centre() + Pos::new(side * away, 4));
                (Rect::around(centre, width, height), canvas.area())
            };
            if room.encloses(area.inset(-panel::RIM, -panel::RIM)) {
                let (top, rest) = area.inset(0, 2).split_top(LINE_HEIGHT + 2);
                let large = BRIGHT.scaled(2);
                panel::panel(canvas, area);
                canvas.text_centred(label, top, QUIET);
                canvas.text_centred(
                    value,
                    rest,
                    if large.width(value) <= rest.width { large } else { BRIGHT },
                );
            }
        }
    }
}

/// Cuts a shallow bed for a piece into the floor.
pub(super) fn socket(stage: &mut Stage, area: Rect) {
    stage.tint(area, INK, 80);
    stage.tint(Rect { height: 2, ..area }, INK, 110);
    stage.tint(area.edge(Dir::Left), INK, 110);
    stage.tint(Rect { y: area.bottom(), height: 1, ..area }, BONE, 50);
}
