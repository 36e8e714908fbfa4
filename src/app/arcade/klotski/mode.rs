//! Klotski's controls and picture.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::pointer::{Pointer, cell_at};
use super::slides::Slides;
use crate::app::bindings::Action;
use crate::app::control::Control::{self, Bound, BoundAs, Fixed, Named};
use crate::app::destination::Destination;
use crate::app::event::{Event, Grip};
use crate::app::games::GameId;
use crate::app::input::{self, Button, Request};
use crate::app::keyboard::Stroke;
use crate::app::pace::Ahead;
use crate::app::preview::Preview;
use crate::app::session::{Advice, Attempt, Ending, Mode, Purpose, Session, Setup, stars};
use crate::app::shell::Shell;
use crate::app::tally::Tally;
use crate::app::widgets::Help;
use crate::arcade::klotski::{Difficulty, KlotskiGame, Move, Piece, Position};
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos, Size};
use crate::jobs::{self, Unstarted};
use crate::raster::Canvas;
use crate::stone::places::Region;
use crate::store::{Key, Measure, Record, SaveReader, Store};
use crate::text::{Device, Language, Name, arcade, keys, play};
use crate::timeline::{History, Revised};
use crate::view::arcade::{Court, klotski as view};
use crate::view::saved_games::PICTURE;
use crate::view::{Effects, Stage, hud, miniature, palette};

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
        Named(keys::ARROWS_ONLY, arcade::SLIDE),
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

/// The names are carved in Chinese whatever the language.
static SLABS: LazyLock<view::Slabs> =
    LazyLock::new(|| view::Slabs::carve(|role| arcade::name_of(role).get(Language::Chinese)));

type KlotskiAttempt = Attempt<Position>;

#[derive(Serialize, Deserialize)]
pub(super) struct KlotskiSave {
    pub(super) game: KlotskiGame,
    /// Absent from the saves of the first release, which kept only the moves of `game`.
    #[serde(default)]
    pub(super) history: Option<History<Move>>,
    pub(super) tally: Tally,
    #[serde(rename = "card")]
    pub(super) facts: LayoutFacts,
}

/// What is known of a layout besides its grid.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct LayoutFacts {
    /// As [`Name::stored`] gives it.
    pub(super) title: String,
    /// The fewest moves.
    pub(super) par: u32,
    /// What it was made to be, if it is random.
    pub(super) difficulty: Option<Difficulty>,
}

pub(super) fn key_of(start: &Position) -> Key {
    GameId::Klotski.key(start.id())
}

pub(in crate::app) fn preview(key: &Key, reader: &SaveReader) -> Option<Preview> {
    let KlotskiSave { game, tally, facts, .. } = reader.load(key)?;
    let picture = view::KlotskiPicture {
        court: &view::court(),
        slabs: &SLABS,
        position: game.position(),
        offset: &|_| Pos::default(),
        chosen: None,
        aim: None,
        hint: None,
        effects: &Effects::default(),
    };
    let small = miniature::shrunk(PICTURE, Size::new(256, 272), |canvas| {
        Stage::render(canvas, picture.court.life_size(canvas.area()), 0, |stage| {
            picture.draw(stage)
        });
    });
    Some(
        Preview::new(small, tally.ms())
            .with(arcade::MOVES, game.made().len())
            .with(arcade::FEWEST, facts.par),
    )
}

pub(in crate::app::arcade) struct Klotski {
    facts: LayoutFacts,
    pub(in crate::app::arcade) chosen: char,
    pointer: Pointer,

    court: Court,
    slides: Slides,
    /// How far Cao Cao has gone out of the door.
    walked_out: i32,
    effects: Effects,
    ticks: u32,
}

