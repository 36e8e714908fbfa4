//! A game's rules and keys on a page or two, side by side if the screen is wide enough.

use super::help_column::{HelpColumn, HelpLine};
use crate::app::control::Control;
use crate::app::event::Event;
use crate::app::input::Key;
use crate::app::pace::Ahead;
use crate::app::shell::{Screen, Shell};
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, LINE_HEIGHT};
use crate::stone::Tile;
use crate::text::{Text, menu, review};
use crate::view::palette::{BRIGHT, EDGE, PLAIN, QUIET, RAISED};
use crate::view::{self, is_narrow, panel};

const WIDTH: i32 = 496;
const KEYS_WIDTH: i32 = 204;
const KEY_NAME_WIDTH: i32 = 78;
const GESTURE_NAME_WIDTH: i32 = 90;
/// In a column, where there is more room for it.
const WIDE_KEY_NAME_WIDTH: i32 = 110;
/// As many as the smallest window has room for. Any others get a second page.
const MOST_KEYS: usize = 16;
const SWATCH: i32 = 18;
const PADDING: i32 = 8;
const HEADING: i32 = 24;
/// Chinese letters fill their line, and need this much between lines where there is room.
const LEADING: i32 = 2;

/// What the help screen says of a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Help {
    pub(crate) about: Text,
    pub(crate) legend: &'static [(Tile, Text)],
    pub(crate) controls: &'static [Control],
}

pub(crate) struct HelpScreen {
    help: Help,
    /// From 0.
    page: usize,
}

impl HelpScreen {
    pub(crate) fn new(help: Help) -> HelpScreen {
        HelpScreen { help, page: 0 }
    }

    fn controls(&self, shell: &Shell) -> Vec<Control> {
        self.help.controls.iter().copied().filter(|&control| shell.can_name(control)).collect()
    }

    /// `None` unless the screen is narrow.
    fn column(&self, shell: &Shell) -> Option<HelpColumn> {
        let room =
            column_panel(shell.page_surface().area).split_top(HEADING).1.inset(PADDING, PADDING);
        let Help { about, legend, .. } = self.help;
        is_narrow(shell.page_surface().area)
            .then(|| HelpColumn::new(shell.say(about), legend, &self.controls(shell), room))
    }

    fn has_more(&self, shell: &Shell) -> bool {
        let side_by_side = || self.controls(shell).len().div_ceil(MOST_KEYS).min(2);
        self.page + 1 < self.column(shell).map_or_else(side_by_side, |column| column.pages.len())
    }

    /// Draws a panel with its heading, and gives the room under that.
    fn draw_panel(&self, canvas: &mut Canvas, width: i32, body_height: i32, shell: &Shell) -> Rect {
        let area = Rect::around(
            shell.page_surface().area.centre(),
            width,
            body_height + HEADING + 2 * PADDING,
        );
        panel::veil(canvas);
        panel::panel(canvas, area);
        let (heading, body) = area.inset(PADDING, 0).split_top(HEADING);
        canvas.text_centred(shell.say(menu::HELP), heading, BRIGHT);
        canvas.fill(heading.edge(Dir::Down), EDGE);
        if self.has_more(shell) {
            let words = shell.say(review::MORE_KEYS);
            let place = heading.split_left(heading.width - QUIET.width(words)).1;
            canvas.text_centred(words, place, QUIET);
        }
        body.inset(0, PADDING)
    }

    fn draw_column(&self, canvas: &mut Canvas, column: &HelpColumn, shell: &Shell) {
        let body = self.draw_panel(
            canvas,
            column_panel(shell.page_surface().area).width,
            column.height,
            shell,
        );
        let canvas = &mut canvas.clipped(body);
        // The screen may have grown since the page was turned.
        for &(y, line) in &column.pages[self.page.min(column.pages.len() - 1)] {
            let at = body.corner() + Pos::new(0, y);
            match line {
                HelpLine::Words(words) => _ = canvas.text(words, at, PLAIN),
                HelpLine::Tile(tile, meaning) => draw_tile(canvas, at, tile, shell.say(meaning)),
                HelpLine::Control(it) => draw_control(canvas, at, WIDE_KEY_NAME_WIDTH, it, shell),
                HelpLine::Rule => canvas.fill(body.edge(Dir::Up).moved(0, y + 3), RAISED),
            }
        }
    }

