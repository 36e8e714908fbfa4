//! The app, as the page sees it. Places and sizes are in physical pixels unless they say otherwise.

use stone_maze::app::{App, Device, Environment, Input, Pace};
use stone_maze::grid::{Pos, Size};
use wasm_bindgen::prelude::*;
use wide::u32x4;

use crate::files::Files;
use crate::input;
use crate::requests::Requests;
use crate::search::{Inbox, Task};

#[wasm_bindgen(typescript_custom_section)]
const SETTING: &str = "
export interface Setting {
  readonly address: string;
  readonly locale: string;
  readonly entropy: bigint;
  readonly today: number;
  readonly isTouched: boolean;
}";

#[wasm_bindgen]
extern "C" {
    /// What goes into an [`Environment`].
    #[wasm_bindgen(typescript_type = "Setting")]
    pub type Setting;

    #[wasm_bindgen(method, getter)]
    fn address(this: &Setting) -> String;
    #[wasm_bindgen(method, getter)]
    fn locale(this: &Setting) -> String;
    #[wasm_bindgen(method, getter)]
    fn entropy(this: &Setting) -> u64;
    #[wasm_bindgen(method, getter)]
    fn today(this: &Setting) -> u32;
    #[wasm_bindgen(method, getter, js_name = isTouched)]
    fn is_touched(this: &Setting) -> bool;
}

/// An [`App`], its work and its picture.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Game {
    app: App,
    inbox: Inbox,
    /// In vectors, since a build for size would convert them one at a time.
    pixels: Vec<u32x4>,
}

/// Starting, time and the picture.
#[wasm_bindgen]
impl Game {
    /// Opens on the title screen.
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32, setting: &Setting, files: &Files) -> Game {
        let mut environment = Environment::default();
        environment.page = Some(setting.address());
        environment.locale = setting.locale();
        environment.entropy = setting.entropy();
        environment.today = Some(setting.today());
        environment.device = if setting.is_touched() { Device::Touch } else { Device::Keyboard };
        let (window, inbox) = (Size::new(width, height), Inbox::default());
        let app = App::with_storage_and_runner(window, environment, files.clone(), inbox.clone());
        Game { app, inbox, pixels: Vec::new() }
    }

    /// Advances by a sixtieth of a second.
    pub fn tick(&mut self) {
        self.app.tick();
    }

    /// How many ticks the page may sleep through if no input comes.
    #[wasm_bindgen(js_name = ticksBetweenFrames)]
    pub fn ticks_between_frames(&self) -> u32 {
        self.app.pace().ticks_between_frames()
    }

    /// Whether ticks leave the picture as it is.
    #[wasm_bindgen(js_name = isAtRest)]
    pub fn is_at_rest(&self) -> bool {
        self.app.pace() == Pace::Rest
    }

    /// The picture's width, in its own pixels.
    pub fn width(&self) -> u32 {
        self.app.viewport().canvas().width
    }

    /// The picture's height, in its own pixels.
    pub fn height(&self) -> u32 {
        self.app.viewport().canvas().height
    }

    /// How many physical pixels one of the picture's spans.
    pub fn scale(&self) -> u32 {
        self.app.viewport().scale()
    }

    /// Draws the moment `ahead` 256ths past the last tick, and says where in the module's memory it
    /// lies, as the bytes of an `ImageData`.
    pub fn draw(&mut self, ahead: u8) -> *const u32x4 {
        let area = self.app.viewport().canvas().area();
        self.pixels.resize(area.div_ceil(4), u32x4::default());
        self.app.draw(&mut bytemuck::cast_slice_mut(&mut self.pixels)[..area], ahead);
        self.pixels.iter_mut().for_each(|run| *run = to_rgba(*run));
        self.pixels.as_ptr()
    }
}

/// From `0x00RRGGBB` to red, green, blue and opacity, lowest byte first.
#[inline(always)]
fn to_rgba(pixels: u32x4) -> u32x4 {
    // Constants, since in a build for size `splat` is a loop.
    const LOWEST: u32x4 = u32x4::splat(0xff);
    const GREEN: u32x4 = u32x4::splat(0xff00);
    const OPAQUE: u32x4 = u32x4::splat(0xff00_0000);
    pixels >> 16_u32 & LOWEST | pixels & GREEN | pixels << 16_u32 | OPAQUE
}

/// What the app wants of the page.
#[wasm_bindgen]
impl Game {
    /// What it has asked for since the last call, if anything.
    #[wasm_bindgen(js_name = takeRequests)]
    pub fn take_requests(&mut self) -> Option<Requests> {
        Requests::of(self.app.requests().collect())
    }

    /// The oldest work that has not been taken.
    #[wasm_bindgen(js_name = takeTask)]
    pub fn take_task(&self) -> Option<Task> {
        self.inbox.take()
    }

