//! The screen that shortens the player's win, and shows each saving beside what they did.

use std::fmt::{self, Display};
use std::sync::Arc;

use super::comparison::{Comparison, DifferingPart};
use super::site::Site;
use super::surroundings::StoneAttempt;
use crate::app::bindings::Action;
use crate::app::control::{Control, OfferedControls};
use crate::app::destination::Destination;
use crate::app::event::Event;
use crate::app::input::{Button, Key};
use crate::app::pace::{Ahead, Pace, TICKS_PER_SECOND};
use crate::app::shell::{Screen, Shell};
use crate::app::widgets::key_bar;
use crate::art::TILE;
use crate::art::sound::Sound;
use crate::grid::{Dir, Rect};
use crate::jobs::{self, Job};
use crate::raster::Canvas;
use crate::stone::optimise::{Cost, Metric};
use crate::stone::{Explored, Move, Position};
use crate::store::Record;
use crate::text::{Name, keys, menu, optimiser};
use crate::view::{ComparisonLayout, Ruin, hud, palette, panel};

/// How long the optimiser may take, for a puzzle and for a run of more steps than [`LONG_RUN`].
const SECONDS: [u32; 2] = [3, 8];
const LONG_RUN: usize = 2000;
/// Both ways stand still for so long before they are played, and after.
const REST_TICKS: u32 = TICKS_PER_SECOND;
/// The pixels a tick at which a short way is played. A long one goes faster, to end in about so many ticks.
const LEAST_SPEED: i32 = 2;
const PLAYING_TICKS: i32 = 6 * TICKS_PER_SECOND as i32;

/// A win, with all that is needed to draw it.
struct OwnWin {
    site: Arc<Site>,
    moves: Vec<Move>,
    end: Position,
    /// The whole map.
    explored: Explored,
}

pub(super) struct Shortening {
    win: Arc<OwnWin>,
    name: Name,
    metric: Metric,
    search: Option<Job<Comparison>>,
    comparison: Option<Comparison>,
    chosen: usize,
    /// The ticks since the search began, or since the chosen part began or ended playing.
    ticks: u32,
    has_played: bool,
}

impl Shortening {
    /// Shortens the moves of `attempt`, which is won.
    pub(super) fn open(site: &Arc<Site>, attempt: &StoneAttempt, shell: &mut Shell) {
        let size = site.level.board.size();
        let mut explored = Explored::new(size);
        explored.see(Rect::of(size));
        let (moves, end) = (attempt.timeline.made().to_vec(), attempt.position().clone());
        let win = Arc::new(OwnWin { site: Arc::clone(site), moves, end, explored });
        let (search, comparison, chosen, ticks, has_played) = Default::default();
        let (name, metric) = (site.name(), Metric::Moves);
        let mut screen =
            Shortening { win, name, metric, search, comparison, chosen, ticks, has_played };
        screen.start_search(shell);
        shell.push(screen);
    }

    fn seconds(&self) -> u32 {
        SECONDS[usize::from(self.win.moves.len() > LONG_RUN)]
    }

    fn start_search(&mut self, shell: &Shell) {
        let (win, metric) = (Arc::clone(&self.win), self.metric);
        let board = Arc::clone(&win.site.level.board);
        let search = jobs::optimise(board, win.moves.iter().map(|made| made.dir).collect(), metric);
        let search = search
            .within(self.seconds())
            .map(move |found| Comparison::new(&win.site, &win.moves, found, metric));
        (self.search, self.comparison, self.ticks) = (Some(shell.jobs.start(search)), None, 0);
    }

    fn receive(&mut self, comparison: Comparison, shell: &mut Shell) {
        let ([own, shorter], site) = (comparison.costs, &self.win.site);
        if shorter != own {
            let record = Record {
                player: shell.settings().player_name.clone(),
                title: self.name.stored(),
                steps: Some(shorter.steps.into()),
                pushes: site.variant.records_pushes.then_some(shorter.pushes.into()),
                hinted: true,
                optimised: true,
                ..Record::default()
            };
            shell.store.add_record(&site.key(), record, comparison.replay.clone());
        }
        shell.play(Sound::Hint);
        (self.chosen, self.ticks, self.has_played) = (comparison.largest(self.metric), 0, false);
        self.comparison = Some(comparison);
    }

    fn parts(&self) -> &[DifferingPart] {
        self.comparison.as_ref().map_or(&[], |comparison| &comparison.parts)
    }

    fn choose(&mut self, index: usize, shell: &mut Shell) {
        if index != self.chosen {
            shell.play(Sound::MenuMove);
        }
        self.rewind();
        self.chosen = index;
    }

