//! Turns winit's events into the app's.

use std::ops::RangeInclusive;

use winit::dpi::PhysicalPosition;
use winit::event::{self, ElementState, Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::app::{Button, Input, Key, TouchPhase};
use crate::grid::{Pos, Size};

/// A touchpad scrolls this many pixels for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 60.0;
/// The characters that stand for arrows and function keys on macOS.
const KEY_CHARACTERS: RangeInclusive<char> = '\u{f700}'..='\u{f8fe}';

#[derive(Debug, Default)]
pub(super) struct Translator {
    /// The part of a notch that has been scrolled but not sent.
    scrolled: f64,
    modifiers: ModifiersState,
    /// The keys that are down, each with the place that the app was told. What a key stands for
    /// can change before it comes up.
    held: Vec<(PhysicalKey, Key)>,
}

impl Translator {
    /// A key press is up to two inputs: the key, and the text that it types.
    pub(super) fn translate(&mut self, event: WindowEvent, wants_text: bool) -> [Option<Input>; 2] {
        let input = match event {
            // On regaining focus winit presses every key that is down; the player did not.
            WindowEvent::KeyboardInput { is_synthetic: true, .. } => None,
            WindowEvent::KeyboardInput { event, .. } => return self.key_inputs(&event, wants_text),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::Ime(Ime::Commit(text)) => Some(Input::Text(text)),
            WindowEvent::Ime(Ime::Preedit(text, _)) => Some(Input::Composing(text)),
            WindowEvent::Ime(Ime::Disabled) => Some(Input::Composing(String::new())),
            WindowEvent::CursorMoved { position, .. } => Some(Input::Pointer(pixel(position))),
            WindowEvent::Touch(touch) => Some(Input::Touch {
                finger: touch.id,
                phase: touch_phase(touch.phase),
                pos: pixel(touch.location),
            }),
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => {
                mouse_button(button).map(Input::ButtonDown)
            }
            WindowEvent::MouseInput { button, .. } => mouse_button(button).map(Input::ButtonUp),
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
            WindowEvent::Focused(false) | WindowEvent::Occluded(true) => Some(Input::Blur),
            WindowEvent::Resized(size) if size.width == 0 || size.height == 0 => Some(Input::Blur),
            WindowEvent::Resized(size) => Some(Input::Resize(Size::new(size.width, size.height))),
            WindowEvent::DroppedFile(path) => Some(Input::Drop(path)),
            _ => None,
        };
        [input, None]
    }

    fn key_inputs(&mut self, event: &KeyEvent, wants_text: bool) -> [Option<Input>; 2] {
        let was_held = self.held.iter().position(|&(key, _)| key == event.physical_key);
        if event.state == ElementState::Released {
            return [was_held.map(|index| Input::KeyUp(self.held.swap_remove(index).1)), None];
        }
        let typed = event.text.as_deref().filter(|text| is_typed(text, self.modifiers));
        // A keypad digit is an arrow too, unless it has a field to be typed into.
        let is_digit = event.location == KeyLocation::Numpad && typed.is_some() && wants_text;
        let label = if is_digit {
            label(&event.logical_key)
        } else {
            label(&event.key_without_modifiers())
        };
        let pressed = place(event.physical_key).or(label).filter(|_| !event.repeat).map(|place| {
            self.held.retain(|&(key, _)| key != event.physical_key);
            self.held.push((event.physical_key, place));
            Input::KeyDown { place, label: label.unwrap_or(place) }
        });
        [pressed, typed.map(|text| Input::Text(text.to_owned()))]
    }

    fn scroll(&mut self, delta: MouseScrollDelta) -> Option<Input> {
        self.scrolled += match delta {
            MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
        };
        let notches = self.scrolled as i32;
        self.scrolled -= f64::from(notches);
        (notches != 0).then_some(Input::Wheel(notches))
    }
}

fn pixel(position: PhysicalPosition<f64>) -> Pos {
    Pos::new(position.x.floor() as i32, position.y.floor() as i32)
}

fn touch_phase(phase: event::TouchPhase) -> TouchPhase {
    match phase {
        event::TouchPhase::Started => TouchPhase::Down,
        event::TouchPhase::Moved => TouchPhase::Move,
        event::TouchPhase::Ended => TouchPhase::Up,
        event::TouchPhase::Cancelled => TouchPhase::Cancel,
    }
}

fn mouse_button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Middle => Some(Button::Middle),
        MouseButton::Right => Some(Button::Right),
        _ => None,
    }
}

