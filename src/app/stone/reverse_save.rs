//! What is stored of a reverse game. It lies beside the level's forward game, and is no game of its
//! own in the list of unfinished ones.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::stone::Board;
use crate::stone::guide::KnownWin;
use crate::stone::reverse::{ForwardLine, ReverseMove, ReversePosition};
use crate::store::{Key, SaveReader};
use crate::timeline::{History, Timeline};

/// What reverse games are filed under.
pub(in crate::app) const REVERSE_GAMES: &str = "reverse";

#[derive(Serialize, Deserialize)]
pub(in crate::app) struct ReverseSave {
    pub(super) history: History<ReverseMove>,
}

pub(super) fn key(board: &Board) -> Key {
    Key::new(REVERSE_GAMES, board.hash())
}

/// The saved game that began at `start`. `None` if there is none, or it makes no sense.
pub(super) fn read(
    start: ReversePosition,
    reader: &SaveReader,
) -> Option<Timeline<ReversePosition>> {
    let ReverseSave { history } = reader.load(&key(start.position().board()))?;
    Timeline::resume(start, history).ok()
}

/// The saved game, played forwards from where it stands.
pub(super) fn as_win(board: &Arc<Board>, reader: &SaveReader) -> Option<KnownWin> {
    let game = read(ReversePosition::new(board, ForwardLine::new(board, Vec::new()))?, reader)?;
    KnownWin::new(game.position().position().clone(), &game.way_back())
}
