//! What crosses between copies of the game.

/// What to store under `name` when another copy of the game has changed that file to `stored`,
/// and this one wants to write `new`. For now the last write wins.
pub fn merge_file(_name: &str, _stored: &[u8], new: &[u8]) -> Vec<u8> {
    new.to_vec()
}