    /// The rules beside the first keys, or on the second page the other keys in two columns.
    fn draw_side_by_side(&self, canvas: &mut Canvas, shell: &Shell) {
        let (Help { about, legend, .. }, controls) = (self.help, self.controls(shell));
        let (controls, more) = controls.split_at(controls.len().min(MOST_KEYS));
        let shows_more = self.page > 0 && !more.is_empty();
        let about = PLAIN.wrap(shell.say(about), WIDTH - KEYS_WIDTH - 4 * PADDING);
        let legend_row = |pitch: i32| SWATCH + 2 * (pitch - LINE_HEIGHT);
        let height = |pitch: i32| {
            if shows_more {
                return more.len().div_ceil(2) as i32 * pitch;
            }
            let rules = about.clone().count() as i32 * pitch
                + PADDING
                + legend.len() as i32 * legend_row(pitch);
            rules.max(controls.len() as i32 * pitch)
        };
        let room = shell.page_surface().area.height - HEADING - 2 * (PADDING + panel::RIM);
        let pitch = LINE_HEIGHT + if height(LINE_HEIGHT + LEADING) <= room { LEADING } else { 0 };
        let body = self.draw_panel(canvas, WIDTH, height(pitch), shell);
        let name_width =
            if shell.surface().is_touched { GESTURE_NAME_WIDTH } else { KEY_NAME_WIDTH };
        let list = |canvas: &mut Canvas, area: Rect, controls: &[Control]| {
            let canvas = &mut canvas.clipped(area);
            for (y, &control) in area.rows().step_by(pitch as usize).zip(controls) {
                draw_control(canvas, Pos::new(area.x, y), name_width, control, shell);
            }
        };
        if shows_more {
            let (left, right) = body.split_left(body.width / 2);
            let (first, second) = more.split_at(more.len().div_ceil(2));
            list(canvas, left, first);
            return list(canvas, right, second);
        }
        let (rules, keys) = body.split_left(body.width - KEYS_WIDTH);
        let mut left = canvas.clipped(rules);
        let mut at = rules.corner();
        for line in about {
            left.text(line, at, PLAIN);
            at.y += pitch;
        }
        for (y, &(tile, meaning)) in
            (at.y + PADDING..).step_by(legend_row(pitch) as usize).zip(legend)
        {
            draw_tile(&mut left, Pos::new(at.x, y), tile, shell.say(meaning));
        }
        canvas.fill(keys.edge(Dir::Left).moved(-PADDING, 0), RAISED);
        list(canvas, keys, controls);
    }
}

/// The most that the panel of a column takes of `screen`.
fn column_panel(screen: Rect) -> Rect {
    screen.inset(panel::RIM + 2, panel::RIM + 2)
}

fn draw_tile(canvas: &mut Canvas, at: Pos, tile: Tile, meaning: &str) {
    view::swatch(canvas, at + Pos::new(1, 1), |stage| stage.sample(tile));
    canvas.text(meaning, at + Pos::new(24, 1), QUIET);
}

fn draw_control(canvas: &mut Canvas, at: Pos, name_width: i32, control: Control, shell: &Shell) {
    canvas.text_within(shell.control_name(control), at, name_width, BRIGHT);
    canvas.text(shell.say(control.meaning()), at + Pos::new(name_width + 6, 0), QUIET);
}

impl Screen for HelpScreen {
    fn handle(&mut self, event: Event, shell: &mut Shell) {
        let is_click = matches!(event, Event::Down(_));
        if (is_click || event.is_key(Key::Tab)) && self.has_more(shell) {
            shell.play(Sound::MenuMove);
            self.page += 1;
        } else if is_click || matches!(event, Event::Press(stroke) if !stroke.is_repeat) {
            shell.play(Sound::MenuBack);
            shell.pop();
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        match self.column(shell) {
            Some(column) => self.draw_column(canvas, &column, shell),
            None => self.draw_side_by_side(canvas, shell),
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
