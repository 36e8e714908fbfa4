//! Snake's controls and picture.

use serde::{Deserialize, Serialize};

use crate::app::arcade::names::{name_within, titled};
use crate::app::bindings::Action;
use crate::app::control::Control::{self, Bound, BoundAs, Fixed, Named};
use crate::app::event::Event;
use crate::app::games::GameId;
use crate::app::input;
use crate::app::keyboard::Stroke;
use crate::app::pace::Ahead;
use crate::app::preview::Preview;
use crate::app::session::{Attempt, Ending, Mode, Session, Setup};
use crate::app::shell::Shell;
use crate::app::widgets::Help;
use crate::arcade::snake::{Crawled, Driver, SnakePosition, SnakeReplay, SnakeStage, Speed};
use crate::art::sound::Sound;
use crate::art::{TILE, Theme};
use crate::grid::{Pos, Size};
use crate::raster::Canvas;
use crate::stone::places::Region;
use crate::store::{Key, SaveReader, Store};
use crate::text::{Language, Name, arcade, keys, menu};
use crate::timeline::{Playable, Revised};
use crate::view::arcade::{Court, snake as view};
use crate::view::saved_games::PICTURE;
use crate::view::{Effects, Stage, hud, miniature, palette};

/// A new stage ignores turns for so many ticks, since those were meant for the last one.
const BREATH_TICKS: u32 = 30;
/// Points float over the place where they were won for so many ticks.
const POINTS_TICKS: u32 = 40;

