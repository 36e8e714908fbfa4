//! The only code that sees a device.

pub(crate) mod audio;
