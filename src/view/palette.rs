//! The colours and fonts of bars, panels and menus.

use crate::raster::{Colour, Font};

pub(crate) const INK: Colour = Colour(0x0e0c16);
pub(crate) const PANEL: Colour = Colour(0x1b1826);
pub(crate) const RAISED: Colour = Colour(0x2e2a3d);
pub(crate) const EDGE: Colour = Colour(0x474459);
pub(crate) const EDGE_LIGHT: Colour = Colour(0x858191);
pub(crate) const BONE: Colour = Colour(0xe4dcc8);
pub(crate) const GOLD: Colour = Colour(0xffd860);
pub(crate) const JADE: Colour = Colour(0x58e8b8);
pub(crate) const ALARM: Colour = Colour(0xf06050);

/// Ordinary text.
pub(crate) const PLAIN: Font = Font::new(BONE);
/// Labels and asides.
pub(crate) const QUIET: Font = Font::new(Colour(0xa49eb4));
/// Values, and whatever is chosen.
pub(crate) const BRIGHT: Font = Font::new(GOLD);
/// Text that stands on a picture.
pub(crate) const CARVED: Font = Font::new(BONE).with_shadow(INK);
