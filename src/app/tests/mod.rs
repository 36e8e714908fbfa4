//! Tests that play the whole app, with no window.

mod rig;

pub(in crate::app) use rig::Rig;
