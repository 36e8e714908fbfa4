//! Every tile of ground in a theme, painted once and stored tile by tile.

use std::sync::OnceLock;

use super::noise::{hash, smooth};
use super::shape::Shape;
use super::stonework::Surface;
use super::theme::{MAX_THEMES, Theme};
use crate::grid::{Grid, Pos, Size};
use crate::raster::Colour;

/// The number of surfaces with nothing growing on them. Growth can cover a tile's four corners in
/// 15 patterns, and each of those has two surfaces more.
const BARE: u8 = 12;
const SURFACES: u8 = BARE + 2 * 15;
/// The choice of variants repeats after this many tiles, which is more than a screen.
const PERIOD: i32 = 128;

/// A tile's theme and shape in one byte, which is all that the tile pass reads of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ground(u8);

impl Ground {
    pub(crate) fn new(theme: Theme, shape: Shape) -> Ground {
        Ground(theme.0 * Shape::COUNT + shape.0)
    }

    pub(crate) fn theme(self) -> Theme {
        Theme(self.0 / Shape::COUNT)
    }

    pub(crate) fn shape(self) -> Shape {
        Shape(self.0 % Shape::COUNT)
    }

    /// Its pixels at `pos`, which picks the variant.
    pub(crate) fn pixels(self, pos: Pos) -> &'static [[u32; 16]; 16] {
        let atlas = Atlas::of(self.theme());
        &atlas.full[atlas.index(self.shape(), pos)]
    }

    /// The same at half the size.
    pub(crate) fn half_pixels(self, pos: Pos) -> &'static [[u32; 8]; 8] {
        let atlas = Atlas::of(self.theme());
        &atlas.half[atlas.index(self.shape(), pos)]
    }
}

pub(crate) struct Atlas {
    full: Vec<[[u32; 16]; 16]>,
    half: Vec<[[u32; 8]; 8]>,
    surfaces: Grid<u8>,
    /// Wall, floor and trodden floor.
    pub(crate) map_colours: [Colour; 3],
}

impl Atlas {
    /// Paints it on first use, which takes some milliseconds: ask before the first frame needs it.
    #[inline]
    pub(crate) fn of(theme: Theme) -> &'static Atlas {
        static ATLASES: [OnceLock<Atlas>; MAX_THEMES] = [const { OnceLock::new() }; MAX_THEMES];
        ATLASES[usize::from(theme.0)].get_or_init(|| Atlas::paint(theme))
    }

    fn paint(theme: Theme) -> Atlas {
        let mut full = Vec::with_capacity(usize::from(SURFACES) * usize::from(Shape::COUNT));
        for number in 0..SURFACES {
            let overgrown = number.checked_sub(BARE).map_or(0, |grown| 1 + grown / 2);
            let surface = Surface::new(
                theme.recipe(),
                u32::from(number) + 100 * u32::from(theme.0),
                overgrown,
            );
            for form in (0..Shape::COUNT).map(|shape| Shape(shape).form()) {
                full.push(square(|x, y| surface.colour(form, Pos::new(x as i32, y as i32)).0));
            }
        }
        Atlas {
            half: full.iter().map(halved).collect(),
            full,
            surfaces: lay_out(theme),
            map_colours: theme.recipe().map_colours(),
        }
    }

    #[inline]
    fn index(&self, shape: Shape, pos: Pos) -> usize {
        let place = (pos.y & (PERIOD - 1)) * PERIOD + (pos.x & (PERIOD - 1));
        usize::from(self.surfaces.cells()[place as usize]) * usize::from(Shape::COUNT)
            + usize::from(shape.0)
    }
}

/// Each pixel is the mean of four.
pub(super) fn halved(tile: &[[u32; 16]; 16]) -> [[u32; 8]; 8] {
    let quarter = |x: usize, y: usize| tile[y][x] >> 2 & 0x3f_3f3f;
    square(|x, y| (0..4).map(|part| quarter(2 * x + part % 2, 2 * y + part / 2)).sum())
}

pub(super) fn square<const SIDE: usize>(
    pixel: impl Fn(usize, usize) -> u32,
) -> [[u32; SIDE]; SIDE] {
    std::array::from_fn(|y| std::array::from_fn(|x| pixel(x, y)))
}

/// Chooses a surface for each position, with growth in patches.
fn lay_out(theme: Theme) -> Grid<u8> {
    let size = Size::new(PERIOD as u32, PERIOD as u32);
    let damp = Grid::from_fn(size, |pos| smooth(pos, 1, 4, PERIOD) + smooth(pos, 2, 2, PERIOD));
    let mut ranked = damp.cells().to_vec();
    let dry = (size.area() - 1) * 100_usize.saturating_sub(theme.recipe().overgrown as usize) / 100;
    let threshold = *ranked.select_nth_unstable(dry).1;
    Grid::from_fn(size, |pos| {
        let corner = |i: i32| Pos::new((pos.x + i % 2) % PERIOD, (pos.y + i / 2) % PERIOD);
        let overgrown: u8 = (0..4).map(|i| u8::from(damp[corner(i)] > threshold) << i).sum();
        let choice = (hash(pos, 3) % u32::from(BARE)) as u8;
        if overgrown == 0 { choice } else { BARE + 2 * (overgrown - 1) + choice % 2 }
    })
}
