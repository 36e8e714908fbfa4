//! Puts together the picture of a stone game.

use super::StoneMode;
use crate::app::pace::Ahead;
use crate::app::shell::Shell;
use crate::grid::{Pos, Rect};
use crate::raster::Canvas;
use crate::text::{menu, play};
use crate::view::{Camera, Effects, Map, Marks, Ruin, Stage, centre_of, hud, palette};

const MINIMAP: Rect = Rect::new(0, 0, 86, 50);
/// In a level that scrolls, its line of text gives way after so many steps.
const TEXT_STEPS: u32 = 30;

impl StoneMode {
    pub(super) fn camera(&self, shell: &Shell, ahead: Ahead) -> Camera {
        self.lens.camera(self.glide.pose(self.game.position().player(), ahead).centre(), shell)
    }

    /// Where the minimap is, if the level needs one. It makes way for the hero.
    pub(super) fn minimap(&self, shell: &Shell) -> Option<Rect> {
        let area = hud::play_area(shell.screen);
        let upper = MINIMAP.moved(area.right() - MINIMAP.width - 6, area.y + 6);
        let hero = self.camera(shell, 0).to_canvas(centre_of(self.game.position().player()));
        let place = if upper.inset(-40, -40).contains(hero) {
            Rect { x: area.x + 6, ..upper }
        } else {
            upper
        };
        (!self.lens.shows_all(shell) && area.width >= 3 * MINIMAP.width).then_some(place)
    }

    pub(super) fn draw_picture(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        let position = self.game.position();
        let decor = &self.site.decor;
        let explored = &self.explored;
        let map = Map { position, decor, explored };
        let rune = |pos| decor.rune(pos, position.tile(pos));
        if let Some(full) = &self.map {
            let frame = full.frame(shell);
            map.draw(canvas, frame);
            if let Some(goal) = self.next_goal() {
                let target = frame.rect_of(goal).centre();
                hud::badge(canvas, target, rune(goal));
                hud::compass(canvas, frame.area, target, rune(goal));
            }
            return;
        }
        let camera = self.camera(shell, ahead);
        let is_calm = shell.settings().reduced_motion;
        let pointed = camera.tile_at(shell.pointer);
        let marks = Marks {
            chosen: self.drag.as_ref().map(|drag| drag.stone()),
            reach: self.drag.as_ref().map_or(&[], |drag| drag.targets()),
            cursor: (self.is_pointing
                && camera.area.contains(shell.pointer)
                && !position.tile(pointed).is_solid())
            .then_some(pointed),
            ..self.adviser.marks()
        };
        let hero = self.glide.pose(position.player(), ahead);
        let sliding = self.glide.sliding(position.player(), ahead);
        let effects = if is_calm { Effects::NONE } else { &self.effects };
        let ruin = Ruin { position, decor, explored, effects, hero, sliding, marks };
        Stage::render(canvas, camera, if is_calm { 0 } else { self.ticks }, |stage| {
            ruin.draw(stage);
        });

        if let Some(area) = self.minimap(shell) {
            if let Some(goal) = self.next_goal() {
                hud::compass(canvas, camera.area, camera.to_canvas(centre_of(goal)), rune(goal));
            }
            map.draw_mini(canvas, area);
        }
        self.draw_note(canvas, shell);
    }

    /// What the compass points to: the next gate, or once that has been seen shut, its hollows.
    fn next_goal(&self) -> Option<Pos> {
        let door = self.next_door?;
        let is_seen = self.explored.seen().contains(door);
        Some(is_seen.then(|| self.game.position().awaited_hollow(door)).flatten().unwrap_or(door))
    }

    fn draw_note(&self, canvas: &mut Canvas, shell: &Shell) {
        let level = &self.site.level;
        let is_text_due = self.lens.shows_all(shell) || self.game.position().steps() < TEXT_STEPS;
        let text = shell
            .language()
            .pick(level.text.as_deref().unwrap_or_default(), level.text_zh.as_deref());
        if self.adviser.is_slow() {
            hud::note(canvas, canvas.area(), shell.say(play::THINKING), palette::QUIET);
        } else if self.adviser.is_stuck() {
            hud::note(canvas, canvas.area(), shell.say(play::LOST), palette::BRIGHT);
        } else if is_text_due && !text.is_empty() {
            hud::note(canvas, canvas.area(), text, palette::PLAIN);
        }
    }

    pub(super) fn list_counters(&self, language: crate::text::Language, pairs: hud::Pairs) {
        let position = self.game.position();
        let board = &self.site.level.board;
        pairs(&menu::STEPS.get(language), &position.steps());
        if !board.stones().is_empty() {
            pairs(&menu::PUSHES.get(language), &position.pushes());
        }
        if !board.targets().is_empty() {
            let label = if board.rules() == crate::stone::Rules::Stone {
                play::HOLLOWS
            } else {
                play::GOALS
            };
            pairs(
                &label.get(language),
                &format_args!("{}/{}", position.covered(), board.targets().len()),
            );
        }
        match self.route.playback() {
            Some(playback) => {
                pairs(&menu::SPEED.get(language), &format_args!("{}x", playback.speed()));
            }
            None => pairs(&"", &hud::Elapsed(self.tally.ms())),
        }
    }
}
