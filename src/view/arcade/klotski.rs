//! Draws Klotski: slabs carved with their names, in a court with one way out.

use super::court::{Court, socket};
use crate::arcade::klotski::{Move, Piece, PieceShape, Position, Role, SIZE};
use crate::art::{Slab, TILE, Theme};
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::raster::{Canvas, Colour, Font, LINE_HEIGHT, Sprite};
use crate::stone::Tile;
use crate::view::palette::{BONE, GOLD, INK, JADE};
use crate::view::{Effects, Stage};

const CELL_TILES: i32 = 3;
/// The side of a cell in pixels.
pub(crate) const CELL: i32 = CELL_TILES * TILE;
/// The tiles below the board through which Cao Cao leaves.
const DOORWAY: Rect = Rect::new(CELL_TILES, 5 * CELL_TILES, 2 * CELL_TILES, 9);

pub(crate) fn court() -> Court {
    let size = Size::new(SIZE.width * CELL_TILES as u32, SIZE.height * CELL_TILES as u32);
    Court::with_rooms(size, Theme::default(), |pos| {
        let tile = if DOORWAY.contains(pos) { Tile::Floor } else { Tile::Wall };
        DOORWAY.inset(-1, 0).contains(pos).then_some(tile)
    })
}

/// The pixels that so many cells come to.
pub(crate) fn pixels(cells: Pos) -> Pos {
    Pos::new(cells.x * CELL, cells.y * CELL)
}

/// The pixels of the floor that a piece rests on.
pub(crate) fn place_of(piece: Piece) -> Rect {
    let size = piece.shape.size();
    Rect::at(pixels(piece.at), size.width as i32 * CELL, size.height as i32 * CELL)
}

/// One moment of a game, as it is shown.
pub(crate) struct KlotskiPicture<'a> {
    pub(crate) court: &'a Court,
    pub(crate) slabs: &'a Slabs,
    pub(crate) position: &'a Position,
    /// How many pixels from its place a piece is, as it slides or is dragged.
    pub(crate) offset: &'a dyn Fn(char) -> Pos,
    pub(crate) chosen: Option<char>,
    /// The piece under the pointer, and the way that a click would slide it.
    pub(crate) aim: Option<(char, Dir)>,
    pub(crate) hint: Option<&'a Move>,
    pub(crate) effects: &'a Effects,
}

impl KlotskiPicture<'_> {
    pub(crate) fn draw(&self, stage: &mut Stage) {
        let floor = self.court.floor;
        let door = floor.corner() + Pos::new(DOORWAY.x * TILE, DOORWAY.y * TILE);
        stage.shine(&stage.sprites.sconce_light, door + Pos::new(CELL, TILE));
        self.court.draw(stage);
        for cell in SIZE.positions() {
            socket(stage, Rect::at(floor.corner() + pixels(cell), CELL, CELL).inset(2, 2));
        }
        for along in (0..DOORWAY.width).map(|tile| door + Pos::new(tile * TILE, 0)) {
            stage.put(&stage.sprites.sill[Dir::Down], along);
        }
        for x in [CELL / 2, CELL, CELL * 3 / 2] {
            stage.stamp(
                &stage.sprites.arrow[Dir::Down],
                door + Pos::new(x - TILE / 2, TILE),
                GOLD,
                170,
            );
        }
        // Every shadow first, so that none falls on a neighbour.
        for is_shadow in [true, false] {
            for &piece in self.position.pieces() {
                let sprite = self.slabs.of(self.position.role(piece), piece.shape);
                let area = self.area_of(piece);
                stage.put_within(
                    sprite,
                    area.corner(),
                    if is_shadow { area.inset(-TILE, -TILE) } else { area },
                );
            }
        }
        self.draw_marks(stage);
        self.effects.draw(stage);
    }

    fn area_of(&self, piece: Piece) -> Rect {
        let by = self.court.floor.corner() + (self.offset)(piece.letter);
        place_of(piece).inset(1, 1).moved(by.x, by.y)
    }

    fn draw_marks(&self, stage: &mut Stage) {
        let area_of = |letter| self.position.piece(letter).map(|piece| self.area_of(piece));
        if let Some(area) = self.chosen.and_then(area_of) {
            stage.tint(area.inset(1, 1), Colour::WHITE, 22);
            brackets(stage, area.inset(-1, -1), GOLD);
        }
        if let Some((area, dir)) = self.aim.and_then(|(letter, dir)| Some((area_of(letter)?, dir)))
        {
            arrow(stage, area, dir, BONE);
        }
        if let Some((mut area, step)) =
            self.hint.and_then(|step| Some((area_of(step.piece)?, step)))
        {
            for &dir in &step.path {
                arrow(stage, area, dir, JADE);
                area = area.moved(dir.offset().x * CELL, dir.offset().y * CELL);
            }
            brackets(stage, area.inset(2, 2), JADE);
        }
    }
}

/// An arrow across the side of `area` that faces `dir`.
fn arrow(stage: &mut Stage, area: Rect, dir: Dir, colour: Colour) {
    let way = dir.offset();
    let nudge = (stage.beat() / 2 % 2) as i32;
    let side = Pos::new(way.x * (area.width / 2 + nudge), way.y * (area.height / 2 + nudge));
    let at = Rect::around(area.centre() + side, TILE, TILE).corner();
    stage.stamp(&stage.sprites.arrow[dir], at, colour, 256);
}