impl Klotski {
    pub(super) fn open(attempt: KlotskiAttempt, facts: LayoutFacts, name: Name, shell: &mut Shell) {
        let position = attempt.position();
        let can_move = |piece: &&Piece| Dir::ALL.iter().any(|&dir| position.can_step(**piece, dir));
        let mode = Klotski {
            facts,
            chosen: position.pieces().iter().find(can_move).unwrap_or(&position.pieces()[0]).letter,
            pointer: Pointer::default(),
            court: view::court(),
            slides: Slides::default(),
            walked_out: 0,
            effects: Effects::default(),
            ticks: 0,
        };
        let mut setup = Setup::new(GameId::Klotski, key_of(&attempt.timeline.start()), name, HELP);
        setup.add_extra(play::COPY_POSITION, copy_position);
        setup.add_extra(arcade::PASTE_LAYOUT, |_, shell| shell.request(Request::Paste));
        Session::new(mode, attempt, setup).open(shell);
    }

    fn chosen_piece(&self, position: &Position) -> Piece {
        position.piece(self.chosen).expect("a game keeps its pieces")
    }

    /// Makes a move of the player's own.
    fn play(&mut self, step: &Move, attempt: &mut KlotskiAttempt, shell: &mut Shell) {
        attempt.assistant.stop();
        self.advance(step, attempt, shell);
    }

    fn advance(&mut self, step: &Move, attempt: &mut KlotskiAttempt, shell: &mut Shell) {
        if !attempt.timeline.slide(step) {
            return;
        }
        self.show(step, shell);
        let is_won = attempt.position().is_solved();
        if is_won {
            self.pointer.release();
        }
        shell.play(if is_won { Sound::Win } else { Sound::Slide });
        if !shell.settings().reduced_motion {
            let piece = self.chosen_piece(attempt.position());
            view::raise_dust(&mut self.effects, &self.court, piece, is_won);
        }
    }

    /// Takes note of a move that was just made or taken back.
    fn show(&mut self, step: &Move, shell: &Shell) {
        self.choose(step.piece);
        self.pointer.aim = None;
        if !shell.settings().reduced_motion {
            self.slides.add(step);
        }
    }

    fn choose(&mut self, piece: char) {
        self.chosen = piece;
        self.pointer.lean = Pos::default();
    }

    /// Takes hold of the piece at a pixel of the floor, or sends the chosen one to an empty cell.
    fn press(&mut self, pixel: Pos, attempt: &mut KlotskiAttempt, shell: &mut Shell) {
        if let Some(piece) = self.pointer.grab(pixel, attempt.position()) {
            self.choose(piece);
            if attempt.assistant.is_showing() {
                attempt.assistant.stop();
            }
        } else if let Some(step) = attempt.position().way_onto(self.chosen, cell_at(pixel)) {
            self.play(&step, attempt, shell);
        }
    }

    /// A drag is played as it goes, so anything may end it.
    fn drag(&mut self, pixel: Pos, attempt: &mut KlotskiAttempt, shell: &mut Shell) {
        let Some(cell) = self.pointer.dragged_to(pixel) else { return };
        if let Some(step) = attempt.position().way_towards(self.chosen, cell) {
            self.play(&step, attempt, shell);
            // Leaning has already taken it half way to a neighbouring cell.
            if step.path.len() == 1 && !attempt.position().is_solved() {
                self.slides.finish();
            }
        }
        self.pointer.lean_towards(pixel, self.chosen_piece(attempt.position()), attempt.position());
    }

    fn click(&mut self, pixel: Pos, attempt: &mut KlotskiAttempt, shell: &mut Shell) {
        match Pointer::aim_at(pixel, attempt.position()) {
            Some((piece, dir)) if piece == self.chosen => {
                self.play(&Move { piece, path: vec![dir] }, attempt, shell);
            }
            _ => shell.play(Sound::MenuMove),
        }
    }

