//! The corner of a ruin that lies behind the title.

use super::camera::{Camera, Zoom, centre_of};
use super::decor::Decor;
use super::ruin::Ruin;
use super::stage::Stage;
use super::surface::is_narrow;
use crate::art::TILE;
use crate::grid::{Dir, Pos};
use crate::raster::Canvas;
use crate::stone::format::read_level;
use crate::stone::{Explored, Position};

pub(crate) struct Backdrop {
    position: Position,
    decor: Decor,
    explored: Explored,
}

impl Backdrop {
    pub(crate) fn new() -> Backdrop {
        let level =
            read_level(include_str!("../../tiles/title.txt")).expect("a test draws the title");
        Backdrop {
            decor: Decor::new(&level),
            explored: Explored::new(level.board.size()),
            position: Position::new(level.board),
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let Backdrop { position, decor, explored } = self;
        let size = position.board().size();
        let (area, middle) =
            (canvas.area(), Pos::new(size.width as i32 / 2, size.height as i32 / 2));
        let camera = if is_narrow(area) {
            let zoom =
                Zoom::times(if 2 * TILE * size.height as i32 >= area.height { 2 } else { 3 });
            Camera::centred(area, zoom, centre_of(Pos::new(position.player().x + 1, middle.y)))
        } else {
            Camera::centred(area, Zoom::times(2), centre_of(middle))
        };
        let mut ruin = Ruin::still(position, decor, explored);
        ruin.hero.facing = Dir::Right;
        Stage::render(canvas, camera, 0, |stage| ruin.draw(stage));
    }
}
