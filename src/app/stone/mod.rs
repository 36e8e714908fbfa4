//! The stone game on screen: ruins, Sokoban levels and the maze ladder.
//!
//! `shelves`, `ladder` and `opening` get a level on screen, as a `site`. There `mode` joins the
//! parts: the `hero` walks, the `surroundings` react to each move, the `adviser` searches in the
//! background, and the `viewer` holds the camera and draws.

mod adviser;
mod bookmark;
mod caption;
mod chamber_watch;
mod clicks;
mod commands;
mod comparison;
mod controls;
mod districts;
mod door_inset;
mod extras;
mod finds;
mod full_map;
mod glide;
mod hero;
mod hints;
mod itinerary;
pub(super) mod ladder;
mod lens;
pub(super) mod links;
mod long_search;
pub(super) mod merging;
pub(super) mod mode;
mod mouse;
mod naming;
pub(super) mod opening;
mod par;
mod passing;
mod preview;
mod rejoin;
pub(super) mod reverse_mode;
mod reverse_opening;
mod reverse_save;
mod route_picture;
mod save;
mod score;
pub(super) mod shelves;
mod shortening;
mod site;
mod snapshots;
pub(crate) mod solutions;
mod steering;
mod surroundings;
mod take_over;
mod trail;
pub(super) mod transfer;
mod variant;
mod viewer;

pub(super) use controls::STONE_HELP;
pub(super) use opening::Opening;
pub(super) use preview::{is_in_progress, preview};
