//! Moving the pieces: by dragging, by a click on a side, or by keyboard.

use super::Klotski;
use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::input::{Button, Key};
use crate::app::keyboard::Stroke;
use crate::app::shell::Shell;
use crate::arcade::klotski::{Move, Piece};
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos};
use crate::view::arcade::klotski::{CELL, pixels, place_of};
use crate::view::hud;

/// A press that strays by fewer pixels is a click.
const CLICK_SLACK: u32 = 6;

/// The mouse's hold on the chosen piece.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grip {
    /// The pixel of the floor on which the button went down.
    pressed: Pos,
    /// The same from the piece's top left.
    within: Pos,
    is_drag: bool,
}

fn cell_at(pixel: Pos) -> Pos {
    Pos::new(pixel.x.div_euclid(CELL), pixel.y.div_euclid(CELL))
}

impl Klotski {
    /// Says whether it used the event up. A drag is played as it goes, so anything may end it.
    pub(super) fn handle_hand(&mut self, event: Event, shell: &mut Shell) -> bool {
        let pointer = self.court.under(hud::play_area(shell.screen), shell.pointer);
        match event {
            Event::Down(Button::Left) => self.grab(pointer, shell),
            Event::Pointer => self.drag(pointer, shell),
            Event::Up(Button::Left) => {
                if self.grip.take().is_some_and(|grip| !grip.is_drag) {
                    self.click(pointer, shell);
                }
            }
            Event::Press(Stroke { action: Some(Action::Move(dir)), is_repeat, .. }) => {
                self.push(dir, is_repeat, shell);
            }
            Event::Press(Stroke { key: Key::Tab | Key::Enter, action: None, shift, .. }) => {
                self.choose_next(&Dir::ALL, shift, shell);
            }
            _ => return false,
        }
        let is_hovering = self.grip.is_none() && !matches!(event, Event::Press(_));
        self.aim = self.aim_at(pointer).filter(|_| is_hovering && !self.game.is_won());
        true
    }

    fn grab(&mut self, pointer: Pos, shell: &mut Shell) {
        self.lean = Pos::default();
        let position = self.game.position();
        let cell = cell_at(pointer);
        if let Some(piece) = position.piece_at(cell) {
            self.chosen = piece.letter;
            self.grip =
                Some(Grip { pressed: pointer, within: pointer - pixels(piece.at), is_drag: false });
            if self.guide.playback().is_some() {
                self.guide.forget();
            }
        } else if let Some(step) = position.way_onto(self.chosen, cell) {
            self.play(&step, shell);
        }
    }

    fn drag(&mut self, pointer: Pos, shell: &mut Shell) {
        let Some(grip) = &mut self.grip else { return };
        grip.is_drag |= grip.pressed.distance(pointer) >= CLICK_SLACK;
        if !grip.is_drag {
            return;
        }
        let wanted = pointer - grip.within;
        let nearest = cell_at(wanted + Pos::new(CELL / 2, CELL / 2));
        if let Some(step) = self.game.position().way_towards(self.chosen, nearest) {
            self.play(&step, shell);
            // Leaning has already taken it half way to a neighbouring cell.
            if step.path.len() == 1 && !self.game.is_won() {
                self.slides.finish();
            }
        }
        let pull = wanted - pixels(self.chosen_piece().at);
        let way = self.freest(self.chosen_piece(), pull).filter(|_| self.grip.is_some());
        let limit = |pull: i32, way: i32| pull.clamp(-CELL / 2, CELL / 2) * way.abs();
        self.lean = way.map_or(Pos::default(), |dir| {
            Pos::new(limit(pull.x, dir.offset().x), limit(pull.y, dir.offset().y))
        });
    }

    fn click(&mut self, pointer: Pos, shell: &mut Shell) {
        match self.aim_at(pointer) {
            Some((piece, dir)) if piece == self.chosen => {
                self.play(&Move { piece, path: vec![dir] }, shell);
            }
            _ => shell.play(Sound::MenuMove),
        }
    }

    /// The piece at a pixel of the floor, and the open side of it that the pixel is nearest.
    fn aim_at(&self, pointer: Pos) -> Option<(char, Dir)> {
        let piece = self.game.position().piece_at(cell_at(pointer))?;
        let area = place_of(piece);
        let off = pointer - area.centre();
        Some((piece.letter, self.freest(piece, Pos::new(off.x * area.height, off.y * area.width))?))
    }

    /// Of the ways that `piece` can slide, the one that most agrees with `pull`.
    fn freest(&self, piece: Piece, pull: Pos) -> Option<Dir> {
        let along = |dir: &Dir| dir.offset().x * pull.x + dir.offset().y * pull.y;
        let is_open = |dir: &Dir| along(dir) > 0 && self.game.position().can_step(piece, *dir);
        Dir::ALL.into_iter().filter(is_open).max_by_key(along)
    }

    /// Slides the chosen piece, or else chooses one that can go that way.
    fn push(&mut self, dir: Dir, is_repeat: bool, shell: &mut Shell) {
        if self.game.position().can_step(self.chosen_piece(), dir) {
            self.play(&Move { piece: self.chosen, path: vec![dir] }, shell);
        } else if !is_repeat {
            self.choose_next(&[dir], false, shell);
        }
    }

    /// Chooses the next piece in reading order that can go one of `ways`.
    fn choose_next(&mut self, ways: &[Dir], is_backwards: bool, shell: &mut Shell) {
        let position = self.game.position();
        let from = self.chosen_piece().at;
        let can_go = |piece: &&Piece| ways.iter().any(|&dir| position.can_step(**piece, dir));
        let movable = position.pieces().iter().filter(can_go);
        let next = if is_backwards {
            movable.max_by_key(|piece| (piece.at < from, piece.at))
        } else {
            movable.min_by_key(|piece| (piece.at <= from, piece.at))
        };
        shell.play(if next.is_some() { Sound::MenuMove } else { Sound::Bump });
        self.chosen = next.map_or(self.chosen, |piece| piece.letter);
        self.lean = Pos::default();
    }
}
