//! What the stone game tells its session.

use super::opening::Progress;
use super::{Origin, StoneMode, bookmark::Bookmark, controls, generate, ladder};
use crate::app::event::Event;
use crate::app::games::GameId;
use crate::app::pace::{Ahead, Pace};
use crate::app::session::{Ending, Mode, Phase, Revision, Tally};
use crate::app::shell::Shell;
use crate::app::widgets::{Control, Help};
use crate::raster::Canvas;
use crate::stone::Rules;
use crate::stone::generate::Recipe;
use crate::store::{Key, Record, Store};
use crate::text::{Language, Name, Text, menu, play};
use crate::view::hud;

impl Mode for StoneMode {
    fn game(&self) -> GameId {
        self.site.game()
    }

    fn key(&self) -> Key {
        self.site.key()
    }

    fn name(&self) -> &Name {
        &self.site.name
    }

    fn phase(&self) -> Phase {
        match self.game.position() {
            position if position.is_won() => Phase::Over,
            position if position.steps() == 0 => Phase::Ready,
            _ => Phase::Playing,
        }
    }

    fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) -> bool {
        self.handle_event(event, shell)
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.ticks = self.ticks.wrapping_add(1);
        if let Some(map) = &mut self.map {
            map.tick(shell);
        }
        self.par.tick();
        self.effects.tick();
        self.tick_adviser(shell);
        self.tick_walk(shell);
        self.look(shell);
    }

    fn revise(&mut self, revision: Revision, shell: &mut Shell) -> bool {
        if self.is_replay {
            return false;
        }
        let has_begun = self.tally.has_begun();
        if revision == Revision::Reset {
            // A trail that stayed would lead the new attempt with no mark, or mark it unasked.
            self.adviser.forget(true);
        }
        self.rewrite(shell, |game| match revision {
            Revision::Undo => game.undo(),
            Revision::UndoFurther => game.undo_push(),
            Revision::Redo => game.redo(),
            // Back at the start the clock and the hint mark are still to be reset, and redo
            // must not then bring back the moves that they stood for.
            Revision::Reset if has_begun && game.position().steps() == 0 => {
                game.forget_undone();
                true
            }
            Revision::Reset => game.reset(),
        })
    }

    fn save(&self, store: &mut Store, label: &str) {
        let origin = self.site.origin.clone();
        let history = self.game.history().clone();
        let explored = self.explored.clone();
        Progress { origin, history, explored, tally: self.tally }.save(&self.site, store, label);
    }

    fn ending(&mut self, shell: &mut Shell) -> Ending {
        if let (Origin::Ladder, Some(recipe)) = (&self.site.origin, self.site.recipe) {
            ladder::note_escape(recipe.size, shell);
        }
        let position = self.game.position();
        let (steps, pushes) = (u64::from(position.steps()), u64::from(position.pushes()));
        let record = Record {
            steps: Some(steps),
            pushes: Some(pushes).filter(|_| self.site.origin != Origin::Ladder),
            ms: Some(self.tally.ms()),
            stars: Some(self.par.stars(position)),
            ..Record::default()
        };
        Ending {
            heading: if position.board().rules() == Rules::Stone {
                play::ESCAPED
            } else {
                play::SOLVED
            },
            record,
            replay: self.site.replay(&self.game),
            par: self.par.known(),
            next: match &self.site.origin {
                Origin::Generated => Some(play::NEXT_RUIN),
                Origin::Ladder => Some(play::BIGGER_MAZE),
                Origin::Shelf { shelf, number } => {
                    Bookmark::move_past(shelf, *number, shell).map(|_| menu::NEXT)
                }
                Origin::Loose => None,
            },
            report: Some(format!("won steps {steps} pushes {pushes}")),
        }
    }

    fn next(&mut self, shell: &mut Shell) {
        match (&self.site.origin, self.site.recipe) {
            (Origin::Ladder, Some(recipe)) => ladder::climb(ladder::rung_after(recipe.size), shell),
            (Origin::Generated, Some(recipe)) => generate(
                Recipe { seed: Recipe::short_seed(shell.entropy()), ..recipe },
                Origin::Generated,
                shell,
            ),
            (Origin::Shelf { shelf, number }, _) => {
                if let Some(next) = Bookmark::move_past(shelf, *number, shell) {
                    super::shelves::play(shelf, next, shell);
                }
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        self.draw_picture(canvas, shell, ahead);
    }

    fn counters(&self, language: Language, pairs: hud::Pairs) {
        self.list_counters(language, pairs);
    }

    fn controls(&self) -> &'static [Control] {
        match self.route.playback() {
            _ if self.map.is_some() => controls::MAP,
            Some(playback) => playback.controls(),
            None if self.adviser.is_stuck() => match self.site.level.board.rules() {
                Rules::Stone => controls::STUCK,
                Rules::Classic => controls::CLASSIC_STUCK,
            },
            None if self.site.origin == Origin::Ladder => controls::LADDER,
            None => controls::PLAY,
        }
    }

    fn help(&self) -> Help {
        match self.site.level.board.rules() {
            Rules::Classic => controls::CLASSIC_HELP,
            Rules::Stone if self.site.origin == Origin::Ladder => controls::LADDER_HELP,
            Rules::Stone => controls::STONE_HELP,
        }
    }

    fn pace(&self, shell: &Shell) -> Pace {
        let hero = self.glide.pose(self.game.position().player(), 0).centre();
        let is_led = self.route.purpose.is_some()
            && !self.route.playback().is_some_and(|playback| {
                playback.is_still() || self.is_replay && self.route.is_empty()
            });
        let is_moving =
            self.glide.is_moving() || self.effects.is_active() || !self.lens.is_settled(hero);
        let is_unseen = self.in_view != self.camera(shell, 0).tiles();
        if is_moving || is_led || is_unseen || self.adviser.is_busy() {
            Pace::Full
        } else {
            Pace::Flicker
        }
    }

    fn details(&self, language: Language) -> String {
        let level = &self.site.level;
        let lines = [
            level.author.as_ref().map(|author| {
                play::BY.with(language, &[&author.chars().take(40).collect::<String>()]).to_string()
            }),
            self.site.recipe.map(|recipe| {
                play::SEED_AND_CODE.with(language, &[&recipe.seed, &recipe]).to_string()
            }),
            Some(play::HASH.with(language, &[&level.board.hash()]).to_string()),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn extras(&self) -> Vec<Text> {
        self.exchanges().into_iter().map(|(label, _)| label).collect()
    }

    fn run_extra(&mut self, index: usize, shell: &mut Shell) {
        let (_, run) = self.exchanges()[index];
        run(self, shell);
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.adviser.is_busy() || self.par.is_busy()
    }
}
