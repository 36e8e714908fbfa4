//! What each key, click and answer does in the stone game.

use super::StoneMode;
use super::adviser::Answer;
use super::lens::FullMap;
use super::route::Purpose;
use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::input::{Button, Key};
use crate::app::keyboard::Stroke;
use crate::app::library::Origin;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos};
use crate::stone::guide::Drag;
use crate::text::{Text, play};
use crate::view::hud;

impl StoneMode {
    /// Says whether the event was used up.
    pub(super) fn handle_event(&mut self, event: Event, shell: &mut Shell) -> bool {
        if let Some(map) = &mut self.map {
            let clicked = map.handle(event, shell);
            let closes = event.is_key(Key::Escape)
                || matches!(
                    event,
                    Event::Press(Stroke { action: Some(Action::Map), is_repeat: false, .. })
                );
            if closes || clicked.is_some_and(|tile| self.explored.seen().contains(tile)) {
                self.map = None;
                shell.keyboard.spend();
            }
            if let Some(tile) = clicked {
                self.travel(tile, shell);
            }
            return event != Event::Blur;
        }
        match event {
            Event::Press(stroke) => return self.handle_key(stroke, shell),
            Event::Wheel(notches) => self.zoom(notches, shell),
            _ if self.is_replay => return false,
            Event::Pointer => self.is_pointing = true,
            Event::Down(Button::Left) => self.click(shell),
            Event::Down(_) => self.drag = None,
            Event::Paste(text) => self.paste(text, shell),
            _ => return false,
        }
        true
    }

    fn handle_key(&mut self, stroke: Stroke, shell: &mut Shell) -> bool {
        self.is_pointing = false;
        if let Some(Purpose::Show { playback, .. }) = &mut self.route.purpose
            && playback.handle(stroke)
        {
            return true;
        }
        match stroke.action {
            Some(Action::ZoomIn) => self.zoom(1, shell),
            Some(Action::ZoomOut) => self.zoom(-1, shell),
            _ if self.is_replay || stroke.is_repeat => return false,
            Some(Action::Move(dir)) => self.tap(dir, stroke.shift, shell),
            _ => {
                // Whatever this key does, it does after the taps that came before it.
                self.catch_up(0, shell);
                return self.command(stroke, shell);
            }
        }
        true
    }

    fn command(&mut self, stroke: Stroke, shell: &mut Shell) -> bool {
        let position = self.game.position();
        let is_ladder = self.site.origin == Origin::Ladder;
        let is_showing = self.route.playback().is_some();
        match stroke.action {
            _ if stroke.is_shortcut('c') && stroke.shift => self.copy_moves(shell),
            _ if stroke.is_shortcut('c') => self.copy_board(shell),
            _ if stroke.key == Key::Escape
                && (is_showing || self.adviser.is_slow() || self.drag.is_some()) =>
            {
                self.route.cancel();
                self.adviser.forget(false);
                self.drag = None;
            }
            Some(Action::Pause | Action::Hint) if is_ladder => {
                self.adviser.toggle_path(&self.site);
                self.tally.is_hinted = true;
            }
            Some(Action::Hint) => {
                self.route.cancel();
                self.adviser.ask_for_hint(&self.site, position);
                shell.play(Sound::Hint);
            }
            Some(Action::AutoPlay) => {
                self.interrupt();
                self.adviser.forget(false);
                if !is_showing {
                    self.route.show(Vec::new(), true);
                }
            }
            Some(Action::Rewind) => {
                self.route.cancel();
                self.adviser.ask_to_rewind(&self.site, &self.game);
            }
            Some(Action::ResetChamber) => {
                self.route.cancel();
                self.adviser.ask_to_reset_chamber(&self.site, &self.game);
            }
            Some(Action::Map) => self.open_map(shell),
            _ => return false,
        }
        true
    }

    fn zoom(&mut self, steps: i32, shell: &Shell) {
        self.lens.zoom = Some(self.lens.zoom(shell).stepped(steps));
    }

    fn open_map(&mut self, shell: &mut Shell) {
        self.interrupt();
        self.map = Some(FullMap::new(self.lens.map, self.game.position().player(), shell));
        shell.keyboard.spend();
    }

    fn click(&mut self, shell: &mut Shell) {
        if self.minimap(shell).is_some_and(|area| area.contains(shell.pointer)) {
            return self.open_map(shell);
        }
        if !hud::play_area(shell.screen).contains(shell.pointer) {
            return;
        }
        let tile = self.camera(shell, 0).tile_at(shell.pointer);
        self.catch_up(0, shell);
        self.interrupt();
        match self.drag.take() {
            Some(drag) if drag.stone() == tile => {}
            Some(drag) if drag.targets().contains(&tile) => {
                if let Some(moves) = drag.moves_to(tile) {
                    self.route.trip(moves);
                }
            }
            _ if self.game.position().stones().contains(tile) => {
                self.drag =
                    Drag::new(self.game.position(), tile).filter(|drag| !drag.targets().is_empty());
                if self.drag.is_some() {
                    shell.play(Sound::MenuMove);
                } else {
                    refuse(play::STONE_IS_FAST, shell);
                }
            }
            Some(_) => refuse(play::OUT_OF_REACH, shell),
            None => self.travel(tile, shell),
        }
    }

    fn travel(&mut self, tile: Pos, shell: &mut Shell) {
        if self.explored.seen().contains(tile) {
            self.adviser.ask_for_trip(self.game.position(), self.explored.seen(), tile);
        } else {
            refuse(play::CANNOT_TRAVEL, shell);
        }
    }

    /// Acts on what the adviser has found out.
    pub(super) fn tick_adviser(&mut self, shell: &mut Shell) {
        if self.adviser.poll_verdict() {
            shell.play(Sound::Stuck);
        }
        let moves = self.game.moves().len();
        match self.adviser.poll(&self.site, self.game.position()) {
            None | Some(Answer::Trail(_)) => {}
            Some(Answer::Leg(moves)) => self.route.show(moves, true),
            Some(Answer::Trip(Some(moves))) => self.route.trip(moves),
            Some(Answer::Trip(None)) => refuse(play::CANNOT_TRAVEL, shell),
            Some(Answer::Lost) => {
                self.route.cancel();
                shell.play(Sound::Stuck);
                if self.game.position().pushes() == 0 {
                    shell.tell(play::NO_ROUTE);
                } else if !self.adviser.is_stuck() {
                    shell.toast(
                        shell.say_with(play::STUCK, &[&shell.bindings.name(Action::Rewind)]),
                    );
                }
            }
            Some(Answer::Unknown) => {
                self.route.cancel();
                refuse(play::NO_ANSWER, shell);
            }
            Some(Answer::Rewind(rewind)) if rewind.keep < moves => {
                self.take_back(rewind.keep, &[], shell);
            }
            Some(Answer::Rewind(_)) => shell.tell(play::NOT_STUCK),
            Some(Answer::Rewrite(Some((keep, tail)))) => self.take_back(keep, &tail, shell),
            Some(Answer::Rewrite(None)) => refuse(play::NO_CHAMBER, shell),
        }
    }

    fn take_back(&mut self, keep: usize, tail: &[Dir], shell: &mut Shell) {
        self.rewrite(shell, |game| game.rewrite(keep, tail));
        shell.play(Sound::Undo);
    }
}

fn refuse(reason: Text, shell: &mut Shell) {
    shell.play(Sound::Bump);
    shell.tell(reason);
}
