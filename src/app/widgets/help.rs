//! A game's rules and keys on one page.

use super::control::Control;
use crate::app::event::Event;
use crate::app::pace::Ahead;
use crate::app::shell::{Screen, Shell};
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, LINE_HEIGHT};
use crate::stone::Tile;
use crate::text::{Text, menu};
use crate::view::palette::{BRIGHT, EDGE, PLAIN, QUIET, RAISED};
use crate::view::{self, panel};

const WIDTH: i32 = 496;
const KEYS_WIDTH: i32 = 204;
const KEY_NAME_WIDTH: i32 = 78;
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

pub(crate) struct HelpScreen(pub(crate) Help);

impl Screen for HelpScreen {
    fn handle(&mut self, event: Event, shell: &mut Shell) {
        if matches!(event, Event::Down(_))
            || matches!(event, Event::Press(stroke) if !stroke.is_repeat)
        {
            shell.play(Sound::MenuBack);
            shell.pop();
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        let Help { about, legend, controls } = self.0;
        let about = PLAIN.wrap(shell.say(about), WIDTH - KEYS_WIDTH - 4 * PADDING);
        let legend_row = |pitch: i32| SWATCH + 2 * (pitch - LINE_HEIGHT);
        let height = |pitch: i32| {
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

        let (rules, keys) = body.inset(0, PADDING).split_left(body.width - KEYS_WIDTH);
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
        let mut right = canvas.clipped(keys);
        for (y, control) in keys.rows().step_by(pitch as usize).zip(controls) {
            right.text_within(control.key(shell), Pos::new(keys.x, y), KEY_NAME_WIDTH, BRIGHT);
            right.text(
                shell.say(control.meaning()),
                Pos::new(keys.x + KEY_NAME_WIDTH + 6, y),
                QUIET,
            );
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
