use std::fmt::{Debug, Display};
use std::path::PathBuf;

use stone_maze::app::{
    App, Button, Environment, Input, Key, Pace, Request, Sound, TICKS_PER_SECOND, Viewport,
};
use stone_maze::grid::{Pos, Size};
use stone_maze::stone::Level;

implements!(Environment: Clone + Debug + Default);
implements!(Input, Request: Clone + Debug + Eq);
implements!(Button, Key, Pace, Sound, Viewport: Copy + Debug + Eq);
implements!(Key: Display);
implements!(Pace: Ord);

variants!(Input: Blur);
variants!(Request: Paste Quit);
variants!(Button: Left Middle Right);
variants!(Key: Left Up Right Down Enter Escape Space Tab Backspace Delete);
variants!(Key: Home End PageUp PageDown Shift Control);
variants!(Sound: Step Grind Seat Fill Gate Bump Undo Reveal Stuck Hint Win Lose);
variants!(Sound: MenuMove MenuPick MenuBack Slide Merge Eat Item Paint);

fields!(Environment { home: Option<PathBuf>, locale: String, entropy: u64 });

const _: () = assert!(TICKS_PER_SECOND == 60_u32);

items! {
    |place, label| Input::KeyDown { place, label } => fn(Key, Key) -> Input;
    Input::KeyUp => fn(Key) -> Input;
    Input::Text => fn(String) -> Input;
    Input::Pointer => fn(Pos) -> Input;
    Input::ButtonDown => fn(Button) -> Input;
    Input::ButtonUp => fn(Button) -> Input;
    Input::Wheel => fn(i32) -> Input;
    Input::Resize => fn(Size) -> Input;
    Input::Paste => fn(String) -> Input;
    Input::Drop => fn(PathBuf) -> Input;
    Request::Play => fn(Sound) -> Request;
    Request::Copy => fn(String) -> Request;
    Request::Report => fn(String) -> Request;
    Key::Char => fn(char) -> Key;
    Key::Function => fn(u8) -> Key;

    App::new => fn(Size, Environment) -> App;
    App::play => fn(&mut App, Level);
    App::input => fn(&mut App, Input);
    App::tick => fn(&mut App);
    App::draw => fn(&App, &mut [u32], u8);
    |app| app.requests().next() => fn(&mut App) -> Option<Request>;
    App::viewport => fn(&App) -> Viewport;
    App::pace => fn(&App) -> Pace;
    App::wants_text => fn(&App) -> bool;
    App::wants_full_screen => fn(&App) -> bool;
    App::volume => fn(&App) -> u8;
    |app| app => fn(&App) -> &(dyn Debug + Unpin);

    Viewport::new => fn(Size) -> Viewport;
    Viewport::window => fn(Viewport) -> Size;
    Viewport::scale => fn(Viewport) -> u32;
    Viewport::canvas => fn(Viewport) -> Size;
    Viewport::present => fn(Viewport, &[u32], &mut [u32]);
}

#[test]
fn a_greater_pace_needs_frames_sooner() {
    assert!(Pace::Rest < Pace::Flicker && Pace::Flicker < Pace::Full);
}