const STAGES: Control = BoundAs(Action::Map, arcade::STAGES_KEY);
const PLAYING: &[Control] = &[
    Control::MENU,
    Bound(Action::Pause),
    Bound(Action::Slower),
    Bound(Action::Faster),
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

type SnakeAttempt = Attempt<SnakePosition>;

#[derive(Serialize, Deserialize)]
pub(super) struct SnakeSave {
    pub(super) replay: SnakeReplay,
}

pub(super) fn key_of(stages: &[SnakeStage]) -> Key {
    GameId::Snake.key(SnakeStage::id(stages))
}

/// Counted from the last stage, so that each keeps its theme wherever the game began.
pub(super) fn theme_of(stages_left: usize) -> Theme {
    Theme::default().after(stages_left - 1)
}

fn theme_at(position: &SnakePosition) -> Theme {
    let (number, count) = position.stage_number();
    theme_of(count + 1 - number)
}

pub(in crate::app) fn preview(key: &Key, reader: &SaveReader) -> Option<Preview> {
    let SnakeSave { replay: SnakeReplay { timeline, .. } } = reader.load(key)?;
    let position = timeline.position();
    let picture = view::SnakePicture {
        court: &view::court(position.stage(), theme_at(position)),
        field: position.field(),
        progress: u8::MAX,
        is_eating: false,
        has_crashed: false,
        effects: &Effects::default(),
    };
    let Size { width, height } = position.stage().size();
    let pixels = |cells: u32, most: u32| (cells.min(most) + 2) * TILE as u32;
    let small =
        miniature::shrunk(PICTURE, Size::new(pixels(width, 32), pixels(height, 18)), |canvas| {
            Stage::render(canvas, picture.camera(canvas.area()), 0, |stage| picture.draw(stage));
        });
    // A save keeps no clock, but every move takes a known time.
    let (mut replayed, mut microseconds) = (position.start(), 0);
    for crawl in timeline.moves() {
        microseconds += u64::from(replayed.interval_us(crawl.speed));
        replayed.make(crawl);
    }
    let (number, count) = position.stage_number();
    let preview = Preview::new(small, microseconds / 1000)
        .with(menu::SCORE, position.score())
        .with_share(arcade::STAGE, number, if count > 1 { count } else { 0 });
    Some(match position.stage().goal {
        Some(goal) => preview.with_share(arcade::FOOD, position.eaten(), goal as usize),
        None => preview.with(arcade::FOOD, position.eaten()),
    })
}

pub(in crate::app::arcade) struct Snake {
    pub(in crate::app::arcade) driver: Driver,
    pub(in crate::app::arcade) best: u64,
    /// The ticks for which a new stage still ignores turns.
    breath: u32,

    /// Each stage's picture and title.
    courts: Vec<(Court, Name)>,
    /// Points just won, their world pixel and their age.
    points: Option<(u64, Pos, u32)>,
    effects: Effects,
    ticks: u32,
}

impl Snake {
    pub(super) fn open(attempt: SnakeAttempt, speed: Speed, shell: &mut Shell) {
        let all = attempt.position().stages();
        let title = |stage: &SnakeStage| titled(&stage.title, &stage.title_zh);
        let court =
            |(index, stage)| (view::court(stage, theme_of(all.len() - index)), title(stage));
        let name = name_within(GameId::Snake, &title(&all[0]));
        let setup = Setup::new(GameId::Snake, key_of(all), name, HELP);
        let best = shell.store.best(&setup.key).and_then(|best| best.score).unwrap_or(0);
        let mode = Snake {
            driver: Driver::new(speed),
            best: best.max(attempt.position().score()),
            breath: if attempt.is_replay() { BREATH_TICKS } else { 0 },
            courts: all.iter().enumerate().map(court).collect(),
            points: None,
            effects: Effects::default(),
            ticks: 0,
        };
        Session::new(mode, attempt, setup).open(shell);
    }

    fn court(&self, position: &SnakePosition) -> &(Court, Name) {
        &self.courts[position.stage_number().0 - 1]
    }

    fn handle_key(&mut self, stroke: Stroke, position: &SnakePosition) -> bool {
        let driver = &mut self.driver;
        match (stroke.key, stroke.action) {
            (_, Some(Action::Faster)) => driver.shift(1, position),
            (_, Some(Action::Slower)) => driver.shift(-1, position),
            _ if stroke.is_repeat => return false,
            (_, Some(Action::Move(_))) if self.breath > 0 => {}
            (_, Some(Action::Move(dir))) => driver.turn(dir, position),
            (_, Some(Action::Pause)) => driver.is_running ^= true,
            // Enter restarts a running game, but must not throw away one that is only paused.
            (input::Key::Enter, Some(Action::Reset)) if !driver.is_running => {
                driver.is_running = true;
            }
            // The pause menu is no screen of its own, so the game is not left for it.
            (input::Key::Escape, _) => {
                driver.is_running = false;
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Lets one tick of the game's own time pass. A replay's moves come as fast as they were made.
    fn crawl(&mut self, attempt: &mut SnakeAttempt) -> Option<Crawled> {
        if attempt.is_replay() {
            let upcoming = attempt.assistant.upcoming().filter(|_| self.breath == 0);
            self.driver.is_running = upcoming.is_some();
            self.driver.set_speed(upcoming?.speed, attempt.position());
        }
        let steered = self.driver.tick(attempt.position())?;
        let crawl = attempt.take_shown_move().unwrap_or(steered);
        attempt.timeline.play(crawl)
    }

    fn show(&mut self, crawled: Crawled, position: &SnakePosition, shell: &mut Shell) {
        let (sound, colour, points) = match crawled {
            Crawled::Moved => return,
            Crawled::Ate { points } => (Sound::Eat, palette::ALARM, points),
            Crawled::Took { points, .. } => (Sound::Item, palette::GOLD, points),
            Crawled::Cleared => (Sound::Gate, palette::JADE, 0),
            Crawled::Crashed => (Sound::Lose, Effects::DUST, 0),
            Crawled::Won => (Sound::Win, palette::GOLD, 0),
        };
        shell.play(sound);
        self.best = self.best.max(position.score());
        if crawled == Crawled::Cleared {
            self.driver.begin_stage();
            self.breath = BREATH_TICKS;
        }
        if !shell.settings().reduced_motion {
            let head = view::middle_of(&self.court(position).0, position.field().head());
            self.effects.burst(head, colour, 18, 26);
            self.points = (points > 0).then_some((points, head, 0));
        }
    }

    fn replay(&self, attempt: &SnakeAttempt) -> SnakeReplay {
        SnakeReplay { timeline: attempt.timeline.clone(), speed: self.driver.speed() }
    }
}

impl Mode for Snake {
    type Position = SnakePosition;

    const SPARE_KEY: Option<(input::Key, Action)> = Some((input::Key::Enter, Action::Reset));

    fn handle(&mut self, event: Event, attempt: &mut SnakeAttempt, _: &mut Shell) -> bool {
        match event {
            _ if attempt.is_replay() => false,
            Event::Press(stroke) => self.handle_key(stroke, attempt.position()),
            Event::Blur | Event::Paste(_) => {
                self.driver.is_running = false;
                event == Event::Blur
            }
            _ => false,
        }
    }

    /// Coming back from a menu, the player gets time to find the snake again.
    fn leave(&mut self) {
        self.driver.is_running = false;
    }

    fn tick(&mut self, attempt: &mut SnakeAttempt, shell: &mut Shell) {
        self.ticks = self.ticks.wrapping_add(1);
        self.breath = self.breath.saturating_sub(1);
        self.effects.tick();
        self.points = self
            .points
            .map(|(points, at, age)| (points, at, age + 1))
            .filter(|&(.., age)| age < POINTS_TICKS);
        for _ in 0..attempt.assistant.speed().unwrap_or(1) {
            if let Some(crawled) = self.crawl(attempt) {
                self.show(crawled, attempt.position(), shell);
            }
        }
    }

    fn revised(&mut self, _: Revised<Crawled>, _: &SnakeAttempt, _: &mut Shell) {
        self.driver = Driver::new(Speed::USUAL);
        self.points = None;
        self.breath = 0;
    }

    fn draw(&self, attempt: &SnakeAttempt, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let position = attempt.position();
        let ((court, title), area) = (self.court(position), canvas.area());
        let is_still = shell.settings().reduced_motion
            || attempt.is_replay() && attempt.assistant.upcoming().is_none();
        let picture = view::SnakePicture {
            court,
            field: position.field(),
            progress: if is_still { u8::MAX } else { self.driver.progress(position, ahead) },
            is_eating: matches!(position.last(), Some(Crawled::Ate { .. })),
            has_crashed: position.last() == Some(Crawled::Crashed),
            effects: &self.effects,
        };
        let camera = picture.camera(area);
        Stage::render(canvas, camera, shell.flicker(self.ticks), |stage| picture.draw(stage));
        if let Some((points, at, age)) = self.points {
            let at = camera.to_canvas(at) - Pos::new(12, 22 + age as i32 / 3);
            let font = palette::BRIGHT.with_shadow(palette::INK);
            canvas.text_cropped(format_args!("+{points}"), at, font);
        }
        if attempt.is_replay() || self.driver.is_running || position.is_over() {
            return;
        }
        let note =
            if position.is_at_stage_start() { arcade::SNAKE_READY } else { arcade::SNAKE_PAUSED };
        // The note keeps clear of the head, which the player is about to steer.
        let head = camera.to_canvas(view::middle_of(court, position.field().head()));
        shell.with_said(note, &[&title.get(shell.language())], |note| {
            if head.y > area.bottom() - area.height / 3 {
                hud::toast(canvas, note, palette::BRIGHT);
            } else {
                hud::note(canvas, area, note, palette::BRIGHT);
            }
        });
    }

    fn region(&self, attempt: &SnakeAttempt) -> Region {
        theme_at(attempt.position()).region().unwrap_or(Region::Mossy)
    }

    fn counters(&self, attempt: &SnakeAttempt, language: Language, pairs: hud::Pairs) {
        let position = attempt.position();
        pairs(&menu::SCORE.get(language), &position.score());
        pairs(&arcade::BEST.get(language), &self.best);
        if let (number, count @ 2..) = position.stage_number() {
            pairs(&arcade::STAGE.get(language), &format_args!("{number}/{count}"));
        }
        if let Some(goal) = position.stage().goal {
            pairs(&arcade::FOOD.get(language), &format_args!("{}/{goal}", position.eaten()));
        }
        if !attempt.is_replay() {
            let ms = position.interval_us(self.driver.speed()) / 1000;
            pairs(&"", &arcade::MILLISECONDS.with(language, &[&ms]));
        }
    }

    fn controls(&self, _: &SnakeAttempt) -> &'static [Control] {
        PLAYING
    }

    fn is_moving(&self, attempt: &SnakeAttempt, _: &Shell) -> bool {
        let is_crawling = self.driver.is_running && !attempt.position().is_over();
        is_crawling || self.effects.is_active() || self.points.is_some()
    }

    fn save(&self, attempt: &SnakeAttempt, key: &Key, label: &str, store: &mut Store) {
        store.save(key, label, SnakeSave { replay: self.replay(attempt) });
    }

    fn ending(&self, attempt: &SnakeAttempt, _: &mut Shell) -> Ending {
        let position = attempt.position();
        let has_won = position.last() == Some(Crawled::Won);
        let heading = if has_won { arcade::SNAKE_WON } else { arcade::GAME_OVER };
        Ending::scored(heading, position.score(), self.replay(attempt).to_string())
    }
}