    /// The fragment of an address that leads to what is being played.
    pub fn link(&self) -> Option<String> {
        self.app.link().map(str::to_owned)
    }

    /// Whether a text field has the keyboard.
    #[wasm_bindgen(js_name = wantsText)]
    pub fn wants_text(&self) -> bool {
        self.app.wants_text()
    }

    /// The left, top and height of the place where that text goes.
    #[wasm_bindgen(js_name = textArea)]
    pub fn text_area(&self) -> Option<Vec<i32>> {
        self.app.text_area().map(|(corner, size)| vec![corner.x, corner.y, size.height as i32])
    }

    /// Whether the player wants the game to fill the screen.
    #[wasm_bindgen(js_name = wantsFullScreen)]
    pub fn wants_full_screen(&self) -> bool {
        self.app.wants_full_screen()
    }

    /// The volume in percent.
    pub fn volume(&self) -> u8 {
        self.app.volume()
    }

    /// The music's share of that, in percent.
    #[wasm_bindgen(js_name = musicVolume)]
    pub fn music_volume(&self) -> u8 {
        self.app.music_volume()
    }

    /// The number of the music that should be heard.
    pub fn soundscape(&self) -> Option<usize> {
        self.app.soundscape().map(|soundscape| soundscape as usize)
    }

    /// Whether the ambience should be heard.
    #[wasm_bindgen(js_name = wantsAmbience)]
    pub fn wants_ambience(&self) -> bool {
        self.app.wants_ambience()
    }
}

/// Each kind of [`Input`].
#[wasm_bindgen]
impl Game {
    /// Both keys are named as in `KeyboardEvent.key`. Says whether the game has such a key.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, place: &str, label: &str) -> bool {
        let Some(place) = input::key(place) else { return false };
        self.app.input(Input::KeyDown { place, label: input::key(label).unwrap_or(place) });
        true
    }

    /// The key at this place came up.
    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, place: &str) {
        if let Some(place) = input::key(place) {
            self.app.input(Input::KeyUp(place));
        }
    }

    /// Text was typed.
    pub fn text(&mut self, text: String) {
        self.app.input(Input::Text(text));
    }

    /// An input method is composing this.
    pub fn composing(&mut self, text: String) {
        self.app.input(Input::Composing(text));
    }

    /// Text was pasted.
    pub fn paste(&mut self, text: String) {
        self.app.input(Input::Paste(text));
    }

    /// The mouse moved.
    pub fn pointer(&mut self, x: i32, y: i32) {
        self.app.input(Input::Pointer(Pos::new(x, y)));
    }

    /// A button of the mouse, numbered as in `MouseEvent.button`, went down or came up.
    #[wasm_bindgen(js_name = mouseButton)]
    pub fn mouse_button(&mut self, number: usize, is_down: bool) {
        let event = if is_down { Input::ButtonDown } else { Input::ButtonUp };
        if let Some(button) = input::mouse_button(number) {
            self.app.input(event(button));
        }
    }

    /// The wheel turned so many notches away from the player.
    pub fn wheel(&mut self, notches: i32) {
        self.app.input(Input::Wheel(notches));
    }

    /// A finger had the pointer event of this type.
    pub fn touch(&mut self, finger: u32, event_type: &str, x: i32, y: i32) {
        let phase = input::touch_phase(event_type);
        self.app.input(Input::Touch { finger: finger.into(), phase, pos: Pos::new(x, y) });
    }

    /// A button of a gamepad, numbered as in the standard layout, went down or came up.
    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, number: usize, is_down: bool) {
        let event = if is_down { Input::PadDown } else { Input::PadUp };
        if let Some(button) = input::pad_button(number) {
            self.app.input(event(button));
        }
    }

    /// The left stick moved, from -100 to 100 each way.
    #[wasm_bindgen(js_name = padStick)]
    pub fn pad_stick(&mut self, x: i32, y: i32) {
        self.app.input(Input::PadStick(Pos::new(x, y)));
    }

    /// The system's Back button was pressed.
    pub fn back(&mut self) {
        self.app.input(Input::Back);
    }

    /// The page lost the keyboard, or was hidden.
    pub fn blur(&mut self) {
        self.app.input(Input::Blur);
    }

    /// The game has this much room.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.app.input(Input::Resize(Size::new(width, height)));
    }

    /// The browser left full screen, or would not enter it.
    #[wasm_bindgen(js_name = leftFullScreen)]
    pub fn left_full_screen(&mut self) {
        self.app.input(Input::LeftFullScreen);
    }

    /// A file was picked or dropped.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: String, bytes: Vec<u8>) {
        self.app.input(Input::File { name, bytes });
    }

    /// The address has this fragment.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: String) {
        self.app.input(Input::Link(fragment));
    }
}
