//! Snake on screen.

mod stages;

use std::sync::Arc;

use stages::Progress;
pub(in crate::app) use stages::{choose, open, paste, resume, watch};

use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::games::GameId;
use crate::app::input;
use crate::app::keyboard::Stroke;
use crate::app::pace::{Ahead, Pace};
use crate::app::session::{Ending, Mode, Phase, Playback, Revision, Tally};
use crate::app::shell::Shell;
use crate::app::widgets::Control::{self, Bound, BoundAs, Fixed, Named};
use crate::app::widgets::Help;
use crate::arcade::snake::{self, Game, Replay, State};
use crate::art::sound::Sound;
use crate::grid::Pos;
use crate::raster::Canvas;
use crate::store::{Key, Store};
use crate::text::{Language, Name, arcade, keys, menu};
use crate::view::arcade::{Court, snake as view};
use crate::view::{Effects, Stage, hud, palette};

/// A new stage ignores turns for so many ticks, since those were meant for the last one.
const BREATH_TICKS: u32 = 30;
/// Points float over the place where they were won for so many ticks.
const POINTS_TICKS: u32 = 40;

const STAGES: Control = BoundAs(Action::Map, arcade::STAGES_KEY);
const PLAYING: &[Control] = &[
    Control::MENU,
    Bound(Action::Pause),
    Bound(Action::Faster),
    Bound(Action::Slower),
    STAGES,
    Bound(Action::Help),
];
const HELP: Help = Help {
    about: arcade::SNAKE_HELP,
    legend: &[],
    controls: &[
        Named(keys::ARROWS, arcade::TURN),
        Bound(Action::Pause),
        Bound(Action::Faster),
        Bound(Action::Slower),
        BoundAs(Action::Reset, arcade::NEW_GAME),
        Fixed(input::Key::Enter, arcade::NEW_GAME),
        STAGES,
        Bound(Action::Mute),
    ],
};

pub(super) struct Snake {
    pub(super) game: Game,
    key: Key,
    name: Name,
    pub(super) best: u64,
    tally: Tally,
    revision: u64,
    /// In a replay, how it is being watched and the move with which it ends.
    watched: Option<(Playback, u32)>,
    breath: u32,

    /// Each stage's picture, and the note that shows while it is ready.
    courts: Vec<(Court, Name)>,
    is_eating: bool,
    /// Points just won, their world pixel and their age.
    points: Option<(u64, Pos, u32)>,
    effects: Effects,
    ticks: u32,
}

impl Snake {
    fn new(game: Game, shell: &Shell) -> Snake {
        let all = game.replay().stages();
        let title = |stage: &snake::Stage| super::titled(&stage.title, &stage.title_zh);
        let court = |(index, stage)| {
            let note = |language| {
                arcade::SNAKE_READY.with(language, &[&title(stage).get(language)]).to_string()
            };
            (view::court(stage, stages::theme_of(all.len() - index)), Name::new(note))
        };
        let key = stages::key_of(all);
        Snake {
            courts: all.iter().enumerate().map(court).collect(),
            name: super::name_within(GameId::Snake, &title(&all[0])),
            best: shell.store.best(&key).and_then(|best| best.score).unwrap_or(0).max(game.score()),
            key,
            game,
            tally: Tally::default(),
            revision: 0,
            watched: None,
            breath: 0,
            is_eating: false,
            points: None,
            effects: Effects::default(),
            ticks: 0,
        }
    }

    fn watching(replay: &Replay, shell: &Shell) -> Snake {
        let watched = Some((Playback::default(), replay.moves()));
        Snake { watched, breath: BREATH_TICKS, ..Snake::new(Game::watch(replay), shell) }
    }

    fn court(&self) -> &(Court, Name) {
        &self.courts[self.game.stage_number().0 - 1]
    }

    fn pause(&mut self) {
        self.game.pause();
        self.revision += u64::from(self.phase() == Phase::Playing);
    }

