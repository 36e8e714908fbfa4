//! Turns winit's events into the app's.

use winit::event::{ElementState, Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, KeyCode, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::app::{Button, Input, Key};
use crate::grid::{Pos, Size};

/// A touchpad scrolls this many pixels for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 60.0;

#[derive(Debug, Default)]
pub(super) struct Translator {
    /// The part of a notch that has been scrolled but not sent.
    scrolled: f64,
}

impl Translator {
    /// A key press is up to two inputs: the key, and the text that it types.
    pub(super) fn translate(&mut self, event: WindowEvent) -> [Option<Input>; 2] {
        let input = match event {
            // On regaining focus winit presses every key that is down; the player did not.
            WindowEvent::KeyboardInput { is_synthetic: true, .. } => None,
            WindowEvent::KeyboardInput { event, .. } => return key_inputs(&event),
            WindowEvent::Ime(Ime::Commit(text)) => Some(Input::Text(text)),
            WindowEvent::CursorMoved { position, .. } => {
                Some(Input::Pointer(Pos::new(position.x.floor() as i32, position.y.floor() as i32)))
            }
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

fn mouse_button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Middle => Some(Button::Middle),
        MouseButton::Right => Some(Button::Right),
        _ => None,
    }
}

fn key_inputs(event: &KeyEvent) -> [Option<Input>; 2] {
    let label = label(&event.key_without_modifiers());
    let place = place(event.physical_key).or(label);
    if event.state == ElementState::Released {
        return [place.map(Input::KeyUp), None];
    }
    let pressed = place
        .filter(|_| !event.repeat)
        .map(|place| Input::KeyDown { place, label: label.unwrap_or(place) });
    let typed = event.text_with_all_modifiers().filter(|text| !text.contains(char::is_control));
    [pressed, typed.map(|text| Input::Text(text.to_owned()))]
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
    use winit::dpi::PhysicalPosition;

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
    fn a_touchpad_adds_up_to_whole_notches() {
        let mut translator = Translator::default();
        let sent = [(); 3].map(|()| {
            translator.scroll(MouseScrollDelta::PixelDelta(PhysicalPosition::new(0.0, 25.0)))
        });
        assert_eq!(sent, [None, None, Some(Input::Wheel(1))]);
    }
}