    /// Chooses the next piece in reading order that can go one of `ways`.
    fn choose_next(
        &mut self,
        ways: &[Dir],
        backwards: bool,
        position: &Position,
        shell: &mut Shell,
    ) {
        let from = self.chosen_piece(position).at;
        let can_go = |piece: &&Piece| ways.iter().any(|&dir| position.can_step(**piece, dir));
        let movable = position.pieces().iter().filter(can_go);
        let next = if backwards {
            movable.max_by_key(|piece| (piece.at < from, piece.at))
        } else {
            movable.min_by_key(|piece| (piece.at <= from, piece.at))
        };
        shell.play(if next.is_some() { Sound::MenuMove } else { Sound::Bump });
        self.choose(next.map_or(self.chosen, |piece| piece.letter));
    }

    fn handle_key(
        &mut self,
        stroke: Stroke,
        attempt: &mut KlotskiAttempt,
        shell: &mut Shell,
    ) -> bool {
        let position = attempt.position();
        match (stroke.key, stroke.action) {
            _ if stroke.is_shortcut('c') => copy_position(attempt, shell),
            (_, Some(Action::Move(dir))) if position.can_step(self.chosen_piece(position), dir) => {
                self.play(&Move { piece: self.chosen, path: vec![dir] }, attempt, shell);
            }
            (_, Some(Action::Move(dir))) if !stroke.is_repeat => {
                self.choose_next(&[dir], false, position, shell);
            }
            (input::Key::Tab | input::Key::Enter, None) => {
                self.choose_next(&Dir::ALL, stroke.shift, position, shell);
            }
            _ => return false,
        }
        self.pointer.aim = None;
        true
    }

    fn is_walking_out(&self, position: &Position, shell: &Shell) -> bool {
        position.is_solved() && self.walked_out < EXIT_WALK && !shell.settings().reduced_motion
    }
}

fn copy_position(attempt: &mut KlotskiAttempt, shell: &mut Shell) {
    shell.copy(attempt.position().to_string());
}

impl Mode for Klotski {
    type Position = Position;

    fn handle(&mut self, event: Event, attempt: &mut KlotskiAttempt, shell: &mut Shell) -> bool {
        if matches!(event, Event::Press(_) | Event::Blur) {
            self.pointer.release();
        }
        let pixel = self.court.under(hud::play_area(shell.screen), shell.pointer);
        match event {
            _ if attempt.is_replay() => return false,
            Event::Press(stroke) => return self.handle_key(stroke, attempt, shell),
            Event::Down(Button::Left) => self.press(pixel, attempt, shell),
            Event::Pointer => self.drag(pixel, attempt, shell),
            Event::Up(Button::Left) => {
                if self.pointer.release() {
                    self.click(pixel, attempt, shell);
                }
            }
            _ => return false,
        }
        self.pointer.hover(pixel, attempt.position());
        true
    }

    fn grip(&self, _: Pos, _: &KlotskiAttempt, _: &Shell) -> Grip {
        Grip::Drag
    }

    fn tick(&mut self, attempt: &mut KlotskiAttempt, shell: &mut Shell) {
        self.ticks = self.ticks.wrapping_add(1);
        self.effects.tick();
        self.slides.tick();
        self.pointer.tick();
        if self.is_walking_out(attempt.position(), shell) && !self.slides.is_moving() {
            self.walked_out += EXIT_SPEED;
        }
        for _ in 0..attempt.assistant.beats(TICKS_PER_MOVE) {
            if let Some(step) = attempt.take_shown_move() {
                self.advance(&step, attempt, shell);
            }
        }
    }

    fn revised(&mut self, how: Revised<Move>, _: &KlotskiAttempt, shell: &mut Shell) {
        self.walked_out = 0;
        match how {
            Revised::Undone(step) => self.show(&step.reversed(), shell),
            Revised::Redone(step) => self.show(&step, shell),
            Revised::Jumped | Revised::Reset => self.slides.finish(),
        }
    }

    fn search(&self, attempt: &KlotskiAttempt) -> Option<Unstarted<Advice<Move>>> {
        let solution = jobs::klotski_solution(attempt.timeline.clone());
        Some(solution.map(|moves| moves.map_or(Advice::Unknown, Advice::Moves)))
    }

