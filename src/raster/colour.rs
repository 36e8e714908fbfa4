//! Colours, in the layout that presenters take.

use serde::Deserialize;

/// `0x00RRGGBB`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Colour(pub(crate) u32);

impl Colour {
    pub(crate) const WHITE: Colour = Colour(0xff_ffff);

    pub(crate) fn channels(self) -> [u32; 3] {
        [self.0 >> 16 & 255, self.0 >> 8 & 255, self.0 & 255]
    }

    fn zip(self, other: Colour, join: impl Fn(u32, u32) -> u32) -> Colour {
        let (a, b) = (self.channels(), other.channels());
        Colour(join(a[0], b[0]) << 16 | join(a[1], b[1]) << 8 | join(a[2], b[2]))
    }

    /// This colour moved `amount` 256ths of the way to `other`.
    #[inline]
    pub(crate) fn mix(self, other: Colour, amount: u32) -> Colour {
        let part =
            |mask: u32| ((self.0 & mask) * (256 - amount) + (other.0 & mask) * amount) >> 8 & mask;
        Colour(part(0xff_00ff) | part(0x00_ff00))
    }

    /// How this colour looks in `light`.
    pub(crate) fn lit_by(self, light: Colour) -> Colour {
        self.zip(light, |own, light| own * light / 255)
    }
}

/// Reads six hex digits.
impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Colour, String> {
        let value = u32::from_str_radix(&text, 16).ok().filter(|_| text.len() == 6);
        value.map(Colour).ok_or_else(|| format!("`{text}` is not a colour of six hex digits"))
    }
}