    fn handle_key(&mut self, stroke: Stroke, shell: &mut Shell) -> bool {
        let is_running = self.game.state() == State::Running;
        match stroke.action {
            Some(Action::Faster) => self.game.faster(),
            Some(Action::Slower) => self.game.slower(),
            _ if stroke.is_repeat => return false,
            Some(Action::Move(_)) if self.breath > 0 => {}
            Some(Action::Move(dir)) => {
                self.game.resume();
                self.game.turn(dir);
            }
            Some(Action::Pause) if is_running => self.pause(),
            Some(Action::Pause) => self.game.resume(),
            Some(Action::Map) => {
                self.pause();
                stages::choose(shell);
            }
            // Coming back from a menu, the player gets time to find the snake again.
            action if stroke.key == input::Key::Escape || action == Some(Action::Help) => {
                self.pause();
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Whether this is a replay that has more to show.
    fn is_replaying(&self) -> bool {
        self.watched.is_some_and(|(playback, last)| {
            !playback.is_still() && self.game.replay().moves() < last && self.phase() != Phase::Over
        })
    }

    fn tick_replay(&mut self, speed: u32, shell: &mut Shell) {
        for _ in 0..speed {
            if self.breath > 0 || !self.is_replaying() {
                return;
            }
            self.game.resume();
            if let Some(event) = self.game.tick() {
                if let Some((playback, _)) = &mut self.watched {
                    playback.take_turn();
                }
                self.show(event, shell);
            }
        }
    }

    fn show(&mut self, event: snake::Event, shell: &mut Shell) {
        self.is_eating = matches!(event, snake::Event::Ate { .. });
        let (sound, colour, points) = match event {
            snake::Event::Moved => return,
            snake::Event::Ate { points } => (Sound::Eat, palette::ALARM, points),
            snake::Event::Took { points, .. } => (Sound::Item, palette::GOLD, points),
            snake::Event::Cleared => (Sound::Gate, palette::JADE, 0),
            snake::Event::Crashed => (Sound::Lose, Effects::DUST, 0),
            snake::Event::Won => (Sound::Win, palette::GOLD, 0),
        };
        shell.play(sound);
        self.revision += 1;
        self.best = self.best.max(self.game.score());
        if event == snake::Event::Cleared {
            self.breath = BREATH_TICKS;
        }
        if !shell.settings().reduced_motion {
            let head = view::middle_of(&self.court().0, self.game.field().head());
            self.effects.burst(head, colour, 18, 26);
            self.points = (points > 0).then_some((points, head, 0));
        }
    }
}

impl Mode for Snake {
    fn game(&self) -> GameId {
        GameId::Snake
    }

    fn key(&self) -> Key {
        self.key.clone()
    }

    fn name(&self) -> &Name {
        &self.name
    }

    fn phase(&self) -> Phase {
        match self.game.state() {
            State::Over | State::Won => Phase::Over,
            _ if self.game.replay().moves() == 0 => Phase::Ready,
            _ => Phase::Playing,
        }
    }

    fn tally(&mut self) -> &mut Tally {
        &mut self.tally
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    /// Enter restarts a running game, but must not throw away one that was just resumed.
    fn action_of(&self, key: input::Key) -> Option<Action> {
        let is_running = self.game.state() == State::Running;
        (key == input::Key::Enter).then_some(if is_running { Action::Reset } else { Action::Pause })
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) -> bool {
        match (event, &mut self.watched) {
            (Event::Press(stroke), Some((playback, _))) => return playback.handle(stroke),
            (Event::Press(stroke), None) => return self.handle_key(stroke, shell),
            (Event::Blur, None) => self.pause(),
            (Event::Paste(text), None) => {
                self.pause();
                stages::paste(text, shell);
            }
            _ => return false,
        }
        true
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.ticks = self.ticks.wrapping_add(1);
        self.breath = self.breath.saturating_sub(1);
        self.effects.tick();
        self.points = self
            .points
            .map(|(points, at, age)| (points, at, age + 1))
            .filter(|&(.., age)| age < POINTS_TICKS);
        match self.watched {
            Some((playback, _)) => self.tick_replay(playback.speed(), shell),
            None => {
                if let Some(event) = self.game.tick() {
                    self.show(event, shell);
                }
            }
        }
    }

    fn revise(&mut self, revision: Revision, shell: &mut Shell) -> bool {
        if revision != Revision::Reset || self.watched.is_some() {
            return false;
        }
        self.game = Game::new(Arc::clone(self.game.replay().stages()), shell.entropy());
        self.is_eating = false;
        self.points = None;
        self.breath = 0;
        self.revision += 1;
        true
    }

    fn save(&self, store: &mut Store, label: &str) {
        store.save(&self.key, label, Progress { replay: self.game.replay().clone() });
    }

    fn has_score(&self) -> bool {
        self.game.score() > 0
    }

    fn ending(&mut self, _: &mut Shell) -> Ending {
        let heading =
            if self.game.state() == State::Won { arcade::SNAKE_WON } else { arcade::GAME_OVER };
        super::scored(heading, self.game.score(), self.game.replay().to_string())
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let ((court, ready), area) = (self.court(), canvas.area());
        let is_still =
            shell.settings().reduced_motion || self.watched.is_some() && !self.is_replaying();
        let picture = view::Picture {
            court,
            field: self.game.field(),
            progress: if is_still { u8::MAX } else { self.game.progress(ahead) },
            is_eating: self.is_eating,
            has_crashed: self.game.state() == State::Over,
            effects: &self.effects,
        };
        let camera = picture.camera(area);
        Stage::render(canvas, camera, super::flicker(self.ticks, shell), |stage| {
            picture.draw(stage);
        });
        if let Some((points, at, age)) = self.points {
            let at = camera.to_canvas(at) - Pos::new(12, 22 + age as i32 / 3);
            canvas.text_cropped(
                format_args!("+{points}"),
                at,
                palette::BRIGHT.with_shadow(palette::INK),
            );
        }
        let note = match self.game.state() {
            _ if self.watched.is_some() => return,
            State::Ready => ready.get(shell.language()),
            State::Paused => shell.say(arcade::SNAKE_PAUSED),
            State::Running | State::Over | State::Won => return,
        };
        // The note keeps clear of the head, which the player is about to steer.
        if camera.to_canvas(view::middle_of(court, self.game.field().head())).y
            > area.bottom() - area.height / 3
        {
            hud::toast(canvas, note, palette::BRIGHT);
        } else {
            hud::note(canvas, area, note, palette::BRIGHT);
        }
    }

    fn counters(&self, language: Language, pairs: hud::Pairs) {
        pairs(&menu::SCORE.get(language), &self.game.score());
        pairs(&arcade::BEST.get(language), &self.best);
        if let (number, count @ 2..) = self.game.stage_number() {
            pairs(&arcade::STAGE.get(language), &format_args!("{number}/{count}"));
        }
        if let Some(goal) = self.game.stage().goal {
            pairs(&arcade::FOOD.get(language), &format_args!("{}/{goal}", self.game.eaten()));
        }
        match self.watched {
            Some((playback, _)) => pairs(&"", &format_args!("{}x", playback.speed())),
            None => pairs(
                &"",
                &arcade::MILLISECONDS.with(language, &[&(self.game.interval_us() / 1000)]),
            ),
        }
    }

    fn controls(&self) -> &'static [Control] {
        self.watched.map_or(PLAYING, |(playback, _)| playback.controls())
    }

    fn help(&self) -> Help {
        HELP
    }

    fn pace(&self, _: &Shell) -> Pace {
        let is_crawling = if self.watched.is_some() {
            self.is_replaying()
        } else {
            self.game.state() == State::Running
        };
        if is_crawling || self.effects.is_active() || self.points.is_some() {
            Pace::Full
        } else {
            Pace::Flicker
        }
    }
}
