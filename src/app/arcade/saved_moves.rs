//! The moves in a save of Klotski, Snake or 2048, by which two saves are compared.

use serde::Deserialize;

use crate::app::games::GameId;
use crate::arcade::klotski::{KlotskiGame, Move};
use crate::arcade::snake::SnakeReplay;
use crate::arcade::twenty48::Twenty48Replay;
use crate::grid::Dir;
use crate::store::SealedSave;
use crate::timeline::{History, Notation};

/// A game of chance has its seed too.
pub(in crate::app) enum SavedMoves {
    Klotski(History<Move>),
    Snake(Box<SnakeReplay>),
    Twenty48(u64, History<Dir>),
}

/// What the saves of Klotski and 2048 have in common. The first release wrote no `history`.
#[derive(Deserialize)]
#[serde(bound = "G: Deserialize<'de>, M: Notation")]
struct GameAndHistory<G, M> {
    game: G,
    history: Option<History<M>>,
}

#[derive(Deserialize)]
struct SnakeMoves {
    replay: SnakeReplay,
}

impl SavedMoves {
    /// `None` unless `save` is a sound one of `game`, and that is one of these three.
    pub(in crate::app) fn read(game: GameId, save: &SealedSave) -> Option<SavedMoves> {
        Some(match game {
            GameId::Klotski => {
                let GameAndHistory::<KlotskiGame, _> { game, history } = save.state()?;
                SavedMoves::Klotski(history.unwrap_or_else(|| game.history().clone()))
            }
            GameId::Snake => SavedMoves::Snake(Box::new(save.state::<SnakeMoves>()?.replay)),
            GameId::Twenty48 => {
                let GameAndHistory::<Twenty48Replay, _> { game, history } = save.state()?;
                let history = history.or_else(|| Some(game.play()?.history().clone()))?;
                SavedMoves::Twenty48(game.seed, history)
            }
            GameId::Stone | GameId::Ladder => return None,
        })
    }

    /// See [`History::includes`].
    pub(in crate::app) fn includes(&self, earlier: &SavedMoves) -> bool {
        use SavedMoves::{Klotski, Snake, Twenty48};
        match (self, earlier) {
            (Klotski(own), Klotski(earlier)) => own.includes(earlier),
            (Snake(own), Snake(earlier)) => {
                let (own, earlier) = (&own.timeline, &earlier.timeline);
                own.position().seed == earlier.position().seed
                    && own.history().includes(earlier.history())
            }
            (Twenty48(seed, own), Twenty48(its_seed, earlier)) => {
                seed == its_seed && own.includes(earlier)
            }
            _ => false,
        }
    }

    pub(in crate::app) fn made(&self) -> usize {
        match self {
            SavedMoves::Klotski(history) => history.made(),
            SavedMoves::Snake(replay) => replay.timeline.history().made(),
            SavedMoves::Twenty48(_, history) => history.made(),
        }
    }
}
