//! What the bottom bar and the help say of the stone game.

use crate::app::bindings::Action;
use crate::app::input::Key;
use crate::app::widgets::Control::{self, Bound, BoundAs, Fixed, Named, Shifted};
use crate::app::widgets::Help;
use crate::stone::Tile;
use crate::text::{expedition, keys, map, play};

const RUN: Control = Fixed(Key::Shift, keys::RUN);
const MOVE: Control = Named(keys::ARROWS, keys::MOVE);
const ZOOM: Control = Named(keys::WHEEL, keys::ZOOM);
const PATH: Control = BoundAs(Action::Pause, keys::PATH);

pub(super) const PLAY: &[Control] = &[
    Control::MENU,
    Bound(Action::Hint),
    Bound(Action::Undo),
    Bound(Action::Reset),
    Bound(Action::Map),
    RUN,
    Bound(Action::Help),
];
pub(super) const EXPEDITION: &[Control] = &[
    Control::MENU,
    Bound(Action::Map),
    Bound(Action::Hint),
    Bound(Action::Undo),
    Bound(Action::Journal),
    RUN,
    Bound(Action::Help),
];
pub(super) const IN_CHAMBER: &[Control] = &[
    Control::MENU,
    Bound(Action::Undo),
    Bound(Action::ResetChamber),
    Bound(Action::Hint),
    Bound(Action::Map),
    Bound(Action::Help),
];
pub(super) const STUCK: &[Control] = &[
    Control::MENU,
    Bound(Action::Rewind),
    Bound(Action::ResetChamber),
    Bound(Action::Undo),
    Bound(Action::Reset),
];
/// Without the key that resets everything, which is seldom what is meant here.
pub(super) const EXPEDITION_STUCK: &[Control] =
    &[Control::MENU, Bound(Action::ResetChamber), Bound(Action::Undo), Bound(Action::Rewind)];
pub(super) const CLASSIC_STUCK: &[Control] =
    &[Control::MENU, Bound(Action::Rewind), Bound(Action::Undo), Bound(Action::Reset)];
pub(super) const LADDER: &[Control] =
    &[Control::MENU, PATH, RUN, Bound(Action::Undo), Bound(Action::Map), Bound(Action::Help)];
pub(super) const MAP: &[Control] =
    &[Control::BACK, MOVE, ZOOM, Fixed(Key::Space, map::PIN_KEY), Fixed(Key::Enter, keys::TRAVEL)];

const EVERY_KEY: &[Control] = &[
    MOVE,
    RUN,
    Named(keys::CLICK, keys::TRAVEL_OR_PUSH),
    ZOOM,
    Bound(Action::Undo),
    Shifted(Action::Undo, keys::UNDO_PUSH),
    Bound(Action::Redo),
    Bound(Action::Reset),
    Bound(Action::Hint),
    Bound(Action::AutoPlay),
    Bound(Action::Rewind),
    Bound(Action::ResetChamber),
    Bound(Action::Map),
    Bound(Action::Journal),
    Bound(Action::Mute),
    Named(keys::CONTROL_C_V, keys::COPY_PASTE),
];

pub(crate) const STONE_HELP: Help = Help {
    about: play::STONE_HELP,
    legend: &[
        (Tile::Hollow, play::HOLLOW_IS),
        (Tile::HiddenHollow, play::CRACKS_ARE),
        (Tile::Pit, play::PIT_IS),
        (Tile::Ice, play::ICE_IS),
        (Tile::Plate, play::PLATE_IS),
        (Tile::Sill, play::SILL_IS),
        (Tile::Gate, play::GATE_IS),
        (Tile::Exit, play::EXIT_IS),
        (Tile::Relic, play::RELIC_IS),
        (Tile::Tablet, play::TABLET_IS),
    ],
    controls: EVERY_KEY,
};

pub(super) const EXPEDITION_HELP: Help = Help { about: expedition::HELP, ..STONE_HELP };

pub(super) const CLASSIC_HELP: Help =
    Help { about: play::CLASSIC_HELP, legend: &[(Tile::Goal, play::GOAL_IS)], controls: EVERY_KEY };

pub(super) const LADDER_HELP: Help = Help {
    about: play::LADDER_HELP,
    legend: &[],
    controls: &[
        MOVE,
        RUN,
        Named(keys::CLICK, keys::TRAVEL),
        ZOOM,
        PATH,
        Bound(Action::AutoPlay),
        Bound(Action::Undo),
        Bound(Action::Reset),
        Bound(Action::Map),
        Bound(Action::Mute),
    ],
};
