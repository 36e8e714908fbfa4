//! Covering a 640x360 canvas with 16-pixel tiles, against SDL2's and pixman's blits.
//!
//! The peers get the same tiles in one tile-contiguous atlas, and a ready-made table of which goes
//! where; Stone Maze looks each tile up as it does in play.

use std::collections::HashMap;
use std::ffi::c_int;

use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::BlendMode;
use sdl2::surface::Surface;
use stone_maze::bench::TilePass;
use stone_maze::grid::{Pos, Size};
use stone_maze::stone::generate::{Recipe, generate};

use crate::race::race;

const CANVAS: Size = Size::new(640, 360);
const TILE: i32 = 16;
/// A lap scrolls through so many frames, so that every alignment of the tiles counts.
const FRAMES: i32 = 64;
const WORK: &str = "tile pass, 64 frames of 640x360";

/// One copy: the part of a tile that shows, and where it lands.
struct Blit {
    from: Rect,
    to: Pos,
}

fn origins() -> impl Iterator<Item = Pos> {
    (0..FRAMES).map(|frame| Pos::new(-1000 - 3 * frame, -2000 - frame))
}

/// The atlas, one tile wide, and the blits of every frame.
fn plan(pass: &TilePass) -> (Vec<u32>, Vec<Blit>) {
    let mut atlas = Vec::new();
    let mut rows = HashMap::new();
    let mut blits = Vec::new();
    let canvas = Rect::new(0, 0, CANVAS.width, CANVAS.height);
    for origin in origins() {
        for offset in Size::new(CANVAS.width / 16 + 2, CANVAS.height / 16 + 2).positions() {
            let pos = Pos::new(-origin.x / TILE, -origin.y / TILE) + offset;
            let corner = origin + Pos::new(pos.x * TILE, pos.y * TILE);
            let Some(mut from) = Rect::new(corner.x, corner.y, 16, 16).intersection(canvas) else {
                continue;
            };
            let row = *rows.entry(pass.tile(pos)).or_insert_with(|| {
                atlas.extend(pass.tile(pos).as_flattened());
                atlas.len() as i32 / TILE - TILE
            });
            let to = Pos::new(from.x, from.y);
            from.offset(-corner.x, row - corner.y);
            blits.push(Blit { from, to });
        }
    }
    (atlas, blits)
}

fn surface(pixels: &mut [u32], width: u32) -> Surface<'_> {
    let height = pixels.len() as u32 / width;
    Surface::from_data(
        bytemuck::cast_slice_mut(pixels),
        width,
        height,
        4 * width,
        PixelFormatEnum::RGB888,
    )
    .expect("the sizes agree")
}

#[link(name = "pixman-1")]
unsafe extern "C" {
    #[rustfmt::skip]
    fn pixman_blt(
        from: *const u32,
        to: *mut u32,
        from_stride: c_int,
        to_stride: c_int,
        from_bits: c_int,
        to_bits: c_int,
        from_x: c_int,
        from_y: c_int,
        to_x: c_int,
        to_y: c_int,
        width: c_int,
        height: c_int,
    ) -> c_int;
}

pub fn run() {
    let level = generate(&Recipe::new(Size::new(200, 200), 42)).expect("the recipe is valid");
    let pass = TilePass::new(&level);
    let (mut atlas, blits) = plan(&pass);
    let [mut ours, mut by_sdl, mut by_pixman] = [0, 1, 2].map(|fill| vec![fill; CANVAS.area()]);
    let mut draw =
        || origins().for_each(|origin| pass.draw(std::hint::black_box(&mut ours), CANVAS, origin));

    race(WORK, "pixman_blt", &mut draw, || {
        for Blit { from, to } in &blits {
            let source = atlas.as_ptr();
            let target = by_pixman.as_mut_ptr();
            let stride = CANVAS.width as c_int;
            // SAFETY: `plan` cut each blit to the canvas, and took it from a tile of the atlas.
            unsafe {
                pixman_blt(
                    source, target, TILE, stride, 32, 32, from.x, from.y, to.x, to.y, from.w,
                    from.h,
                )
            };
        }
    });

    let mut source = surface(&mut atlas, 16);
    let mut target = surface(&mut by_sdl, CANVAS.width);
    source.set_blend_mode(BlendMode::None).expect("copying needs no blending");
    race(WORK, "SDL2", &mut draw, || {
        for Blit { from, to } in &blits {
            source
                .blit(*from, &mut target, Rect::new(to.x, to.y, from.width(), from.height()))
                .expect("the surfaces are valid");
        }
    });
    drop(target);
    assert!(ours == by_sdl && ours == by_pixman, "the pictures differ");
}
