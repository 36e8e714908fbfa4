//! Klotski on screen.

mod hand;
mod layouts;
mod slides;

use std::sync::LazyLock;

use hand::Grip;
use layouts::{Card, Progress};
pub(in crate::app) use layouts::{choose, open, paste, resume, watch};
use slides::Slides;

use super::guide::Guide;
use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::games::GameId;
use crate::app::input::{self, Request};
use crate::app::keyboard::Stroke;
use crate::app::pace::{Ahead, Pace};
use crate::app::session::{Ending, Extra, Mode, Phase, Revision, Tally};
use crate::app::shell::Shell;
use crate::app::stone::stars;
use crate::app::widgets::Control::{self, Bound, BoundAs, Fixed, Named};
use crate::app::widgets::Help;
use crate::arcade::klotski::{Game, Move, Piece};
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos};
use crate::raster::Canvas;
use crate::store::{Key, Measure, Record, Store};
use crate::text::{Language, Name, Text, arcade, keys, play};
use crate::view::arcade::{Court, klotski as view};
use crate::view::{Effects, Stage, hud};

const TICKS_PER_MOVE: u32 = 24;
/// How far Cao Cao walks out of the door, in pixels, and how far in a tick.
const EXIT_WALK: i32 = 2 * view::CELL;
const EXIT_SPEED: i32 = 4;

const NEXT_PIECE: Control = Fixed(input::Key::Tab, arcade::NEXT_PIECE);
const LAYOUTS: Control = BoundAs(Action::Map, arcade::LAYOUTS_KEY);
const PLAYING: &[Control] = &[
    Control::MENU,
    NEXT_PIECE,
    Bound(Action::Hint),
    Bound(Action::Undo),
    Bound(Action::Reset),
    LAYOUTS,
    Bound(Action::Help),
];
const HELP: Help = Help {
    about: arcade::KLOTSKI_HELP,
    legend: &[],
    controls: &[
        Named(arcade::DRAG, arcade::SLIDE),
        Named(keys::CLICK, arcade::TO_THAT_SIDE),
        Named(keys::ARROWS, arcade::SLIDE),
        NEXT_PIECE,
        Bound(Action::Undo),
        Bound(Action::Redo),
        Bound(Action::Reset),
        Bound(Action::Hint),
        Bound(Action::AutoPlay),
        LAYOUTS,
        Bound(Action::Pause),
        Named(keys::CONTROL_C_V, keys::COPY_PASTE),
    ],
};

const EXTRAS: [Extra<Klotski>; 2] = [
    (play::COPY_POSITION, |klotski, shell| klotski.copy_position(shell)),
    (arcade::PASTE_LAYOUT, |_, shell| shell.request(Request::Paste)),
];

/// The names are carved in Chinese whatever the language.
static SLABS: LazyLock<view::Slabs> =
    LazyLock::new(|| view::Slabs::carve(|role| arcade::name_of(role).get(Language::Chinese)));

pub(super) struct Klotski {
    pub(super) game: Game,
    /// The game before the last reset, which undo brings back.
    earlier: Option<Game>,
    card: Card,
    name: Name,
    tally: Tally,
    revision: u64,
    pub(super) guide: Guide<Move>,

    pub(super) chosen: char,
    grip: Option<Grip>,
    /// The piece under the pointer, and the way that a click would slide it.
    aim: Option<(char, Dir)>,
    /// How far a drag has pulled the chosen piece off its cell.
    lean: Pos,

    court: Court,
    slides: Slides,
    /// How far Cao Cao has gone out of the door.
    walked_out: i32,
    effects: Effects,
    ticks: u32,
}

