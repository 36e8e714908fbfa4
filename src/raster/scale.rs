//! How a canvas fills a window.

use super::MAX_SIDE;
use super::wide::widest;
use crate::grid::{Pos, Size};

/// Screens are laid out to fit this; the scale is the largest that leaves so much canvas.
pub(crate) const LEAST_CANVAS: Size = Size::new(512, 320);
/// The same for a window as upright as a phone, which then has about a pixel for each of a page's.
const LEAST_UPRIGHT_CANVAS: Size = Size::new(360, 520);

/// A window, and the canvas that covers it when scaled by a whole number.
///
/// A bigger window shows more canvas, or the same at a larger scale; it never stretches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    window: Size,
    scale: u32,
}

impl Viewport {
    /// The viewport for a window of so many physical pixels. An empty window counts as 1x1.
    pub fn new(window: Size) -> Viewport {
        let window = Size::new(window.width.max(1), window.height.max(1));
        let is_upright = 5 * u64::from(window.height) >= 7 * u64::from(window.width);
        let layouts = [Some(LEAST_CANVAS), is_upright.then_some(LEAST_UPRIGHT_CANVAS)];
        let scale_for = |it: Size| (window.width / it.width).min(window.height / it.height);
        let roomy = layouts.into_iter().flatten().map(scale_for).fold(0, u32::max);
        let least = window.width.max(window.height).div_ceil(MAX_SIDE as u32);
        Viewport { window, scale: roomy.max(least) }
    }

    /// The window's size.
    pub fn window(self) -> Size {
        self.window
    }

    /// How many window pixels a canvas pixel spans, each way.
    pub fn scale(self) -> u32 {
        self.scale
    }

    /// The canvas's size. Its last row and column may hang over the window's edge.
    pub fn canvas(self) -> Size {
        Size::new(self.window.width.div_ceil(self.scale), self.window.height.div_ceil(self.scale))
    }

    /// The canvas pixel under a window pixel.
    pub(crate) fn to_canvas(self, pos: Pos) -> Pos {
        // A drag can leave the window by any distance; this keeps later sums from overflowing.
        let convert = |value: i32| value.div_euclid(self.scale as i32).clamp(-30_000, 30_000);
        Pos::new(convert(pos.x), convert(pos.y))
    }

    /// Scales `canvas` into `window`.
    ///
    /// # Panics
    /// Unless the buffers have the areas of [`Viewport::canvas`] and [`Viewport::window`].
    pub fn present(self, canvas: &[u32], window: &mut [u32]) {
        assert_eq!((canvas.len(), window.len()), (self.canvas().area(), self.window.area()));
        let width = self.window.width as usize;
        let scale = self.scale as usize;
        let bands = window.chunks_mut(width * scale);
        for (source, band) in canvas.chunks_exact(self.canvas().width as usize).zip(bands) {
            let (first, rest) = band.split_at_mut(width);
            stretch(source, first, scale);
            rest.chunks_exact_mut(width).for_each(|row| row.copy_from_slice(first));
        }
    }
}

/// Fills `row` with each pixel of `source` `factor` times.
pub(super) fn stretch(source: &[u32], row: &mut [u32], factor: usize) {
    // With the factor a constant, the loop compiles to shuffles.
    match factor {
        1 => row.copy_from_slice(source),
        2 => widest(
            #[inline(always)]
            || stretch_by::<2>(source, row),
        ),
        3 => widest(
            #[inline(always)]
            || stretch_by::<3>(source, row),
        ),
        4 => widest(
            #[inline(always)]
            || stretch_by::<4>(source, row),
        ),
        _ => row.chunks_mut(factor).zip(source).for_each(|(run, &pixel)| run.fill(pixel)),
    }
}

#[inline(always)]
fn stretch_by<const FACTOR: usize>(source: &[u32], row: &mut [u32]) {
    let (runs, rest) = row.as_chunks_mut::<FACTOR>();
    runs.iter_mut().zip(source).for_each(|(run, &pixel)| *run = [pixel; FACTOR]);
    if let Some(&last) = source.get(runs.len()) {
        rest.fill(last);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_screens_get_a_canvas_of_640_by_360() {
        for (width, height) in [(640, 360), (1280, 720), (1920, 1080), (2560, 1440), (3840, 2160)] {
            assert_eq!(Viewport::new(Size::new(width, height)).canvas(), Size::new(640, 360));
        }
    }

    #[test]
    fn a_phone_gets_about_a_pixel_for_each_of_a_page_and_half_a_monitor_is_no_phone() {
        for (window, canvas) in [
            ((1170, 2532), (390, 844)),
            ((2532, 1170), (844, 390)),
            ((1080, 2400), (360, 800)),
            ((750, 1106), (375, 553)),
            ((960, 1080), (960, 1080)),
        ] {
            let viewport = Viewport::new(Size::new(window.0, window.1));
            assert_eq!(viewport.canvas(), Size::new(canvas.0, canvas.1));
        }
    }

    #[test]
    fn every_window_pixel_shows_the_canvas_pixel_that_a_click_there_hits() {
        for (width, height) in
            [(0, 0), (1, 1), (1025, 641), (1921, 1079), (2051, 1283), (2563, 1601), (5000, 3)]
        {
            let viewport = Viewport::new(Size::new(width, height));
            let canvas: Vec<u32> = (0..viewport.canvas().area() as u32).collect();
            let mut window = vec![u32::MAX; viewport.window().area()];
            viewport.present(&canvas, &mut window);
            let under = |pos| viewport.canvas().index(viewport.to_canvas(pos)).unwrap() as u32;
            assert!(viewport.window().positions().map(under).eq(window), "{width}x{height}");
        }
    }
}
