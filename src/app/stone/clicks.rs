//! What pointing at a place does in the stone game, on the board and on the map.

use super::full_map::{FullMap, MapRequest};
use super::mode::StoneMode;
use super::mouse::Click;
use super::surroundings::{StoneAttempt, Surroundings};
use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::input::Key;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect};
use crate::stone::Position;
use crate::text::{expedition, play};
use crate::view::{Camera, hud};

/// A corridor may be far narrower than a finger, so a tap may miss it by so many pixels.
const FINGER_REACH: i32 = 10;

/// The nearest tile within `reach` of `pixel` that is not solid, or else the one at `pixel`.
fn open_tile_near(pixel: Pos, reach: i32, camera: Camera, position: &Position) -> Pos {
    let near = Rect::around(pixel, 2 * reach + 1, 2 * reach + 1).positions();
    let open = near.filter(|&near| !position.tile(camera.tile_at(near)).is_solid());
    camera.tile_at(open.min_by_key(|near| near.distance(pixel)).unwrap_or(pixel))
}

impl StoneMode {
    pub(super) fn open_map(&mut self, attempt: &mut StoneAttempt, shell: &mut Shell) {
        self.stand_still(attempt, shell);
        let Surroundings { site, explored, .. } = &self.around;
        // It would cover the top of the map, and often only says to open that.
        shell.clear_toast();
        self.viewer.map = Some(FullMap::new(site, attempt.position(), explored, shell));
        shell.keyboard.spend();
    }

    pub(super) fn handle_map(&mut self, event: Event, attempt: &StoneAttempt, shell: &mut Shell) {
        let mut closes = event.is_key(Key::Escape) || event.is_action(Action::Map);
        match self.viewer.map.as_mut().and_then(|map| map.handle(event, shell)) {
            Some(MapRequest::Travel(tile)) => {
                closes = self.around.explored.seen().contains(tile);
                self.travel(tile, attempt, shell);
            }
            Some(MapRequest::Pin(tile, reach)) => {
                self.around.explored.toggle_pin(tile, reach);
                self.pin_changes += 1;
                shell.play(Sound::MenuPick);
            }
            None => {}
        }
        if closes {
            self.viewer.map = None;
            shell.keyboard.spend();
        }
    }

    pub(super) fn click(&mut self, attempt: &mut StoneAttempt, shell: &mut Shell) {
        let subject = self.subject(attempt);
        if self.viewer.minimap(subject, shell).is_some_and(|area| area.contains(shell.pointer)) {
            return self.open_map(attempt, shell);
        }
        if !hud::play_area(shell.screen).contains(shell.pointer) {
            return;
        }
        let camera = self.viewer.camera(subject, shell, 0);
        let reach = if shell.surface().is_touched { FINGER_REACH } else { 0 };
        let tile = open_tile_near(shell.pointer, reach, camera, attempt.position());
        self.stand_still(attempt, shell);
        let click = self.mouse.click(tile, &attempt.timeline);
        self.obey(click, tile, attempt, shell);
    }

    pub(super) fn release(&mut self, attempt: &StoneAttempt, shell: &mut Shell) {
        let tile = self.viewer.camera(self.subject(attempt), shell, 0).tile_at(shell.pointer);
        let click = self.mouse.release(tile, &attempt.timeline);
        self.obey(click, tile, attempt, shell);
    }

    fn obey(&mut self, click: Click, tile: Pos, attempt: &StoneAttempt, shell: &mut Shell) {
        match click {
            Click::Nothing => {}
            Click::ChoseStone => shell.play(Sound::MenuMove),
            Click::Push(moves) => self.hero.travel(moves),
            Click::Travel => self.travel(tile, attempt, shell),
            Click::Refused(reason) => shell.refuse(reason),
        }
    }

    fn travel(&mut self, tile: Pos, attempt: &StoneAttempt, shell: &mut Shell) {
        let Surroundings { site, explored, adviser, .. } = &mut self.around;
        if explored.seen().contains(tile) {
            adviser.ask_for_trip(&attempt.timeline, explored.seen(), tile);
        } else if site.map(attempt.position(), explored).is_charted(tile) {
            shell.refuse(expedition::ONLY_CHARTED);
        } else {
            shell.refuse(play::CANNOT_TRAVEL);
        }
    }
}
