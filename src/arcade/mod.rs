//! The rules and solvers of Klotski, Snake and 2048. Like the main game's they are pure: a game is
//! its start and its moves, and reads no clock or file.

pub(crate) mod klotski;
pub(crate) mod sheet;
pub(crate) mod snake;
pub(crate) mod twenty48;

/// Stored text that does not describe a legal game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the text is not the replay of a legal game")]
pub(crate) struct BadReplay;

/// Stores a type as the text of its `Display` and `FromStr`, so that loading it checks it too.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
use stored_as_text;