impl Klotski {
    fn new(Progress { game, tally, card }: Progress) -> Klotski {
        let position = game.position();
        let can_move = |piece: &&Piece| Dir::ALL.iter().any(|&dir| position.can_step(**piece, dir));
        let title = Name::restored(&card.title);
        Klotski {
            chosen: position.pieces().iter().find(can_move).unwrap_or(&position.pieces()[0]).letter,
            game,
            earlier: None,
            card,
            name: super::name_within(GameId::Klotski, &title),
            tally,
            revision: 0,
            guide: Guide::new(TICKS_PER_MOVE),
            grip: None,
            aim: None,
            lean: Pos::default(),
            court: view::court(),
            slides: Slides::default(),
            walked_out: 0,
            effects: Effects::default(),
            ticks: 0,
        }
    }

    fn chosen_piece(&self) -> Piece {
        self.game.position().piece(self.chosen).expect("a game keeps its pieces")
    }

    /// Makes a move of the player's own.
    fn play(&mut self, step: &Move, shell: &mut Shell) {
        self.guide.forget();
        self.advance(step, shell);
    }

    fn advance(&mut self, step: &Move, shell: &mut Shell) {
        if !self.game.play(step) {
            return;
        }
        self.show(step, shell);
        let is_won = self.game.is_won();
        self.grip.take_if(|_| is_won);
        shell.play(if is_won { Sound::Win } else { Sound::Slide });
        if !shell.settings().reduced_motion {
            let piece = self.chosen_piece();
            view::raise_dust(&mut self.effects, &self.court, piece, is_won);
        }
    }

    /// Takes note of a move that was just made or taken back.
    fn show(&mut self, step: &Move, shell: &Shell) {
        self.chosen = step.piece;
        self.aim = None;
        self.lean = Pos::default();
        self.revision += 1;
        if !shell.settings().reduced_motion {
            self.slides.add(step);
        }
    }

    fn replace(&mut self, game: Game) -> Game {
        self.slides.finish();
        self.revision += 1;
        std::mem::replace(&mut self.game, game)
    }

    fn copy_position(&self, shell: &mut Shell) {
        shell.copy(self.game.position().to_string());
    }

    fn is_walking_out(&self, shell: &Shell) -> bool {
        self.game.is_won() && self.walked_out < EXIT_WALK && !shell.settings().reduced_motion
    }
}

impl Mode for Klotski {
    fn game(&self) -> GameId {
        GameId::Klotski
    }

    fn key(&self) -> Key {
        layouts::key_of(self.game.start())
    }

    fn name(&self) -> &Name {
        &self.name
    }

