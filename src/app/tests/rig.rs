//! Hands and eyes for a test: presses keys, moves the mouse and looks at frames.

use std::any::Any;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::app::session::{Attempt, Mode, Session};
use crate::app::shell::Screen;
use crate::app::stone::mode::StoneMode;
use crate::app::{App, Button, Environment, Input, Key, Request};
use crate::grid::{Dir, Grid, Pos, Size};
use crate::raster::overflow::{self, Overflow};
use crate::stone::Position;
use crate::stone::format::read_level;

pub(in crate::app) struct Rig {
    pub(in crate::app) app: App,
    /// Everything that the app has asked for so far.
    pub(in crate::app) requests: Vec<Request>,
}

pub(super) fn arrow(dir: Dir) -> Key {
    [Key::Left, Key::Up, Key::Right, Key::Down][dir as usize]
}

impl Rig {
    /// On the title screen of a 640x360 window.
    pub(in crate::app) fn new(locale: &str, home: Option<&Path>) -> Rig {
        let environment = Environment {
            home: home.map(Path::to_owned),
            locale: locale.to_owned(),
            entropy: 7,
            today: Some(20_000),
            ..Environment::default()
        };
        Rig { app: App::new(Size::new(640, 360), environment), requests: Vec::new() }
    }

    pub(in crate::app) fn playing(level: &str) -> Rig {
        let mut rig = Rig::new("en", None);
        rig.play(level);
        rig
    }

    pub(in crate::app) fn play(&mut self, level: &str) -> &mut Rig {
        self.app.play(read_level(level).expect("the test's level is valid"));
        self.settle()
    }

    pub(in crate::app) fn input(&mut self, input: Input) -> &mut Rig {
        self.app.input(input);
        self.requests.extend(self.app.requests());
        self
    }

    pub(in crate::app) fn ticks(&mut self, count: u32) -> &mut Rig {
        for _ in 0..count {
            self.app.tick();
            self.requests.extend(self.app.requests());
        }
        self
    }

    /// Ticks until no background job is left. Ticks are slow meanwhile, so that none times out.
    pub(in crate::app) fn settle(&mut self) -> &mut Rig {
        let began = Instant::now();
        self.ticks(1);
        while self.app.top().is_busy() || self.app.shell.copying.is_some() {
            assert!(began.elapsed() < Duration::from_secs(120), "a background job never ends");
            std::thread::sleep(began.elapsed().min(Duration::from_millis(16)));
            self.ticks(1);
        }
        self
    }

    pub(in crate::app) fn down(&mut self, key: Key) -> &mut Rig {
        self.input(Input::KeyDown { place: key, label: key })
    }

    pub(in crate::app) fn up(&mut self, key: Key) -> &mut Rig {
        self.input(Input::KeyUp(key))
    }

    /// Presses and releases within one tick.
    pub(in crate::app) fn tap(&mut self, key: Key) -> &mut Rig {
        self.down(key).up(key)
    }

    /// Taps each of `keys`, such as `"Down Down Enter Ctrl+C"`, and lets each take effect.
    pub(in crate::app) fn press(&mut self, keys: &str) -> &mut Rig {
        for chord in keys.split(' ') {
            let keys: Vec<Key> =
                chord.split('+').map(|name| Key::named(name).expect("a key's name")).collect();
            for &key in &keys {
                self.down(key);
            }
            for &key in &keys {
                self.up(key);
            }
            self.settle().ticks(10).settle();
        }
        self
    }

    /// Taps the arrow for each LURD letter, and lets each step end.
    pub(in crate::app) fn walk(&mut self, lurd: &str) -> &mut Rig {
        for dir in crate::stone::test_moves(lurd) {
            self.tap(arrow(dir)).ticks(10);
        }
        self.settle()
    }

    /// Moves the pointer to a canvas pixel.
    pub(in crate::app) fn point(&mut self, pos: Pos) -> &mut Rig {
        let scale = self.app.viewport().scale() as i32;
        self.input(Input::Pointer(Pos::new(pos.x * scale, pos.y * scale)))
    }