    fn rewind(&mut self) {
        let part = self.comparison.as_mut().and_then(|all| all.parts.get_mut(self.chosen));
        part.into_iter().flat_map(|part| &mut part.ways).for_each(|way| way.rewind());
        (self.ticks, self.has_played) = (0, false);
    }

    fn is_animated(&self, shell: &Shell) -> bool {
        let is_close = |part: &DifferingPart| layout(shell).zoom_for(part.bounds).is_some();
        !shell.settings().reduced_motion && self.parts().get(self.chosen).is_some_and(is_close)
    }

    /// Plays both ways at one speed, so that the shorter is seen to arrive first.
    fn play_on(&mut self) {
        let Some(part) = self.comparison.as_mut().and_then(|all| all.parts.get_mut(self.chosen))
        else {
            return;
        };
        let speed =
            (TILE * part.steps.len().min(1000) as i32 / PLAYING_TICKS).clamp(LEAST_SPEED, TILE);
        if self.has_played {
            self.rewind();
        } else if part.ways.each_mut().map(|way| way.advance(speed)) == [false; 2] {
            (self.ticks, self.has_played) = (0, true);
        }
    }

    fn watch(&self, shell: &mut Shell) {
        let Some(comparison) = self.comparison.as_ref().filter(|all| !all.parts.is_empty()) else {
            return;
        };
        shell.go(Destination::Replay(self.win.site.variant.game, comparison.replay.clone()));
    }

    fn has_stones(&self) -> bool {
        !self.win.site.level.board.stones().is_empty()
    }

    fn with_controls<T>(&self, then: impl FnOnce(&[Control]) -> T) -> T {
        let other =
            if self.metric == Metric::Moves { optimiser::BY_PUSHES } else { optimiser::BY_STEPS };
        let all = [
            (true, Control::BACK),
            (!self.parts().is_empty(), Control::Fixed(Key::Enter, optimiser::WATCH_ALL)),
            (self.has_stones(), Control::Fixed(Key::Tab, other)),
            (self.parts().len() > 1, Control::Named(keys::ARROWS_OR_TAP, optimiser::OTHER_SAVINGS)),
        ];
        let (mut shown, mut count) = ([Control::BACK; 4], 0);
        for (_, control) in all.into_iter().filter(|&(applies, _)| applies) {
            shown[count] = control;
            count += 1;
        }
        then(&shown[..count])
    }

    fn counters(&self, shell: &Shell, pairs: hud::Pairs) {
        let Some(Comparison { costs: [own, shorter], .. }) = self.comparison else { return };
        let counts =
            [(menu::STEPS, own.steps, shorter.steps), (menu::PUSHES, own.pushes, shorter.pushes)];
        for (label, own, shorter) in counts.into_iter().take(1 + usize::from(self.has_stones())) {
            if own == shorter {
                pairs(&shell.say(label), &own);
            } else {
                pairs(
                    &shell.say(label),
                    &optimiser::FROM_TO.with(shell.language(), &[&own, &shorter]),
                );
            }
        }
    }

    fn describe(&self, cost: Cost, shell: &Shell) -> impl Display {
        fmt::from_fn(move |f| {
            write!(f, "{} {}", shell.say(menu::STEPS), cost.steps)?;
            if self.has_stones() {
                write!(f, "  {} {}", shell.say(menu::PUSHES), cost.pushes)?;
            }
            Ok(())
        })
    }

    fn marks(&self, layout: ComparisonLayout) -> impl Iterator<Item = Rect> {
        self.parts().iter().map(move |part| layout.mark(&part.steps, self.win.moves.len()))
    }

    fn draw_part(&self, part: &DifferingPart, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let (layout, OwnWin { site, end, explored, moves }) = (layout(shell), &*self.win);
        canvas.fill(shell.screen, palette::INK);
        let numbers = [self.chosen + 1, self.parts().len(), part.steps.start + 1, part.steps.end];
        let numbers = numbers.each_ref().map(|number| number as &dyn Display);
        canvas.paragraph_centred(
            optimiser::SAVING.with(shell.language(), &numbers),
            layout.heading,
            palette::PLAIN,
        );
        layout.draw_ribbon(canvas, self.marks(layout), layout.mark(&part.steps, moves.len()));
        for (side, way) in part.ways.iter().enumerate() {
            let name = shell.say([optimiser::YOURS, optimiser::SHORTER][side]);
            layout.draw_label(canvas, side, name, self.describe(way.cost, shell));
            match layout.zoom_for(part.bounds) {
                Some(zoom) => {
                    let ruin =
                        way.animate(Ruin::still(&way.position, &site.decor, explored), ahead);
                    layout.draw_close(
                        canvas,
                        side,
                        &ruin,
                        part.ways.each_ref().map(|way| &way.tracks),
                        part.bounds,
                        zoom,
                    );
                }
                None => {
                    layout.draw_far(canvas, side, site.map(end, explored), &way.tracks, part.bounds)
                }
            }
            if way.cost.steps == 0 {
                let pane = layout.panes[side];
                hud::note(
                    &mut canvas.clipped(pane),
                    pane,
                    shell.say(optimiser::NOT_NEEDED),
                    palette::PLAIN,
                );
            }
        }
    }

