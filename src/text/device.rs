//! What the player plays with, on which the wording of an instruction depends.

/// What the player holds. It decides how the game names its controls, and whether it shows buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// A keyboard, with or without a mouse.
    #[default]
    Keyboard,
    /// A touch screen.
    Touch,
    /// A gamepad.
    Pad,
}
