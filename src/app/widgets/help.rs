//! A game's rules and keys on a page or two.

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
use crate::view::{self, panel};

const WIDTH: i32 = 496;
const KEYS_WIDTH: i32 = 204;
const KEY_NAME_WIDTH: i32 = 78;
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
    /// Whether it shows the keys that have no room beside the rules.
    shows_more: bool,
}

impl HelpScreen {
    pub(crate) fn new(help: Help) -> HelpScreen {
        HelpScreen { help, shows_more: false }
    }

    /// The keys of the first page, and those of the second.
    fn controls(&self) -> (&'static [Control], &'static [Control]) {
        self.help.controls.split_at(self.help.controls.len().min(MOST_KEYS))
    }
}

impl Screen for HelpScreen {
    fn handle(&mut self, event: Event, shell: &mut Shell) {
        let is_click = matches!(event, Event::Down(_));
        let has_more = !self.shows_more && !self.controls().1.is_empty();
        if has_more && (is_click || event.is_key(Key::Tab)) {
            shell.play(Sound::MenuMove);
            self.shows_more = true;
        } else if is_click || matches!(event, Event::Press(stroke) if !stroke.is_repeat) {
            shell.play(Sound::MenuBack);
            shell.pop();
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        let (Help { about, legend, .. }, (controls, more)) = (self.help, self.controls());
        let about = PLAIN.wrap(shell.say(about), WIDTH - KEYS_WIDTH - 4 * PADDING);
        let legend_row = |pitch: i32| SWATCH + 2 * (pitch - LINE_HEIGHT);
        let height = |pitch: i32| {
            if self.shows_more {
                return more.len().div_ceil(2) as i32 * pitch + HEADING + 2 * PADDING;
            }
            let rules = about.clone().count() as i32 * pitch
                + PADDING
                + legend.len() as i32 * legend_row(pitch);
            rules.max(controls.len() as i32 * pitch) + HEADING + 2 * PADDING
        };
        let has_room = height(LINE_HEIGHT + LEADING) + 2 * panel::RIM <= shell.screen.height;
        let pitch = LINE_HEIGHT + if has_room { LEADING } else { 0 };
        let area = Rect::around(shell.screen.centre(), WIDTH, height(pitch));
        panel::veil(canvas);
        panel::panel(canvas, area);
        let (heading, body) = area.inset(PADDING, 0).split_top(HEADING);
        canvas.text_centred(shell.say(menu::HELP), heading, BRIGHT);
        canvas.fill(heading.edge(Dir::Down), EDGE);

        let body = body.inset(0, PADDING);
        let list = |canvas: &mut Canvas, area: Rect, controls: &[Control]| {
            let mut canvas = canvas.clipped(area);
            for (y, control) in area.rows().step_by(pitch as usize).zip(controls) {
                canvas.text_within(
                    shell.control_name(*control),
                    Pos::new(area.x, y),
                    KEY_NAME_WIDTH,
                    BRIGHT,
                );
                let meaning = shell.say(control.meaning());
                canvas.text(meaning, Pos::new(area.x + KEY_NAME_WIDTH + 6, y), QUIET);
            }
        };
        if self.shows_more {
            let (left, right) = body.split_left(body.width / 2);
            let (first, second) = more.split_at(more.len().div_ceil(2));
            list(canvas, left, first);
            return list(canvas, right, second);
        }
        if !more.is_empty() {
            let words = shell.say(review::MORE_KEYS);
            let place = heading.split_left(heading.width - QUIET.width(words)).1;
            canvas.text_centred(words, place, QUIET);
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
            view::swatch(&mut left, Pos::new(at.x + 1, y + 1), |stage| stage.sample(tile));
            left.text(shell.say(meaning), Pos::new(at.x + 24, y + 1), QUIET);
        }
        canvas.fill(keys.edge(Dir::Left).moved(-PADDING, 0), RAISED);
        list(canvas, keys, controls);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