    fn phase(&self) -> Phase {
        match self.game.moves() {
            _ if self.game.is_won() => Phase::Over,
            [] => Phase::Ready,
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
        if matches!(event, Event::Press(_) | Event::Blur) {
            self.grip = None;
        }
        if self.guide.handle(event) {
            self.tally.is_hinted |= self.guide.is_helping();
            self.revision += 1;
            return true;
        }
        match event {
            _ if self.guide.is_replay() => return false,
            Event::Paste(text) => layouts::paste(text, shell),
            Event::Press(stroke) if stroke.is_shortcut('c') => self.copy_position(shell),
            Event::Press(Stroke { action: Some(Action::Map), is_repeat: false, .. }) => {
                layouts::choose(shell);
            }
            _ => return self.handle_hand(event, shell),
        }
        true
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.ticks = self.ticks.wrapping_add(1);
        self.effects.tick();
        self.slides.tick();
        if self.grip.is_none() {
            self.lean = Pos::new(self.lean.x / 2, self.lean.y / 2);
        }
        if self.is_walking_out(shell) && !self.slides.is_moving() {
            self.walked_out += EXIT_SPEED;
        }
        if let Some(hint) = self.guide.tick(shell).filter(|_| self.grip.is_none()) {
            self.chosen = hint.piece;
        }
        while let Some(step) = self.guide.due() {
            self.advance(&step, shell);
        }
        if self.guide.is_at_a_loss() {
            let game = self.game.clone();
            self.guide.search(move |budget| game.solution(budget).unwrap_or_default());
        }
    }

    fn revise(&mut self, revision: Revision, shell: &mut Shell) -> bool {
        let before = self.revision;
        match (revision, self.phase()) {
            _ if self.guide.is_replay() => {}
            (Revision::Reset, Phase::Ready) if !self.tally.has_begun() => {}
            (Revision::Reset, Phase::Ready) => {
                _ = self.replace(Game::new(self.game.start().clone()))
            }
            (Revision::Reset, _) => {
                self.earlier = Some(self.replace(Game::new(self.game.start().clone())));
            }
            (Revision::Redo, _) => {
                if let Some(step) = &self.game.redo() {
                    self.show(step, shell);
                }
            }
            (_, Phase::Ready) => _ = self.earlier.take().map(|earlier| self.replace(earlier)),
            _ => {
                if let Some(step) = &self.game.undo() {
                    self.show(step, shell);
                }
            }
        }
        if self.revision != before {
            self.guide.forget();
            self.walked_out = 0;
        }
        self.revision != before
    }

    fn save(&self, store: &mut Store, label: &str) {
        let progress =
            Progress { game: self.game.clone(), tally: self.tally, card: self.card.clone() };
        store.save(&self.key(), label, progress);
    }

    fn ending(&mut self, _: &mut Shell) -> Ending {
        self.guide.forget();
        let moves = self.game.moves().len() as u64;
        let par = u64::from(self.card.par);
        Ending {
            heading: arcade::CAO_CAO_ESCAPED,
            record: Record {
                steps: Some(moves),
                ms: Some(self.tally.ms()),
                stars: Some(stars(moves, par)),
                ..Record::default()
            },
            replay: self.game.to_string(),
            par: Some((Measure::Steps, par)),
            next: Some(arcade::NEXT_LAYOUT),
            report: Some(format!("won moves {moves}")),
        }
    }

    fn next(&mut self, shell: &mut Shell) {
        layouts::start_after(self.game.start(), &self.card, shell);
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let court = &self.court;
        let pulled = self.lean + Pos::new(0, self.walked_out);
        let offset = |piece| {
            self.slides.offset(piece, ahead)
                + if piece == self.chosen { pulled } else { Pos::default() }
        };
        let picture = view::Picture {
            court,
            slabs: &SLABS,
            position: self.game.position(),
            offset: &offset,
            chosen: Some(self.chosen).filter(|_| !self.game.is_won()),
            aim: self.aim.filter(|_| !self.slides.is_moving()),
            hint: self.guide.hint(),
            effects: &self.effects,
        };
        Stage::render(
            canvas,
            court.camera(canvas.area()),
            super::flicker(self.ticks, shell),
            |stage| picture.draw(stage),
        );
        court.plaques(
            canvas,
            [
                (shell.say(arcade::MOVES), &self.game.moves().len()),
                (shell.say(arcade::FEWEST), &self.card.par),
            ],
        );
    }

    fn counters(&self, language: Language, pairs: hud::Pairs) {
        pairs(&arcade::name_of(self.game.position().role(self.chosen_piece())).get(language), &"");
        pairs(
            &arcade::MOVES.get(language),
            &format_args!("{}/{}", self.game.moves().len(), self.card.par),
        );
        self.guide.counters(language, pairs);
        if self.guide.playback().is_none() {
            pairs(&"", &hud::Elapsed(self.tally.ms()));
        }
    }

    fn controls(&self) -> &'static [Control] {
        self.guide.controls(PLAYING)
    }

    fn help(&self) -> Help {
        HELP
    }

    fn pace(&self, shell: &Shell) -> Pace {
        let is_settling = self.grip.is_none() && self.lean != Pos::default();
        let is_moving = is_settling || self.slides.is_moving() || self.is_walking_out(shell);
        if is_moving || self.effects.is_active() || self.guide.is_active() {
            Pace::Full
        } else {
            Pace::Flicker
        }
    }

    fn extras(&self) -> Vec<Text> {
        EXTRAS.map(|(label, _)| label).into()
    }

    fn run_extra(&mut self, index: usize, shell: &mut Shell) {
        let (_, run) = EXTRAS[index];
        run(self, shell);
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.guide.is_searching()
    }
}
