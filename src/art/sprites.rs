//! The sprites of the ruin, at full and at half size.

use std::sync::LazyLock;

use super::sheet::Sheet;
use super::{RELIC_SIDE, RelicDesign, TILE};
use crate::grid::{Dir, Pos, Size};
use crate::raster::{Glow, Sprite};

/// One of something for each direction.
#[derive(Debug)]
pub(crate) struct Facing<T>([T; 4]);

impl<T> std::ops::Index<Dir> for Facing<T> {
    type Output = T;

    fn index(&self, dir: Dir) -> &T {
        &self.0[dir as usize]
    }
}

/// Everything that is drawn over the ground, at one size.
#[derive(Debug)]
pub(crate) struct Sprites {
    /// Standing, one stride, the other.
    pub(crate) walking: Facing<[Sprite; 3]>,
    pub(crate) pushing: Facing<[Sprite; 3]>,
    pub(crate) torch: Vec<Sprite>,
    pub(crate) stone: Sprite,
    pub(crate) block: Sprite,
    pub(crate) seated: Sprite,
    pub(crate) hollow: Sprite,
    pub(crate) cracks: Sprite,
    pub(crate) pit: Sprite,
    pub(crate) filled_pit: Sprite,
    /// By the direction in which the player crosses it.
    pub(crate) sill: Facing<Sprite>,
    pub(crate) gate_bars: Sprite,
    pub(crate) gate_frame: Sprite,
    pub(crate) gate_open: Sprite,
    pub(crate) flag: Vec<Sprite>,
    pub(crate) flag_furled: Sprite,
    pub(crate) goal: Sprite,
    /// By the sides at which the ice goes on, one bit for each in the order of [`Dir::ALL`], and
    /// then in several variants.
    pub(crate) ice: [Vec<Sprite>; 16],
    /// Up, then pressed.
    pub(crate) plate: Vec<Sprite>,
    pub(crate) plate_corners: Sprite,
    /// For a relic, then empty.
    pub(crate) pedestal: Vec<Sprite>,
    pub(crate) any_relic: Sprite,
    /// Unread, then read.
    pub(crate) tablet: Vec<Sprite>,
    pub(crate) glint: Vec<Sprite>,
    /// The symbols of the map.
    pub(crate) small_symbols: Vec<Sprite>,
    pub(crate) large_symbols: Vec<Sprite>,
    pub(crate) waymark: Facing<Sprite>,
    pub(crate) footprints: Facing<Sprite>,
    pub(crate) trodden: Facing<Sprite>,
    pub(crate) arrow: Facing<Sprite>,
    pub(crate) cross: Sprite,
    pub(crate) cursor: Sprite,
    pub(crate) runes: Vec<Sprite>,
    /// Empty, then earned.
    pub(crate) star: Vec<Sprite>,
    pub(crate) serpent_head: Facing<Sprite>,
    pub(crate) serpent_dazed: Facing<Sprite>,
    pub(crate) serpent_tongue: Facing<Sprite>,
    /// From the thinnest to the thickest, as are the next two.
    pub(crate) coil: Vec<Sprite>,
    pub(crate) jade_coil: Vec<Sprite>,
    pub(crate) coil_shadow: Vec<Sprite>,
    pub(crate) food: Sprite,
    /// Bonus, slow and shrink.
    pub(crate) items: Vec<Sprite>,
    pub(crate) numerals: Vec<Sprite>,
    pub(crate) torchlight: Glow,
    pub(crate) sconce_light: Glow,
    pub(crate) rune_light: Glow,
}

