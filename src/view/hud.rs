//! The bars above and below a game, and the notes that float over it.

use std::fmt::{self, Display};

use super::palette::{BRIGHT, EDGE, EDGE_LIGHT, INK, PANEL, PLAIN, QUIET};
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Font, LINE_HEIGHT};

const BAR: i32 = 18;
const MARGIN: i32 = 6;
const GAP: i32 = 14;
const SPACE: i32 = 5;

/// Takes a label and its value, or a key and what it does. A bar is filled through one of these,
/// so that a frame builds no string.
pub(crate) type Pairs<'a> = &'a mut dyn FnMut(&dyn Display, &dyn Display);

/// What is left of `screen` between the two bars.
pub(crate) fn play_area(screen: Rect) -> Rect {
    screen.inset(0, BAR)
}

/// The top bar: a title, and at the right as many of the counters as fit.
pub(crate) fn top_bar(canvas: &mut Canvas, title: impl Display, counters: impl Fn(Pairs)) {
    let bar = Rect { height: BAR, ..canvas.area() };
    canvas.fill(bar, PANEL);
    canvas.fill(bar.edge(Dir::Down), EDGE);
    let mut width = -GAP;
    counters(&mut |label, value| width += pair_width(label, value) + GAP);
    let left = (bar.right() - MARGIN - width).max(MARGIN);
    if bar.height == canvas.area().within(bar).height {
        canvas.text_within(title, Pos::new(MARGIN, bar.y), left - GAP - MARGIN, PLAIN);
        pairs(canvas, Pos::new(left, bar.y), [QUIET, BRIGHT], counters);
    }
}

/// The bottom bar: as many of the keys as fit, so put the main ones first.
pub(crate) fn key_bar(canvas: &mut Canvas, keys: impl Fn(Pairs)) {
    let bar = Rect { y: canvas.area().bottom() - BAR, height: BAR, ..canvas.area() };
    canvas.fill(bar, PANEL);
    canvas.fill(bar.edge(Dir::Up), EDGE);
    pairs(canvas, Pos::new(MARGIN, bar.y + 1), [PLAIN, QUIET], keys);
}

/// The place in the bottom bar of the key under `pointer`, so that each is also a button.
pub(crate) fn key_at(screen: Rect, pointer: Pos, keys: impl Fn(Pairs)) -> Option<usize> {
    let mut x = MARGIN;
    let mut index = 0;
    let mut found = None;
    keys(&mut |key, meaning| {
        let button = Rect::new(x, screen.bottom() - BAR, pair_width(key, meaning), BAR);
        if button.right() <= screen.right() && button.inset(-GAP / 2, 0).contains(pointer) {
            found = Some(index);
        }
        x = button.right() + GAP;
        index += 1;
    });
    found
}

fn pair_width(first: &dyn Display, second: &dyn Display) -> i32 {
    PLAIN.width(first) + SPACE + PLAIN.width(second)
}

fn pairs(canvas: &mut Canvas, mut at: Pos, fonts: [Font; 2], all: impl Fn(Pairs)) {
    all(&mut |first, second| {
        let end = at.x + pair_width(first, second);
        if end <= canvas.area().right() {
            let x = canvas.text(first, at, fonts[0]);
            canvas.text(second, Pos::new(x + SPACE, at.y), fonts[1]);
        }
        at.x = end + GAP;
    });
}

/// The room that a note of one line takes.
pub(crate) const NOTE_HEIGHT: i32 = LINE_HEIGHT + MARGIN + 3;

/// Draws wrapped text on a dark slip at the bottom of `area`.
pub(crate) fn note(canvas: &mut Canvas, area: Rect, text: &str, font: Font) {
    slip(canvas, text, font, |height| area.bottom() - height - 3);
}

/// Draws wrapped text on a dark slip just under the top bar.
pub(crate) fn toast(canvas: &mut Canvas, text: &str, font: Font) {
    slip(canvas, text, font, |_| BAR + 4);
}

fn slip(canvas: &mut Canvas, text: &str, font: Font, top: impl Fn(i32) -> i32) {
    let lines = font.wrap(text, canvas.area().width - 4 * MARGIN).take(5);
    let (count, width) =
        lines.clone().fold((0, 0), |(count, width), line| (count + 1, font.width(line).max(width)));
    let height = count * LINE_HEIGHT + MARGIN;
    let slip = Rect::new(
        canvas.area().centre().x - width / 2 - MARGIN,
        top(height),
        width + 2 * MARGIN,
        height,
    );
    canvas.fill(slip, PANEL);
    canvas.outline(slip, EDGE);
    canvas.outline(slip.inset(-1, -1), INK);
    for (y, line) in (slip.y + MARGIN / 2..).step_by(LINE_HEIGHT as usize).zip(lines) {
        canvas.text_centred(line, Rect { y, height: LINE_HEIGHT, ..slip }, font);
    }
}

/// The border of a small picture that lies over the game.
pub(crate) fn rim(canvas: &mut Canvas, area: Rect) {
    canvas.outline(area.inset(-2, -2), INK);
    canvas.bevel(area.inset(-1, -1), EDGE_LIGHT, EDGE);
}

/// A span of milliseconds that prints as `mm:ss`, with hours in front if there are any.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Elapsed(pub(crate) u64);

impl Display for Elapsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0 / 1000;
        if seconds >= 3600 {
            write!(f, "{}:", seconds / 3600)?;
        }
        write!(f, "{:02}:{:02}", seconds / 60 % 60, seconds % 60)
    }
}
