//! Gamepads on Linux, from `/dev/input`, by the kernel's own gamepad specification.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};

use crate::app::{Input, PadButton};
use crate::grid::{Dir, Pos};

const SCAN_EVERY: Duration = Duration::from_secs(2);
/// Sony's and Nintendo's drivers name X and Y by their places. The others follow the Xbox driver,
/// which has the two swapped.
const VENDORS_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

pub(super) fn listen(send: impl Fn(Input) + Clone + Send + 'static) {
    // Opening a device can be slow, so each is tried only once after it or its permissions change.
    let mut tried = HashMap::new();
    let mut readers: HashMap<PathBuf, JoinHandle<()>> = HashMap::new();
    loop {
        readers.retain(|_, reader| !reader.is_finished());
        for entry in std::fs::read_dir("/dev/input").into_iter().flatten().flatten() {
            let changed = entry.metadata().map(|it| (it.ctime(), it.ctime_nsec())).ok();
            if entry.file_name().as_encoded_bytes().starts_with(b"event")
                && tried.insert(entry.path(), changed) != Some(changed)
                && !readers.contains_key(&entry.path())
                && let Ok(device) = Device::open(entry.path())
                && device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH))
            {
                let send = send.clone();
                let reader = thread::Builder::new().spawn(move || read(device, send));
                readers.extend(reader.map(|reader| (entry.path(), reader)));
            }
        }
        thread::sleep(SCAN_EVERY);
    }
}

fn read(mut device: Device, send: impl Fn(Input)) {
    let axes = device.get_absinfo().into_iter().flatten();
    let ranges = axes.map(|(axis, info)| (axis, (info.minimum(), info.maximum()))).collect();
    let mut pad = PadState::new(device.input_id().vendor(), ranges);
    while let Ok(events) = device.fetch_events() {
        events.for_each(|event| pad.translate(event, &send));
    }
    // It was unplugged. This lets go of whatever it held down, and pauses the game.
    send(Input::Blur);
}

struct PadState {
    names_by_place: bool,
    /// The least and the greatest value of each axis.
    ranges: HashMap<Axis, (i32, i32)>,
    stick: Pos,
    down: Vec<PadButton>,
}

impl PadState {
    fn new(vendor: u16, ranges: HashMap<Axis, (i32, i32)>) -> PadState {
        let names_by_place = VENDORS_BY_PLACE.contains(&vendor);
        PadState { names_by_place, ranges, stick: Pos::default(), down: Vec::new() }
    }