/// A thin line around `area`, with heavy corners.
fn brackets(stage: &mut Stage, area: Rect, colour: Colour) {
    for (width, height) in [(area.width, 1), (1, area.height), (11, 3), (3, 11)] {
        for corner in Size::new(2, 2).positions() {
            let at = Pos::new(corner.x * (area.width - width), corner.y * (area.height - height));
            stage.tint(Rect::at(area.corner() + at, width, height), colour, 256);
        }
    }
}

/// A puff of dust where `piece` is about to stop.
pub(crate) fn raise_dust(effects: &mut Effects, court: &Court, piece: Piece, is_won: bool) {
    let area = place_of(piece);
    let foot = court.floor.corner() + Pos::new(area.centre().x, area.bottom());
    if is_won {
        effects.burst(foot, GOLD, 70, 110);
    } else {
        effects.burst(foot, Effects::DUST, 7, area.width * 2 / 3);
    }
}

fn slab_of(role: Role, shape: PieceShape) -> Slab {
    let (theme, shade, inlay, salt) = match role {
        Role::CaoCao => ("ember", 31, Some(GOLD), 0),
        Role::General(number) if shape == PieceShape::Wide => ("deep", 34, Some(BONE), number + 2),
        Role::General(number) => ("sandstone", 42, None, number + 2),
        Role::Soldier => ("mossy", 46, None, 1),
    };
    let size =
        Size::new(shape.size().width * CELL as u32 - 2, shape.size().height * CELL as u32 - 2);
    let stone = super::stone(theme);
    let is_framed = shape == PieceShape::Big;
    Slab { size, stone, shade, inlay, is_framed, salt: 2 * salt as u32 }
}

/// A carved slab for every piece that a layout can have.
pub(crate) struct Slabs(Vec<((Role, PieceShape), Sprite)>);

impl Slabs {
    pub(crate) fn carve(name_of: impl Fn(Role) -> &'static str) -> Slabs {
        let generals = (0..Role::GENERALS).flat_map(|number| {
            [PieceShape::Wide, PieceShape::Tall].map(|shape| (Role::General(number), shape))
        });
        let kinds = [(Role::CaoCao, PieceShape::Big), (Role::Soldier, PieceShape::Small)]
            .into_iter()
            .chain(generals);
        Slabs(
            kinds.map(|(role, shape)| ((role, shape), carve(role, shape, name_of(role)))).collect(),
        )
    }

    fn of(&self, role: Role, shape: PieceShape) -> &Sprite {
        let found = self.0.iter().find(|(kind, _)| *kind == (role, shape));
        &found.expect("a role follows from a shape").1
    }
}

/// The name runs down a standing piece.
fn carve(role: Role, shape: PieceShape, name: &str) -> Sprite {
    let slab = slab_of(role, shape);
    let mut cuts = Grid::filled(slab.size, 0);
    let mut canvas = Canvas::new(cuts.cells_mut(), slab.size);
    let font = Font::new(Colour::WHITE).scaled(2);
    let side = 2 * LINE_HEIGHT;
    let along = if shape == PieceShape::Tall { Dir::Down } else { Dir::Right }.offset();
    for (place, letter) in (0..).zip(name.chars()) {
        let away = (2 * place + 1 - name.chars().count() as i32) * (side / 2 + 2);
        let centre = slab.face().centre() + Pos::new(along.x * away + 1, along.y * away);
        canvas.text(letter, Rect::around(centre, side, side).corner(), font);
    }
    if shape == PieceShape::Big {
        for side in [-1, 1] {
            fret(&mut canvas, slab.face().centre() + Pos::new(0, side * 29));
        }
    }
    slab.carve(|pos| cuts.get(pos).is_some_and(|cut| cut != 0))
}

/// A band of square spirals, as on a bronze.
fn fret(canvas: &mut Canvas, centre: Pos) {
    const STROKES: [Rect; 5] = [
        Rect::new(0, 6, 10, 1),
        Rect::new(0, 0, 1, 6),
        Rect::new(0, 0, 7, 1),
        Rect::new(6, 0, 1, 4),
        Rect::new(3, 3, 3, 1),
    ];
    for x in (centre.x - 34..).step_by(10).take(7) {
        for stroke in &STROKES {
            canvas.fill(stroke.moved(x, centre.y - 3), Colour::WHITE);
        }
    }
}

/// A layout in small, for its card.
pub(crate) fn thumbnail(canvas: &mut Canvas, area: Rect, position: &Position) {
    let side = (area.height - 2) / SIZE.height as i32;
    let board = Rect::around(area.centre(), side * SIZE.width as i32, side * SIZE.height as i32);
    canvas.fill(area, INK);
    for &piece in position.pieces() {
        let Slab { stone, shade, .. } = slab_of(position.role(piece), piece.shape);
        let size = piece.shape.size();
        let corner = board.corner() + Pos::new(piece.at.x * side, piece.at.y * side);
        let block = Rect::at(corner, size.width as i32 * side - 1, size.height as i32 * side - 1);
        canvas.fill(block, stone.at(shade));
        canvas.bevel(block, stone.at(shade + 13), stone.at(shade - 13));
    }
}
