//! Gamepads on Windows and macOS.

use gilrs::{Axis, Button, EventType, Gilrs};

use crate::app::{Input, PadButton};
use crate::grid::{Dir, Pos};

const BUTTONS: [(Button, PadButton); 14] = [
    (Button::South, PadButton::South),
    (Button::East, PadButton::East),
    (Button::West, PadButton::West),
    (Button::North, PadButton::North),
    (Button::LeftTrigger, PadButton::LeftShoulder),
    (Button::RightTrigger, PadButton::RightShoulder),
    (Button::LeftTrigger2, PadButton::LeftTrigger),
    (Button::RightTrigger2, PadButton::RightTrigger),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
    (Button::DPadLeft, PadButton::Cross(Dir::Left)),
    (Button::DPadUp, PadButton::Cross(Dir::Up)),
    (Button::DPadRight, PadButton::Cross(Dir::Right)),
    (Button::DPadDown, PadButton::Cross(Dir::Down)),
];

pub(super) fn listen(send: impl Fn(Input)) {
    let Ok(mut pads) = Gilrs::new() else { return };
    let ours = |button| BUTTONS.iter().find(|(theirs, _)| *theirs == button).map(|pair| pair.1);
    loop {
        let Some(event) = pads.next_event_blocking(None) else {
            // It also returns for an event that it has filtered out, and at once if it has failed.
            std::thread::sleep(std::time::Duration::from_millis(4));
            continue;
        };
        match event.event {
            EventType::ButtonPressed(button, _) => {
                ours(button).into_iter().map(Input::PadDown).for_each(&send);
            }
            EventType::ButtonReleased(button, _) => {
                ours(button).into_iter().map(Input::PadUp).for_each(&send);
            }
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                let lean = |axis| (pads.gamepad(event.id).value(axis) * 100.0) as i32;
                send(Input::PadStick(Pos::new(lean(Axis::LeftStickX), -lean(Axis::LeftStickY))));
            }
            // This lets go of whatever the pad held down, and pauses the game.
            EventType::Disconnected => send(Input::Blur),
            _ => {}
        }
    }
}
