//! Every sound in the game, and the mixer that plays them. Knows no device.
//!
//! Effects are recorded once: `recipes` play them on the struck and scraped stone of `synth`. The
//! `music` and the `ambience` never end, so they are made as they are heard, from `voice`s in an
//! `echo`. `docs/sound.md` describes both.

mod ambience;
mod crossfade;
mod echo;
mod mixer;
mod music;
mod pitch;
mod recipes;
mod synth;
#[cfg(test)]
mod tests;
mod timbres;
mod voice;

pub use mixer::Mixer;

use crate::listed::listed_enum;
use crate::stone::places::Region;

listed_enum! {
    /// Something to be heard once.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Sound {
        /// A footfall.
        Step,
        /// A stone is pushed.
        Grind,
        /// A stone drops into a hollow.
        Seat,
        /// A stone falls into a pit.
        Fill,
        /// A gate or the exit opens.
        Gate,
        /// A move is blocked.
        Bump,
        /// A move is taken back.
        Undo,
        /// A hidden hollow is found.
        Reveal,
        /// The puzzle can no longer be solved.
        Stuck,
        /// A hint is asked for.
        Hint,
        /// A game is won.
        Win,
        /// A game is lost.
        Lose,
        /// The cursor of a menu moves.
        MenuMove,
        /// An entry of a menu is picked.
        MenuPick,
        /// A menu is left.
        MenuBack,
        /// A Klotski piece or the tiles of 2048 move.
        Slide,
        /// Two tiles of 2048 become one.
        Merge,
        /// The snake eats.
        Eat,
        /// The snake takes an item.
        Item,
        /// The editor lays a tile.
        Paint,
        /// A stone slides over ice.
        Skid,
        /// A stone comes to rest on a plate.
        PlateDown,
        /// A stone leaves a plate.
        PlateUp,
        /// A gate or the exit shuts again.
        GateShut,
        /// A relic is taken.
        Relic,
        /// A tablet is read.
        Tablet,
        /// The player enters a mossy district.
        EnterMossy,
        /// The player enters a sandstone district.
        EnterSandstone,
        /// The player enters an ember district.
        EnterEmber,
        /// The player enters a frost district.
        EnterFrost,
        /// The player enters a deep district.
        EnterDeep,
        /// The last stone of a chamber is in place.
        RoomSolved,
        /// A gate opens out of sight.
        DistantGate,
        /// A ruin has been walked to its end.
        RuinEnd,
        /// The last level of the campaign is won.
        CampaignEnd,
    }
}

impl Sound {
    /// The motif that greets the player in a district of `region`.
    pub(crate) fn entering(region: Region) -> Sound {
        match region {
            Region::Mossy => Sound::EnterMossy,
            Region::Sandstone => Sound::EnterSandstone,
            Region::Ember => Sound::EnterEmber,
            Region::Frost => Sound::EnterFrost,
            Region::Deep => Sound::EnterDeep,
        }
    }

    /// Whether it is a tune, which the music should make way for.
    fn is_motif(self) -> bool {
        use Sound::*;
        matches!(self, RoomSolved | Relic | Tablet | Win | Lose | RuinEnd | CampaignEnd)
            || Region::ALL.map(Sound::entering).contains(&self)
    }

    /// The sound for which `sound as usize` is `number`, so that one can be sent as a message.
    pub fn from_number(number: usize) -> Option<Sound> {
        Sound::ALL.get(number).copied()
    }
}

listed_enum! {
    /// The music and the ambience of one region of a ruin.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Soundscape {
        /// A marimba and a harp, among birds.
        Mossy,
        /// A lute and a drum, in blown sand.
        Sandstone,
        /// A handpan and low strings, by a furnace.
        Ember,
        /// Glass and a choir, in a thin wind.
        Frost,
        /// A flute and bowls, in a dripping cave.
        Deep,
    }
}

impl Soundscape {
    pub(crate) fn of(region: Region) -> Soundscape {
        match region {
            Region::Mossy => Soundscape::Mossy,
            Region::Sandstone => Soundscape::Sandstone,
            Region::Ember => Soundscape::Ember,
            Region::Frost => Soundscape::Frost,
            Region::Deep => Soundscape::Deep,
        }
    }

    /// The one for which `soundscape as usize` is `number`, so that one can be sent as a message.
    pub fn from_number(number: usize) -> Option<Soundscape> {
        Soundscape::ALL.get(number).copied()
    }
}