/// Whether a key's `text` is meant for a field, and is not the letter of a shortcut.
fn is_typed(text: &str, modifiers: ModifiersState) -> bool {
    // On Windows, Ctrl with Alt stands in for AltGr.
    let is_shortcut = modifiers.super_key() || modifiers.control_key() && !modifiers.alt_key();
    let is_key = |letter: char| letter.is_control() || KEY_CHARACTERS.contains(&letter);
    !is_shortcut && !text.contains(is_key)
}

fn label(key: &keyboard::Key) -> Option<Key> {
    use NamedKey::*;
    const FUNCTIONS: [NamedKey; 12] = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];
    let named = match key {
        keyboard::Key::Character(text) => {
            return text.chars().flat_map(char::to_lowercase).next().map(Key::Char);
        }
        keyboard::Key::Named(named) => named,
        _ => return None,
    };
    Some(match named {
        ArrowLeft => Key::Left,
        ArrowUp => Key::Up,
        ArrowRight => Key::Right,
        ArrowDown => Key::Down,
        Enter => Key::Enter,
        Escape => Key::Escape,
        Space => Key::Space,
        Tab => Key::Tab,
        Backspace => Key::Backspace,
        Delete => Key::Delete,
        Home => Key::Home,
        End => Key::End,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        Shift => Key::Shift,
        Control => Key::Control,
        Super if cfg!(target_os = "macos") => Key::Control,
        _ => Key::Function(FUNCTIONS.iter().position(|function| function == named)? as u8 + 1),
    })
}

/// What a US keyboard prints at this place, for the keys that layouts move around.
fn place(key: PhysicalKey) -> Option<Key> {
    use KeyCode::*;
    #[rustfmt::skip]
    const PLACES: [KeyCode; 47] = [
        Backquote, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal,
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight, Backslash,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
    ];
    const PRINTS: &[u8; 47] = br"`1234567890-=qwertyuiop[]\asdfghjkl;'zxcvbnm,./";
    PLACES.iter().position(|&code| key == code).map(|index| Key::Char(PRINTS[index].into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_are_named_as_on_a_us_keyboard() {
        for (code, letter) in [
            (KeyCode::KeyW, 'w'),
            (KeyCode::KeyA, 'a'),
            (KeyCode::KeyZ, 'z'),
            (KeyCode::Slash, '/'),
        ] {
            assert_eq!(place(code.into()), Some(Key::Char(letter)));
        }
    }

    #[test]
    fn neither_a_shortcut_nor_a_key_without_a_letter_is_typed() {
        use ModifiersState as Held;
        for (text, held, expected) in [
            ("v", Held::empty(), true),
            ("迷", Held::SHIFT, true),
            ("@", Held::CONTROL | Held::ALT, true),
            ("v", Held::CONTROL, false),
            ("v", Held::SUPER, false),
            ("\r", Held::empty(), false),
            ("\u{f701}", Held::empty(), false),
        ] {
            assert_eq!(is_typed(text, held), expected, "{text:?} with {held:?}");
        }
    }

    #[test]
    fn a_finger_reaches_the_app_with_its_number_and_its_pixel() {
        let touch = event::Touch {
            device_id: event::DeviceId::dummy(),
            phase: event::TouchPhase::Cancelled,
            location: PhysicalPosition::new(10.9, -0.5),
            force: None,
            id: 7,
        };
        let expected = Input::Touch { finger: 7, phase: TouchPhase::Cancel, pos: Pos::new(10, -1) };
        let sent = Translator::default().translate(WindowEvent::Touch(touch), false);
        assert_eq!(sent, [Some(expected), None]);
    }

    #[test]
    fn a_touchpad_adds_up_to_whole_notches() {
        let mut translator = Translator::default();
        let sent = [(); 3].map(|()| {
            translator.scroll(MouseScrollDelta::PixelDelta(PhysicalPosition::new(0.0, 25.0)))
        });
        assert_eq!(sent, [None, None, Some(Input::Wheel(1))]);
    }
}