impl Sprites {
    pub(crate) fn full() -> &'static Sprites {
        static FULL: LazyLock<Sprites> = LazyLock::new(|| Sprites::load(TILE, Sprite::clone));
        &FULL
    }

    pub(crate) fn half() -> &'static Sprites {
        static HALF: LazyLock<Sprites> = LazyLock::new(|| Sprites::load(TILE / 2, Sprite::halved));
        &HALF
    }

    fn load(tile: i32, resize: fn(&Sprite) -> Sprite) -> Sprites {
        let sheet = Sheet::get();
        let one = |name| resize(&sheet.one(name));
        let frames = |name| sheet.frames(name).iter().map(resize).collect();
        let turned = |name| {
            let right = one(name);
            let (down, left) = (right.turned(), right.mirrored());
            let up = left.turned();
            Facing([left, up, right, down])
        };
        let hero = |body| {
            Facing(Dir::ALL.map(|dir| [0, 1, 2].map(|legs| resize(&hero(sheet, dir, body, legs)))))
        };
        Sprites {
            walking: hero(0),
            pushing: hero(1),
            torch: frames("torch"),
            stone: one("stone"),
            block: one("block"),
            seated: one("seated"),
            hollow: one("hollow"),
            cracks: one("cracks"),
            pit: one("pit"),
            filled_pit: one("filled-pit"),
            sill: turned("sill"),
            gate_bars: one("gate-bars"),
            gate_frame: one("gate-frame"),
            gate_open: one("gate-open"),
            flag: frames("flag"),
            flag_furled: one("flag-furled"),
            goal: one("goal"),
            ice: std::array::from_fn(|joined| {
                sheet.frames("ice").iter().map(|face| resize(&ice(sheet, face, joined))).collect()
            }),
            plate: frames("plate"),
            plate_corners: one("plate-corners"),
            pedestal: frames("pedestal"),
            any_relic: resize(&RelicDesign::SAMPLE.picture(RELIC_SIDE)),
            tablet: frames("tablet"),
            glint: frames("glint"),
            small_symbols: frames("small-symbols"),
            large_symbols: frames("large-symbols"),
            waymark: turned("waymark"),
            footprints: turned("footprints"),
            trodden: turned("trodden"),
            arrow: turned("arrow"),
            cross: one("cross"),
            cursor: one("cursor"),
            runes: frames("runes"),
            star: frames("star"),
            serpent_head: turned("serpent-head"),
            serpent_dazed: turned("serpent-dazed"),
            serpent_tongue: turned("serpent-tongue"),
            coil: frames("coil"),
            jade_coil: frames("jade-coil"),
            coil_shadow: frames("coil-shadow"),
            food: one("food"),
            items: frames("items"),
            numerals: frames("numerals"),
            torchlight: Glow::new(tile * 9, 256),
            sconce_light: Glow::new(tile * 9 / 2, 220),
            rune_light: Glow::new(tile * 2, 170),
        }
    }
}

/// `face` with an edge at each side whose bit in `joined` is clear.
fn ice(sheet: &Sheet, face: &Sprite, joined: usize) -> Sprite {
    Sprite::from_fn(face.size(), |pos| {
        let edges = sheet.frames("ice-edge").iter().enumerate();
        let shown =
            edges.filter(|(side, _)| joined >> side & 1 == 0).map(|(_, edge)| edge.pixel(pos));
        shown.rev().find(|&(_, opacity)| opacity > 0).unwrap_or(face.pixel(pos))
    })
}

/// Sets one frame of the hero's body on one of the legs.
fn hero(sheet: &Sheet, dir: Dir, body: usize, legs: usize) -> Sprite {
    let (body_name, legs_name) = match dir {
        Dir::Up => ("body-up", "legs-front"),
        Dir::Down => ("body-down", "legs-front"),
        Dir::Left | Dir::Right => ("body-right", "legs-side"),
    };
    let body = &sheet.frames(body_name)[body];
    let legs = &sheet.frames(legs_name)[legs];
    let waist = body.size().height as i32;
    let whole = Sprite::from_fn(Size::new(TILE as u32, TILE as u32), |pos| {
        if pos.y < waist { body.pixel(pos) } else { legs.pixel(pos - Pos::new(0, waist)) }
    });
    if dir == Dir::Left { whole.mirrored() } else { whole }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sheet_loads_at_both_sizes_with_runes_that_differ_in_shape() {
        assert_eq!(Sprites::half().pushing[Dir::Left][2].size(), Size::new(8, 8));
        let shape = |rune: &Sprite| {
            rune.size().positions().map(|pos| rune.pixel(pos).1).collect::<Vec<_>>()
        };
        let shapes: std::collections::BTreeSet<_> =
            Sprites::full().runes.iter().map(shape).collect();
        assert_eq!(shapes.len(), Sprites::full().runes.len());
    }
}