    fn advised(&mut self, advice: &Advice<Move>, attempt: &KlotskiAttempt, _: &mut Shell) {
        if let Advice::Moves(moves) = advice
            && attempt.assistant.purpose() == Some(Purpose::Hint)
            && !self.pointer.is_holding()
        {
            self.chosen = moves.first().map_or(self.chosen, |step| step.piece);
        }
    }

    fn draw(&self, attempt: &KlotskiAttempt, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let (court, position) = (&self.court, attempt.position());
        let pulled = self.pointer.lean + Pos::new(0, self.walked_out);
        let offset = |piece| {
            self.slides.offset(piece, ahead)
                + if piece == self.chosen { pulled } else { Pos::default() }
        };
        let picture = view::KlotskiPicture {
            court,
            slabs: &SLABS,
            position,
            offset: &offset,
            chosen: Some(self.chosen).filter(|_| !position.is_solved()),
            aim: self.pointer.aim.filter(|_| !self.slides.is_moving()),
            hint: attempt.assistant.hint(),
            effects: &self.effects,
        };
        let camera = court.camera(hud::play_area(shell.screen));
        Stage::render(canvas, camera, shell.flicker(self.ticks), |stage| picture.draw(stage));
        let (moves, par) = (attempt.timeline.made().len(), self.facts.par);
        court.plaques(
            canvas,
            camera,
            [(shell.say(arcade::MOVES), &moves), (shell.say(arcade::FEWEST), &par)],
        );
        // At the top, where it does not cover the door that it speaks of.
        if moves == 0 && !attempt.assistant.is_showing() {
            hud::toast(canvas, shell.say(arcade::KLOTSKI_GOAL), palette::PLAIN);
        }
    }

    fn region(&self, _: &KlotskiAttempt) -> Region {
        Region::Mossy
    }

    fn counters(&self, attempt: &KlotskiAttempt, language: Language, pairs: hud::Pairs) {
        let (position, moves) = (attempt.position(), attempt.timeline.made().len());
        pairs(&arcade::name_of(position.role(self.chosen_piece(position))).get(language), &"");
        pairs(&arcade::MOVES.get(language), &format_args!("{moves}/{}", self.facts.par));
        if !attempt.assistant.is_showing() {
            pairs(&"", &hud::Elapsed(attempt.tally.ms()));
        }
    }

    fn controls(&self, _: &KlotskiAttempt) -> &'static [Control] {
        PLAYING
    }

    fn has_use_for(&self, control: Control, shell: &Shell) -> bool {
        control != NEXT_PIECE || shell.device != Device::Touch
    }

    fn is_moving(&self, attempt: &KlotskiAttempt, shell: &Shell) -> bool {
        self.pointer.is_settling()
            || self.slides.is_moving()
            || self.effects.is_active()
            || self.is_walking_out(attempt.position(), shell)
    }

    fn save(&self, attempt: &KlotskiAttempt, key: &Key, label: &str, store: &mut Store) {
        let (game, facts) = (attempt.timeline.clone(), self.facts.clone());
        let history = Some(game.history().clone());
        store.save(key, label, KlotskiSave { game, history, tally: attempt.tally, facts });
    }

    fn ending(&self, attempt: &KlotskiAttempt, _: &mut Shell) -> Ending {
        let (moves, par) = (attempt.timeline.made().len() as u64, u64::from(self.facts.par));
        let next = Destination::LayoutAfter(attempt.timeline.start(), self.facts.difficulty);
        Ending {
            heading: arcade::CAO_CAO_ESCAPED,
            record: Record {
                steps: Some(moves),
                ms: Some(attempt.tally.ms()),
                stars: Some(stars(moves, par)),
                ..Record::default()
            },
            replay: attempt.timeline.to_string().into(),
            par: Some((Measure::Steps, par)),
            facts: Vec::new(),
            picture: None,
            next: Some((arcade::NEXT_LAYOUT, next)),
            report: format!("won moves {moves}"),
        }
    }
}