    pub(in crate::app) fn click(&mut self, pos: Pos) -> &mut Rig {
        self.point(pos)
            .input(Input::ButtonDown(Button::Left))
            .input(Input::ButtonUp(Button::Left))
            .settle()
    }

    /// Draws a frame. Fails if any text does not fit a canvas that screens are laid out for.
    #[track_caller]
    pub(in crate::app) fn frame(&self) -> Grid<u32> {
        let (frame, overflow) = self.watched_frame();
        if frame.size().width >= 512 && frame.size().height >= 320 {
            assert!(overflow.clipped.is_empty(), "{:?} is clipped", overflow.clipped);
        }
        frame
    }

    /// Draws a frame, and says what did not fit.
    pub(super) fn watched_frame(&self) -> (Grid<u32>, Overflow) {
        let mut frame = Grid::filled(self.app.viewport().canvas(), 0);
        let overflow = overflow::watch(|| self.app.draw(frame.cells_mut(), 0));
        (frame, overflow)
    }

    /// The top screen, if it is an `S`.
    pub(in crate::app) fn screen<S: Screen>(&self) -> Option<&S> {
        (self.app.top() as &dyn Any).downcast_ref()
    }

    /// The game on screen, which must be an `M`.
    #[track_caller]
    pub(in crate::app) fn mode<M: Mode>(&self) -> &M {
        &self.screen::<Session<M>>().expect("that game is on screen").mode
    }

    #[track_caller]
    pub(in crate::app) fn attempt<M: Mode>(&self) -> &Attempt<M::Position> {
        &self.screen::<Session<M>>().expect("that game is on screen").attempt
    }

    /// The time on the stone game's clock.
    #[track_caller]
    pub(in crate::app) fn ms(&self) -> u64 {
        self.attempt::<StoneMode>().tally.ms()
    }

    #[track_caller]
    pub(in crate::app) fn position(&self) -> &Position {
        self.attempt::<StoneMode>().position()
    }

    #[track_caller]
    pub(in crate::app) fn lurd(&self) -> String {
        self.attempt::<StoneMode>().timeline.lurd()
    }

    /// The canvas pixel in the middle of a tile of the stone game, or of its map.
    pub(in crate::app) fn pixel_of(&self, tile: Pos) -> Pos {
        self.mode::<StoneMode>().pixel_of(tile, self.attempt::<StoneMode>(), &self.app.shell)
    }

    /// The words of the pause menu or the results, if either shows.
    pub(in crate::app) fn overlay(&self) -> Option<String> {
        self.app.top().page_text(&self.app.shell)
    }

    /// Waits for the results of a game that is over, and gives their words.
    #[track_caller]
    pub(in crate::app) fn results(&mut self) -> String {
        (0..600).find_map(|_| self.ticks(1).overlay()).expect("the game is over")
    }

    /// The counters of the stone game's top bar, less the clock.
    pub(in crate::app) fn counters(&self) -> String {
        let mut all = Vec::new();
        let (mode, language) = (self.mode::<StoneMode>(), self.app.shell.language());
        mode.counters(self.attempt::<StoneMode>(), language, &mut |label, value| {
            all.push(format!("{label} {value}"))
        });
        all.retain(|counter| !counter.starts_with(' '));
        all.join(", ")
    }

    /// The keys of the stone game's bottom bar.
    pub(in crate::app) fn controls(&self) -> String {
        let (controls, shell) =
            (self.mode::<StoneMode>().controls(self.attempt::<StoneMode>()), &self.app.shell);
        let words = controls
            .iter()
            .map(|key| format!("{} {}", shell.control_name(*key), shell.say(key.meaning())));
        Vec::from_iter(words).join(", ")
    }

    pub(in crate::app) fn toast(&self) -> &str {
        self.app.shell.toast.as_ref().map_or("", |(message, _)| message)
    }
}
