//! The words that the notes choose from.

use crate::stone::Tile;

/// Declares an enum in which each variant has a word, with `ALL`, `WORDS`, `word` and `named`.
macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            pub(crate) const ALL: [$name; $name::WORDS.len()] = [$($name::$variant,)*];
            pub(crate) const WORDS: &[&str] = &[$($word,)*];

            /// How a note writes it.
            pub(crate) fn word(self) -> &'static str {
                $name::WORDS[self as usize]
            }

            /// The one with this word, in any letter case.
            pub(crate) fn named(word: &str) -> Option<$name> {
                $name::ALL.into_iter().find(|kind| kind.word().eq_ignore_ascii_case(word))
            }
        }
    };
}

vocabulary! {
    /// The architecture of a district. Its word is also the name of its theme.
    Region {
        Mossy = "mossy",
        Sandstone = "sandstone",
        Ember = "ember",
        Frost = "frost",
        Deep = "deep",
    }
}

vocabulary! {
    /// What a landmark is. Any kind can stand in any region, and is built of that region's stone.
    LandmarkKind {
        Statue = "statue",
        Obelisk = "obelisk",
        Tree = "tree",
        Well = "well",
        Brazier = "brazier",
        Bell = "bell",
        Crystal = "crystal",
        Arch = "arch",
        Sundial = "sundial",
        Head = "head",
        Pagoda = "pagoda",
        /// A stepped temple, meant for the sanctum.
        Shrine = "shrine",
    }
}

vocabulary! {
    /// Another look for walls (the first four) or for floor.
    GroundKind {
        /// Lava, in the ember region.
        Water = "water",
        /// A collapsed wall.
        Rubble = "rubble",
        /// The side of a cave.
        Rock = "rock",
        Pillar = "pillar",
        Street = "street",
        Hall = "hall",
        Court = "court",
        Cave = "cave",
        Bridge = "bridge",
        Sanctum = "sanctum",
    }
}

impl GroundKind {
    /// Whether it is a look for walls.
    pub(crate) fn blocks(self) -> bool {
        self <= GroundKind::Pillar
    }

    /// Whether `tile` can have this look: what blocks must never look like floor, nor the reverse.
    pub(crate) fn suits(self, tile: Tile) -> bool {
        if self.blocks() { tile == Tile::Wall } else { !tile.is_solid() }
    }
}
