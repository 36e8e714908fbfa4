//! A game's rules and keys on one page.

use crate::app::screen::{Ahead, Event, Screen};
use crate::app::session::Help;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, LINE_HEIGHT};
use crate::text::menu;
use crate::view::palette::{BRIGHT, EDGE, PLAIN, QUIET};
use crate::view::{self, panel};

const WIDTH: i32 = 496;
const KEYS_WIDTH: i32 = 204;
const KEY_NAME_WIDTH: i32 = 78;
const LEGEND_ROW: i32 = 22;
const PADDING: i32 = 8;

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
        let about = PLAIN.wrap(shell.say(about), WIDTH - KEYS_WIDTH - 3 * PADDING);
        let rules_height =
            about.clone().count() as i32 * LINE_HEIGHT + PADDING + legend.len() as i32 * LEGEND_ROW;
        let area = Rect::around(
            shell.screen.centre(),
            WIDTH,
            rules_height.max(controls.len() as i32 * LINE_HEIGHT) + 24 + 2 * PADDING,
        );
        panel::veil(canvas);
        panel::panel(canvas, area);
        let (heading, body) = area.inset(PADDING, 0).split_top(24);
        canvas.text_centred(shell.say(menu::HELP), heading, BRIGHT);
        canvas.fill(heading.split_top(23).1, EDGE);

        let (rules, keys) = body.inset(0, PADDING).split_left(body.width - KEYS_WIDTH);
        let mut left = canvas.clipped(rules);
        let mut at = rules.corner();
        for line in about {
            left.text(line, at, PLAIN);
            at.y += LINE_HEIGHT;
        }
        for (y, &(tile, meaning)) in (at.y + PADDING..).step_by(LEGEND_ROW as usize).zip(legend) {
            view::swatch(&mut left, Pos::new(at.x + 1, y + 1), |stage| stage.sample(tile));
            left.text(shell.say(meaning), Pos::new(at.x + 24, y + 1), QUIET);
        }
        let mut right = canvas.clipped(keys);
        for (y, control) in keys.rows().step_by(LINE_HEIGHT as usize).zip(controls) {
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
