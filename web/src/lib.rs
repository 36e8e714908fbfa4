//! The library's public API, in the terms that JavaScript can pass. `docs/web.md` has the design.
//!
//! One module is started in three places: a [`Game`](game::Game) on the page, [`search::answer`] in
//! each worker, and a [`Speaker`](speaker::Speaker) where sound is made. Nothing here touches the
//! browser. The code in `page/` does that, and asks for what it needs.

mod files;
mod game;
mod input;
mod requests;
mod search;
mod speaker;

use stone_maze::app;
use wasm_bindgen::prelude::*;

/// Makes a panic throw its message, where it would otherwise be a trap that says "unreachable".
#[wasm_bindgen(start)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// The game's icon: a square, with four bytes for each pixel.
#[wasm_bindgen]
pub fn icon() -> Vec<u8> {
    app::icon().iter().flat_map(|(_, pixel)| pixel).collect()
}