    fn translate(&mut self, event: InputEvent, send: &impl Fn(Input)) {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                if let Some(button) = self.button(key) {
                    self.set(button, value != 0, send);
                }
            }
            EventSummary::AbsoluteAxis(_, axis, value) => self.move_axis(axis, value, send),
            _ => {}
        }
    }

    fn move_axis(&mut self, axis: Axis, value: i32, send: &impl Fn(Input)) {
        let Some(&(least, most)) = self.ranges.get(&axis) else { return };
        let [value, least, most] = [value, least, most].map(i64::from);
        let lean = (200 * (value - least) / (most - least).max(1) - 100).clamp(-100, 100) as i32;
        // With a right stick of their own, these two axes are the triggers. Without, they are it.
        let has_triggers = self.ranges.contains_key(&Axis::ABS_RX);
        let stick_before = self.stick;
        let mut cross = |back: Dir| {
            self.set(PadButton::Cross(back), lean < -50, send);
            self.set(PadButton::Cross(back.opposite()), lean > 50, send);
        };
        match axis {
            Axis::ABS_HAT0X => cross(Dir::Left),
            Axis::ABS_HAT0Y => cross(Dir::Up),
            Axis::ABS_X => self.stick.x = lean,
            Axis::ABS_Y => self.stick.y = lean,
            Axis::ABS_Z if has_triggers => self.set(PadButton::LeftTrigger, lean > 0, send),
            Axis::ABS_RZ if has_triggers => self.set(PadButton::RightTrigger, lean > 0, send),
            Axis::ABS_BRAKE => self.set(PadButton::LeftTrigger, lean > 0, send),
            Axis::ABS_GAS => self.set(PadButton::RightTrigger, lean > 0, send),
            _ => {}
        }
        if self.stick != stick_before {
            send(Input::PadStick(self.stick));
        }
    }

    fn set(&mut self, button: PadButton, is_down: bool, send: &impl Fn(Input)) {
        if is_down && !self.down.contains(&button) {
            self.down.push(button);
            send(Input::PadDown(button));
        } else if !is_down && self.down.contains(&button) {
            self.down.retain(|&held| held != button);
            send(Input::PadUp(button));
        }
    }

    fn button(&self, key: KeyCode) -> Option<PadButton> {
        // A pad that has both reports a trigger's button at the lightest touch.
        let is_digital = |axis| !self.ranges.contains_key(&axis);
        let has_trigger_buttons =
            is_digital(Axis::ABS_GAS) && (is_digital(Axis::ABS_RX) || is_digital(Axis::ABS_RZ));
        Some(match (key, self.names_by_place) {
            (KeyCode::BTN_SOUTH, _) => PadButton::South,
            (KeyCode::BTN_EAST, _) => PadButton::East,
            (KeyCode::BTN_WEST, true) | (KeyCode::BTN_NORTH, false) => PadButton::West,
            (KeyCode::BTN_NORTH, true) | (KeyCode::BTN_WEST, false) => PadButton::North,
            (KeyCode::BTN_TL, _) => PadButton::LeftShoulder,
            (KeyCode::BTN_TR, _) => PadButton::RightShoulder,
            (KeyCode::BTN_TL2, _) if has_trigger_buttons => PadButton::LeftTrigger,
            (KeyCode::BTN_TR2, _) if has_trigger_buttons => PadButton::RightTrigger,
            (KeyCode::BTN_SELECT, _) => PadButton::Select,
            (KeyCode::BTN_START, _) => PadButton::Start,
            (KeyCode::BTN_DPAD_LEFT, _) => PadButton::Cross(Dir::Left),
            (KeyCode::BTN_DPAD_UP, _) => PadButton::Cross(Dir::Up),
            (KeyCode::BTN_DPAD_RIGHT, _) => PadButton::Cross(Dir::Right),
            (KeyCode::BTN_DPAD_DOWN, _) => PadButton::Cross(Dir::Down),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use evdev::EventType;

    use super::*;

    fn inputs(vendor: u16, stick: (i32, i32), events: &[InputEvent]) -> Vec<Input> {
        let ranges = [
            (Axis::ABS_X, stick),
            (Axis::ABS_RX, stick),
            (Axis::ABS_RZ, (0, 255)),
            (Axis::ABS_HAT0X, (-1, 1)),
        ];
        let (mut pad, sent) = (PadState::new(vendor, ranges.into()), RefCell::new(Vec::new()));
        for &event in events {
            pad.translate(event, &|input| sent.borrow_mut().push(input));
        }
        sent.into_inner()
    }

    fn key(key: KeyCode) -> InputEvent {
        InputEvent::new(EventType::KEY.0, key.0, 1)
    }

    fn axis(axis: Axis, value: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)
    }

    #[test]
    fn the_left_button_and_the_stick_read_alike_on_an_xbox_and_a_sony_pad() {
        let expected = [Input::PadDown(PadButton::West), Input::PadStick(Pos::new(-100, 0))];
        let xbox = [key(KeyCode::BTN_NORTH), axis(Axis::ABS_X, -32_768)];
        assert_eq!(inputs(0x045e, (-32_768, 32_767), &xbox), expected);
        let sony = [key(KeyCode::BTN_WEST), axis(Axis::ABS_X, 0)];
        assert_eq!(inputs(0x054c, (0, 255), &sony), expected);
    }

    #[test]
    fn a_hat_and_a_trigger_are_buttons_that_go_down_once() {
        let hat = [-1, 1].map(|value| axis(Axis::ABS_HAT0X, value));
        let trigger = [10, 200, 255].map(|value| axis(Axis::ABS_RZ, value));
        let [left, right] = [Dir::Left, Dir::Right].map(PadButton::Cross);
        assert_eq!(
            inputs(0x054c, (0, 255), &[&hat[..], &[key(KeyCode::BTN_TR2)], &trigger].concat()),
            [
                Input::PadDown(left),
                Input::PadUp(left),
                Input::PadDown(right),
                Input::PadDown(PadButton::RightTrigger)
            ]
        );
    }
}
