//! Getting from a forward game to its level's reverse game.

use std::sync::Arc;

use super::reverse_mode::ReverseMode;
use super::reverse_save;
use super::site::Site;
use super::surroundings::StoneAttempt;
use crate::app::shell::Shell;
use crate::app::tally::Tally;
use crate::app::widgets::Loading;
use crate::grid::Dir;
use crate::jobs;
use crate::stone::Rules;
use crate::stone::format::StoredStep;
use crate::stone::reverse::{ForwardLine, ReversePosition};
use crate::store::Measure;
use crate::text::review;
use crate::timeline::{History, Timeline};

/// A forward game as it stands, in a form that is cheap to make and that a job can take along.
#[derive(Clone)]
pub(super) struct ForwardGame {
    pub(super) site: Arc<Site>,
    pub(super) history: History<Dir>,
    pub(super) steps: usize,
    pub(super) pushes: u32,
    pub(super) tally: Tally,
    par: Option<(Measure, u64)>,
}

impl ForwardGame {
    pub(super) fn new(
        site: &Arc<Site>,
        par: Option<(Measure, u64)>,
        attempt: &StoneAttempt,
    ) -> ForwardGame {
        ForwardGame {
            site: Arc::clone(site),
            history: attempt.timeline.history().clone(),
            steps: attempt.timeline.made().len(),
            pushes: attempt.position().pushes(),
            tally: attempt.tally,
            par,
        }
    }

    /// Opens the saved reverse game, or a new one. A game `from_file` is loaded into that, as far
    /// as so many of its steps.
    pub(super) fn open_reverse(
        self,
        from_file: Option<(Vec<StoredStep>, usize)>,
        shell: &mut Shell,
    ) {
        let ForwardGame { site, history, steps, tally, par, .. } = self;
        let board = Arc::clone(&site.level.board);
        if board.rules() != Rules::Classic {
            return shell.refuse(review::ONLY_CLASSIC);
        }
        let key = reverse_save::key(&board);
        let reader = shell.store.has_save(&key).then(|| shell.store.reader());
        let prepare = jobs::prepare(move || {
            let mut moves = history.line();
            moves.truncate(steps);
            let start = ReversePosition::new(&board, ForwardLine::new(&board, moves))?;
            let saved = reader.map(|reader| reverse_save::read(start.clone(), &reader));
            let is_damaged = matches!(saved, Some(None));
            let mut game = saved.flatten().unwrap_or_else(|| Timeline::new(start.clone()));
            if let Some((stored, made)) = from_file {
                game.load(&start.moves_of(&stored), start.moves_of(&stored[..made]).len());
            }
            Some((game, is_damaged))
        });
        Loading::wait(prepare, shell, move |prepared, shell| {
            let Some((game, is_damaged)) = prepared else { return shell.refuse(review::NO_ROOM) };
            if is_damaged {
                shell.store.give_up_save(&key);
            }
            ReverseMode::open(site, game, par, tally, shell);
        });
    }
}
