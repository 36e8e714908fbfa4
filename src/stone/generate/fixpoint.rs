//! Growing a set of tiles as far as it goes, whatever the width of its bitboard.

/// Applies `grow` until it adds nothing.
pub(super) fn spread<T: Copy + Eq>(mut tiles: T, grow: impl Fn(T) -> T) -> T {
    loop {
        let grown = grow(tiles);
        if grown == tiles {
            return tiles;
        }
        tiles = grown;
    }
}