    fn draw_verdict(&self, canvas: &mut Canvas, shell: &Shell) {
        panel::wall(canvas);
        if self.search.as_ref().is_none_or(Job::is_slow) {
            canvas.paragraph_centred(
                self.verdict(shell),
                shell.screen.inset(8, 0),
                palette::CARVED,
            );
        }
        if self.search.as_ref().is_some_and(Job::is_slow) {
            let track = Rect::around(shell.screen.centre(), 160, 6).moved(0, 18);
            let percent = 100 * self.ticks / (self.seconds() * TICKS_PER_SECOND);
            panel::progress_bar(canvas, track, percent.min(100));
        }
    }

    /// What there is to say when there is no saving to show.
    fn verdict(&self, shell: &Shell) -> &'static str {
        let is_optimal = self.comparison.as_ref().is_some_and(|all| all.is_optimal);
        shell.say(match self.metric {
            _ if self.search.is_some() => optimiser::SHORTENING,
            Metric::Moves if is_optimal => optimiser::IS_BEST_BY_STEPS,
            Metric::Pushes if is_optimal => optimiser::IS_BEST_BY_PUSHES,
            _ => optimiser::NONE_FOUND,
        })
    }
}

fn layout(shell: &Shell) -> ComparisonLayout {
    ComparisonLayout::new(hud::play_area(shell.screen))
}

impl Screen for Shortening {
    fn offer(&self, offer: &mut OfferedControls, _: &Shell) {
        self.with_controls(|keys| _ = offer.main(keys).further(&[Control::COPY_MOVES]));
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        let event = self.with_controls(|controls| key_bar::translate(event, controls, shell));
        let count = self.parts().len();
        match event {
            _ if event.is_key(Key::Escape) || event == Event::Down(Button::Right) => {
                shell.play(Sound::MenuBack);
                shell.pop();
            }
            _ if event.is_key(Key::Enter) => self.watch(shell),
            _ if event.is_key(Key::Tab) && self.has_stones() => {
                self.metric =
                    if self.metric == Metric::Moves { Metric::Pushes } else { Metric::Moves };
                self.start_search(shell);
            }
            _ if count == 0 => {}
            Event::Press(stroke) => match (stroke.action, &self.comparison) {
                (_, Some(comparison)) if stroke.is_shortcut('c') => {
                    shell.copy(comparison.lurd.clone())
                }
                (Some(Action::Move(Dir::Left | Dir::Up)), _) => {
                    self.choose((self.chosen + count - 1) % count, shell);
                }
                (Some(Action::Move(_)), _) => self.choose((self.chosen + 1) % count, shell),
                _ => {}
            },
            Event::Down(Button::Left) => {
                let is_hit = |mark: Rect| mark.inset(-3, -8).contains(shell.pointer);
                let hit = self.marks(layout(shell)).position(is_hit);
                self.choose(hit.unwrap_or((self.chosen + 1) % count), shell);
            }
            _ => {}
        }
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.ticks = self.ticks.saturating_add(1);
        if let Some(comparison) = Job::poll(&mut self.search) {
            self.receive(comparison, shell);
        }
        if self.ticks > REST_TICKS && self.is_animated(shell) {
            self.play_on();
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        match self.parts().get(self.chosen) {
            Some(part) => self.draw_part(part, canvas, shell, ahead),
            None => self.draw_verdict(canvas, shell),
        }
        hud::top_bar(canvas, self.name.get(shell.language()), |pairs| self.counters(shell, pairs));
        self.with_controls(|controls| key_bar::draw(canvas, controls, shell));
    }

    fn pace(&self, shell: &Shell) -> Pace {
        if self.search.is_some() || self.is_animated(shell) { Pace::Full } else { Pace::Rest }
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    #[cfg(test)]
    fn page_text(&self, shell: &Shell) -> Option<String> {
        let describe = |part: &DifferingPart| {
            let [own, shorter] = part.ways.each_ref().map(|way| self.describe(way.cost, shell));
            format!("{:?}: {own} > {shorter}", part.steps)
        };
        Some(self.parts().get(self.chosen).map_or(self.verdict(shell).to_owned(), describe))
    }
}
