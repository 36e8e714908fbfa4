//! A small second picture, of a door that opens or shuts out of sight.

use super::passing::Passing;
use crate::app::pace::TICKS_PER_SECOND;
use crate::app::shell::Shell;
use crate::art::TILE;
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, LINE_HEIGHT};
use crate::stone::Tile;
use crate::text::play;
use crate::view::{Camera, Compass, Ruin, Stage, Zoom, centre_of, hud, palette};

const LIFE_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The tiles that it shows, around 0,0.
const TILES: Rect = Rect::around(Pos::new(0, 0), 9, 5);
const MARGIN: i32 = 8;

pub(super) type DoorInset = Passing<Pos>;

impl DoorInset {
    pub(super) fn of(door: Pos) -> DoorInset {
        Passing::new(door, LIFE_TICKS)
    }

    pub(super) fn tiles(&self) -> Rect {
        TILES.moved(self.content.x, self.content.y)
    }

    /// Draws it at the side of `main`'s picture on which the door lies, with a pointer to the door.
    pub(super) fn draw(&self, canvas: &mut Canvas, ruin: &Ruin, main: Camera, shell: &Shell) {
        let (door, area) = (self.content, main.area);
        let (width, height) = (TILES.width * TILE, TILES.height * TILE + LINE_HEIGHT);
        let shown = (width + MARGIN) * (256 - self.sunk(shell)) / 256;
        let target = main.to_canvas(centre_of(door));
        let x =
            if target.x < area.centre().x { area.x + shown - width } else { area.right() - shown };
        let inset = Rect::new(x, area.centre().y - height / 2, width, height);
        let (picture, caption) = inset.split_top(height - LINE_HEIGHT);

        let camera = Camera::centred(picture, Zoom::ONE, centre_of(door));
        Stage::render(canvas, camera, 0, |stage| {
            stage.shine(&stage.sprites.sconce_light, centre_of(door));
            ruin.draw(stage);
        });
        let text = match (ruin.position.tile(door) == Tile::Exit, ruin.position.is_free(door)) {
            (false, true) => play::GATE_OPENS,
            (false, false) => play::GATE_SHUTS,
            (true, true) => play::EXIT_OPENS,
            (true, false) => play::EXIT_SHUTS,
        };
        canvas.fill(caption, palette::PANEL);
        let indent = (width - palette::BRIGHT.width(shell.say(text))) / 2;
        canvas.text_cropped(
            shell.say(text),
            caption.corner() + Pos::new(indent, 0),
            palette::BRIGHT,
        );
        hud::rim(canvas, inset);
        if let Some(compass) = Compass::towards(picture.centre() + target - area.centre(), picture)
        {
            compass.draw(canvas, Some(ruin.decor.rune(door, Tile::Gate)));
        }
    }
}
