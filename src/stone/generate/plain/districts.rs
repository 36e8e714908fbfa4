//! Divides a maze into districts, in the order in which the route visits them.
//!
//! The long side is cut into bands and each band into districts. The route runs up one band and
//! down the next, so with an odd number of bands it ends in the corner opposite its start.

use crate::grid::{Pos, Rect, Size};
use crate::random::Random;

/// The shortest side of a district: the smallest room, and a lane to pass it by.
const LEAST_SIDE: u32 = 4;
/// The shortest district of a maze that is thinner than that, where rooms must be long instead.
const LEAST_THIN_LENGTH: u32 = 6;

/// The districts of a maze.
#[derive(Debug)]
pub(super) struct DistrictChain {
    /// In the order of the route. Each shares a border with the next.
    pub(super) districts: Vec<Rect>,
    /// The corner of the maze that the first district lies in.
    pub(super) start_corner: Pos,
}

/// A maze measured along and across its long side.
struct LongAndShort {
    length: u32,
    breadth: u32,
}

impl LongAndShort {
    fn of(size: Size) -> LongAndShort {
        LongAndShort { length: size.width.max(size.height), breadth: size.width.min(size.height) }
    }

    fn thinnest_band(&self) -> u32 {
        if self.breadth < LEAST_SIDE { LEAST_THIN_LENGTH } else { LEAST_SIDE }
    }

    fn most_bands(&self) -> u32 {
        (self.length / self.thinnest_band()).max(1)
    }

    fn most_in_a_band(&self) -> u32 {
        (self.breadth / LEAST_SIDE).max(1)
    }

    /// The number of bands that makes `count` districts most nearly square.
    fn bands_for(&self, count: u32) -> u32 {
        let square = (count * self.length / self.breadth).isqrt();
        (square | 1)
            .max(2)
            .clamp(count.div_ceil(self.most_in_a_band()), self.most_bands().min(count))
    }
}

/// How many districts fit into a maze of `size` cells.
pub(super) fn most_districts(size: Size) -> u32 {
    let extent = LongAndShort::of(size);
    extent.most_bands() * extent.most_in_a_band()
}

impl DistrictChain {
    /// `count` must be from 1 to [`most_districts`].
    pub(super) fn new(size: Size, count: u32, random: &mut Random) -> DistrictChain {
        let extent = LongAndShort::of(size);
        let bands = weights(count, extent.bands_for(count), random);
        let band_weights: Vec<u32> = bands.iter().map(|band| band.iter().sum()).collect();
        let flip_length = random.chance(1, 2);
        let flip_breadth = random.chance(1, 2);
        let upright = size.height > size.width || size.height == size.width && random.chance(1, 2);
        let place = |along: Interval, across: Interval| {
            let (x, y) = if upright { (across, along) } else { (along, across) };
            Rect::sized(Pos::new(x.start as i32, y.start as i32), Size::new(x.length, y.length))
        };

        let mut districts = Vec::new();
        let spans = divide(extent.length, &band_weights, extent.thinnest_band(), flip_length);
        for (index, (along, band)) in spans.zip(&bands).enumerate() {
            let spans = divide(extent.breadth, band, LEAST_SIDE, flip_breadth ^ (index % 2 == 1));
            districts.extend(spans.map(|across| place(along, across)));
        }
        let end = |total: u32, far| Interval { start: if far { total - 1 } else { 0 }, length: 1 };
        let start_corner =
            place(end(extent.length, flip_length), end(extent.breadth, flip_breadth)).corner();
        DistrictChain { districts, start_corner }
    }
}

/// For each band, the share of the maze that each of its districts gets. The first district is
/// small, because the first chamber comes soon.
fn weights(count: u32, bands: u32, random: &mut Random) -> Vec<Vec<u32>> {
    let before = |band: u32| (band * count + bands / 2) / bands;
    let mut weight = |district| if district == 0 { 6 } else { 9 + random.below(4) };
    (0..bands).map(|band| (before(band)..before(band + 1)).map(&mut weight).collect()).collect()
}

#[derive(Clone, Copy)]
struct Interval {
    start: u32,
    length: u32,
}

/// Cuts `0..total` into a span for each weight, none shorter than `least` unless `total` is.
fn divide(
    total: u32,
    weights: &[u32],
    least: u32,
    backwards: bool,
) -> impl Iterator<Item = Interval> {
    let least = least.min(total);
    let spare = u64::from(total - least * weights.len() as u32);
    let whole: u64 = weights.iter().copied().map(u64::from).sum();
    let (mut start, mut so_far) = (0, 0);
    weights.iter().zip(1..).map(move |(&weight, done)| {
        so_far += u64::from(weight);
        let end = least * done + (spare * so_far / whole) as u32;
        let span =
            Interval { start: if backwards { total - end } else { start }, length: end - start };
        start = end;
        span
    })
}
