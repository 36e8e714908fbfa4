//! Looks at a screen as phones show it, and keeps pictures of screens.

use super::Rig;
use crate::app::{Device, Input};
use crate::grid::{Grid, Size};

const LEAST_ON_ITS_SIDE: Size = Size::new(592, 320);
/// A common phone both ways up, and the least canvas each way. A narrow window may have keys, and a
/// gamepad's bar takes some of the usual canvas.
const PHONES: [(Size, Device); 6] = [
    (Size::new(390, 844), Device::Touch),
    (Size::new(844, 390), Device::Touch),
    (Size::new(360, 520), Device::Touch),
    (LEAST_ON_ITS_SIDE, Device::Touch),
    (Size::new(360, 520), Device::Keyboard),
    (Size::new(640, 360), Device::Pad),
];

/// With `STONE_MAZE_SHOTS` set to a folder, each frame is written there to be looked at.
pub(in crate::app) fn keep_shot(name: &str, frame: &Grid<u32>) {
    let Some(folder) = std::env::var_os("STONE_MAZE_SHOTS") else { return };
    let mut ppm = format!("P6 {} {} 255\n", frame.size().width, frame.size().height).into_bytes();
    ppm.extend(frame.cells().iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)));
    std::fs::write(std::path::Path::new(&folder).join(format!("{name}.ppm")), ppm).unwrap();
}

impl Rig {
    /// Fails if on any phone some text or panel is clipped, or some text is cut short.
    #[track_caller]
    pub(in crate::app) fn fits_phones(&mut self, name: &str) {
        self.fits_phones_but_for(name, |_| false);
    }

    /// The same, but text that `is_too_long` for any screen may be cut short.
    #[track_caller]
    pub(in crate::app) fn fits_phones_but_for(
        &mut self,
        name: &str,
        is_too_long: fn(&str) -> bool,
    ) {
        let before = (self.app.viewport().window(), self.app.shell.device);
        for (window, device) in PHONES {
            let (frame, overflow) = self.showing(window, device).watched_frame();
            let name = format!("{window}-{device:?}-{:?}-{name}", self.app.shell.language());
            keep_shot(&name, &frame);
            let mut faults = overflow.clipped;
            // In the least wide canvas, a title gives way to the counters beside it.
            if window != LEAST_ON_ITS_SIDE {
                faults.extend(overflow.shortened.into_iter().filter(|text| !is_too_long(text)));
            }
            assert!(faults.is_empty(), "{name} has no room for {faults:?}");
        }
        self.showing(before.0, before.1);
    }

    fn showing(&mut self, window: Size, device: Device) -> &mut Rig {
        self.app.use_device(device);
        self.input(Input::Resize(window)).settle()
    }
}
