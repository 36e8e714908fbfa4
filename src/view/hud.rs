//! The bars above and below a game, and the notes that float over it.
//!
//! On a narrow screen each bar has two lines.

use std::fmt::{self, Display};

use super::palette::{BRIGHT, EDGE, EDGE_LIGHT, INK, PANEL, PLAIN, QUIET};
use super::surface::is_narrow;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, Font, LINE_HEIGHT};

/// The height of one line of a bar.
const LINE: i32 = 18;
const MARGIN: i32 = 6;
const GAP: i32 = 14;
const SPACE: i32 = 5;
/// The most lines of a note, on a wide screen and on a narrow one.
const MOST_NOTE_LINES: [i32; 2] = [5, 8];

/// Takes a label and its value, or a key and what it does. A bar is filled through one of these,
/// so that a frame builds no string.
pub(crate) type Pairs<'a> = &'a mut dyn FnMut(&dyn Display, &dyn Display);

fn bar_height(screen: Rect) -> i32 {
    if is_narrow(screen) { 2 * LINE } else { LINE }
}

/// What is left of `screen` between the two bars.
pub(crate) fn play_area(screen: Rect) -> Rect {
    screen.inset(0, bar_height(screen))
}

/// The top bar: a title, and at the right as many of the counters as fit. With two lines, the
/// counters that have a label go under the title, as far as there is room.
pub(crate) fn top_bar(canvas: &mut Canvas, title: impl Display, counters: impl Fn(Pairs)) {
    let bar = Rect { height: bar_height(canvas.area()), ..canvas.area() };
    canvas.fill(bar, PANEL);
    canvas.fill(bar.edge(Dir::Down), EDGE);
    if bar.height > canvas.area().height {
        return;
    }
    let on_line = |is_lower: bool, pairs: Pairs| {
        let mut room = if bar.height > LINE { bar.width - 2 * MARGIN } else { 0 };
        counters(&mut |label, value| {
            let goes_lower = PLAIN.width(label) > 0 && pair_width(label, value) <= room;
            room -= if goes_lower { pair_width(label, value) + GAP } else { 0 };
            if goes_lower == is_lower {
                pairs(label, value);
            }
        });
    };
    let [upper, lower] = [false, true].map(|is_lower| {
        let mut width = -GAP;
        on_line(is_lower, &mut |label, value| width += pair_width(label, value) + GAP);
        width
    });
    let y = bar.y + if lower > 0 { 1 } else { (bar.height - LINE) / 2 };
    let left = (bar.right() - MARGIN - upper).max(MARGIN);
    canvas.text_within(title, Pos::new(MARGIN, y), left - GAP - MARGIN, PLAIN);
    for (is_lower, mut at) in [(false, Pos::new(left, y)), (true, Pos::new(MARGIN, bar.y + LINE))] {
        on_line(is_lower, &mut |label, value| {
            if at.x + pair_width(label, value) <= bar.right() {
                draw_pair(canvas, at, [label, value], [QUIET, BRIGHT]);
            }
            at.x += pair_width(label, value) + GAP;
        });
    }
}

fn bottom_bar(screen: Rect) -> Rect {
    screen.split_top(screen.height - bar_height(screen)).1
}

/// The bottom bar: as many of the keys as fit, so put the main ones first.
pub(crate) fn key_bar(canvas: &mut Canvas, keys: impl Fn(Pairs)) {
    let bar = bottom_bar(canvas.area());
    canvas.fill(bar, PANEL);
    canvas.fill(bar.edge(Dir::Up), EDGE);
    place_keys(bar, keys, |place, words| {
        let at = Pos::new(place.x, place.centre().y - LINE_HEIGHT / 2);
        draw_pair(canvas, at, words, [PLAIN, QUIET]);
    });
}

/// The place in the bottom bar of the key under `pointer`, so that each is also a button.
pub(crate) fn key_at(screen: Rect, pointer: Pos, keys: impl Fn(Pairs)) -> Option<usize> {
    let (mut index, mut found) = (0, None);
    place_keys(bottom_bar(screen), keys, |place, _| {
        if place.inset(-GAP / 2, 0).contains(pointer) {
            found = Some(index);
        }
        index += 1;
    });
    found
}

/// Gives `visit` the first of the `keys`, for as long as they fit `bar`, and the place of each.
/// If one line holds them all, they have the bar's whole height.
fn place_keys(bar: Rect, keys: impl Fn(Pairs), mut visit: impl FnMut(Rect, [&dyn Display; 2])) {
    let mut end = MARGIN - GAP;
    keys(&mut |key, meaning| end += GAP + pair_width(key, meaning));
    let height = if end <= bar.right() { bar.height } else { LINE };
    let mut at = Pos::new(MARGIN, bar.y);
    keys(&mut |key, meaning| {
        let width = pair_width(key, meaning);
        if at.x + width > bar.right() {
            at = Pos::new(MARGIN, at.y + height);
        }
        if at.y < bar.bottom() {
            visit(Rect::at(at, width, height), [key, meaning]);
        }
        at.x += width + GAP;
    });
}

fn pair_width(first: &dyn Display, second: &dyn Display) -> i32 {
    PLAIN.width(first) + SPACE + PLAIN.width(second)
}

fn draw_pair(canvas: &mut Canvas, at: Pos, [first, second]: [&dyn Display; 2], fonts: [Font; 2]) {
    let x = canvas.text(first, at, fonts[0]);
    canvas.text(second, Pos::new(x + SPACE, at.y), fonts[1]);
}

/// The room that is kept for a note over `area`: a line, or what that wraps to on a narrow screen.
pub(crate) fn note_room(area: Rect) -> i32 {
    (if is_narrow(area) { 2 * LINE_HEIGHT } else { LINE_HEIGHT }) + MARGIN + 3
}

/// The room that `text` takes as a note or a toast over `area`.
pub(crate) fn note_height(area: Rect, text: &str) -> i32 {
    slip_for(area, text).height + 3
}

/// Draws wrapped text on a dark slip at the bottom of `area`.
pub(crate) fn note(canvas: &mut Canvas, area: Rect, text: &str, font: Font) {
    let slip = slip_for(canvas.area(), text);
    draw_slip(canvas, Rect { y: area.bottom() - slip.height - 3, ..slip }, text, font);
}

/// Draws wrapped text on a dark slip just under the top bar.
pub(crate) fn toast(canvas: &mut Canvas, text: &str, font: Font) {
    let area = canvas.area();
    draw_slip(canvas, Rect { y: bar_height(area) + 4, ..slip_for(area, text) }, text, font);
}

/// A slip that holds `text`, in the middle of `area`.
fn slip_for(area: Rect, text: &str) -> Rect {
    let room = area.width - 4 * MARGIN;
    let most = MOST_NOTE_LINES[usize::from(is_narrow(area))];
    let width = PLAIN.wrap(text, room).take(most as usize).map(|line| PLAIN.width(line)).max();
    let height = PLAIN.height(text, room).min(most * LINE_HEIGHT);
    Rect::around(area.centre(), width.unwrap_or(0) + 2 * MARGIN, height + MARGIN)
}

fn draw_slip(canvas: &mut Canvas, slip: Rect, text: &str, font: Font) {
    canvas.fill(slip, PANEL);
    canvas.outline(slip, EDGE);
    canvas.outline(slip.inset(-1, -1), INK);
    canvas.paragraph_centred(text, slip.inset(MARGIN, 0), font);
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
