//! What the bottom bar and the help say of the stone game.

use crate::app::bindings::Action;
use crate::app::control::Control::{self, Bound, BoundAs, Fixed, Named, Shifted};
use crate::app::input::Key;
use crate::app::widgets::Help;
use crate::stone::Tile;
use crate::text::{controls, expedition, keys, library, map, play, review};

const RUN: Control = Fixed(Key::Shift, keys::RUN);
const MOVE: Control = Named(keys::ARROWS, keys::MOVE);
const ZOOM: Control = Named(keys::WHEEL, keys::ZOOM);
const KEEP_WALKING: Control = Named(controls::SWIPE_AND_HOLD, controls::KEEP_WALKING);
const ZOOM_IN: Control = Bound(Action::ZoomIn);
const ZOOM_OUT: Control = Bound(Action::ZoomOut);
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
pub(super) const CLASSIC: &[Control] = &[
    Control::MENU,
    Bound(Action::Hint),
    Bound(Action::Undo),
    Bound(Action::Reset),
    Bound(Action::Timeline),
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
pub(super) const MAP: &[Control] = &[
    Control::BACK,
    Named(controls::TAP, keys::TRAVEL),
    Named(controls::HOLD, map::PIN_KEY),
    Named(keys::ARROWS_OR_DRAG, keys::MOVE),
    ZOOM,
    Fixed(Key::Space, map::PIN_KEY),
    Fixed(Key::Enter, keys::TRAVEL),
    ZOOM_OUT,
    ZOOM_IN,
];

const STOP: Control = Fixed(Key::Escape, keys::STOP);
const TAKE_OVER: Control = Fixed(Key::Enter, review::TAKE_OVER);
const PUSH_BACK: Control = BoundAs(Action::StepBack, review::PUSH_BACK);
const PUSH_ON: Control = BoundAs(Action::Step, review::PUSH_ON);
const FORWARD: Control = BoundAs(Action::Reverse, review::FORWARD);
const LET_GO: Control = Fixed(Key::Shift, review::LET_GO);
const OTHER_START: Control = Fixed(Key::Tab, review::OTHER_AREA);

pub(super) const TIMELINE: &[Control] = &[
    Fixed(Key::Escape, review::CLOSE),
    Bound(Action::ToStart),
    PUSH_BACK,
    PUSH_ON,
    Bound(Action::ToEnd),
    Bound(Action::Snapshots),
];
pub(super) const REPLAY: &[Control] =
    &[STOP, Bound(Action::Pause), TAKE_OVER, Bound(Action::Slower), Bound(Action::Faster)];
pub(super) const REPLAY_PAUSED: &[Control] = &[
    STOP,
    BoundAs(Action::Pause, keys::PLAY),
    TAKE_OVER,
    Named(review::LEFT_AND_RIGHT, review::PUSH_BY_PUSH),
    Bound(Action::Step),
];
pub(super) const REVERSE: &[Control] = &[
    Control::MENU,
    FORWARD,
    LET_GO,
    Bound(Action::Undo),
    Bound(Action::Reset),
    Bound(Action::Help),
];
pub(super) const REVERSE_AT_START: &[Control] =
    &[Control::MENU, FORWARD, OTHER_START, LET_GO, Bound(Action::Help)];

const EVERY_KEY: &[Control] = &[
    MOVE,
    RUN,
    Named(keys::CLICK, keys::TRAVEL_OR_PUSH),
    ZOOM,
    Named(controls::FINGER_DRAG, controls::PUSH_FAR),
    KEEP_WALKING,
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
    Bound(Action::Timeline),
    Bound(Action::ToStart),
    Bound(Action::ToEnd),
    PUSH_BACK,
    PUSH_ON,
    Bound(Action::Snapshots),
    Bound(Action::Reverse),
    ZOOM_IN,
    ZOOM_OUT,
    Shifted(Action::Hint, controls::STOP_LOOKING),
    Named(library::CONTROL_O, library::OPEN_FILE_KEY),
    Named(library::PAGE_KEYS, library::TURN_LEVEL_KEY),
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

pub(super) const REVERSE_HELP: Help = Help {
    about: review::REVERSE_HELP,
    legend: &[],
    controls: &[
        MOVE,
        LET_GO,
        OTHER_START,
        Named(keys::CLICK, review::DRAG_TO_PULL),
        ZOOM,
        Bound(Action::Undo),
        Bound(Action::Redo),
        Bound(Action::Reset),
        Bound(Action::Timeline),
        FORWARD,
    ],
};

pub(super) const LADDER_HELP: Help = Help {
    about: play::LADDER_HELP,
    legend: &[],
    controls: &[
        MOVE,
        RUN,
        Named(keys::CLICK, keys::TRAVEL),
        ZOOM,
        KEEP_WALKING,
        PATH,
        Bound(Action::AutoPlay),
        Bound(Action::Undo),
        Bound(Action::Reset),
        Bound(Action::Map),
        Bound(Action::Mute),
    ],
};
