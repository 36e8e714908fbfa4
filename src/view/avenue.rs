//! The scene of a chapter's card and of the ending: a causeway with a court for each chapter.
//!
//! A court has the chapter's emblem, and a hollow for each of its levels, which holds a stone if
//! the level is won. The whole is an ordinary level, and is drawn as one. Places along it are
//! given in world pixels from its left end.

use std::fmt::Write;

use super::camera::{Camera, Zoom, centre_of, corner_of};
use super::decor::Decor;
use super::palette::{BRIGHT, CARVED, INK, PLAIN};
use super::pieces::Pose;
use super::ruin::Ruin;
use super::stage::Stage;
use super::{hud, is_narrow, panel};
use crate::art::TILE;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, LINE_HEIGHT};
use crate::stone::format::read_level;
use crate::stone::places::{LandmarkKind, Region};
use crate::stone::{Explored, Position};

/// One court, from its back wall to its parapet. Water lies above and below.
const COURT: [&str; 8] = [
    "################",
    "####  ####  ####",
    "####  ####  ####",
    "####  ####  ####",
    "####  ####  ####",
    "                ",
    "                ",
    "################",
];
const COURT_TILES: i32 = COURT[0].len() as i32;
/// The rows of water on either side, which fill the tallest canvas.
const WATER_ROWS: i32 = 10;
const EMBLEM: Rect = Rect::new(6, WATER_ROWS + 1, 4, 4);
const ROAD_ROW: i32 = EMBLEM.bottom();
const HOLLOW_ROW: i32 = ROAD_ROW + 1;
/// A seated stone out of sight, which keeps the flag flying however many hollows are empty.
const LATCH: Pos = Pos::new(0, HOLLOW_ROW);
/// The bare courts at either end, which fill the widest canvas.
const MARGIN_COURTS: i32 = 2;
/// A longer chapter has no room for its hollows.
const MOST_HOLLOWS: usize = 7;
/// The hero walks this far, in pixels, while a level's stars rise.
const RISE: i32 = 12;
/// From this height, the largest title fits above the emblem.
const ROOMY_SCENE: i32 = 300;
const PADDING: i32 = 4;

/// The landmark that stands for a chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Emblem {
    pub(crate) region: Region,
    pub(crate) kind: LandmarkKind,
}

#[derive(Clone, Debug)]
pub(crate) struct Court {
    pub(crate) emblem: Emblem,
    /// The stars of each level, or `None` if it is not won.
    pub(crate) levels: Vec<Option<u8>>,
}

/// The words that go with a court.
#[derive(Clone, Debug)]
pub(crate) struct Inscription {
    /// A small line above the title.
    pub(crate) occasion: String,
    pub(crate) title: String,
    /// Two lines under the scene.
    pub(crate) caption: [String; 2],
}

pub(crate) struct Avenue {
    position: Position,
    decor: Decor,
    explored: Explored,
    /// The hollow of each level that is won, and its stars.
    stars: Vec<(Pos, u8)>,
    courts: i32,
}

impl Avenue {
    /// Paints every landmark, so it belongs off the event loop. Takes from 1 to 200 courts.
    pub(crate) fn new(courts: &[Court]) -> Avenue {
        let hollows = || courts.iter().zip(0..).flat_map(|(court, index)| hollows(court, index));
        let count = courts.len() as i32;
        let marks = hollows().map(|(pos, stars)| (pos, if stars.is_some() { b'O' } else { b'T' }));
        let ends = [(Pos::new(0, ROAD_ROW), b'P'), (LATCH, b'O'), (flag(count), b'E')];
        let text = board(count, marks.chain(ends)) + &places(courts);
        let level = read_level(&text).expect("the avenue is a sound level");
        Avenue {
            decor: Decor::new(&level),
            explored: Explored::new(level.board.size()),
            position: Position::new(level.board),
            stars: hollows().filter_map(|(pos, stars)| Some((pos, stars?))).collect(),
            courts: count,
        }
    }

    /// Where the walk begins, and where it ends beside the flag.
    pub(crate) fn ends(&self) -> [i32; 2] {
        [(left_of(0) - 2) * TILE, (flag(self.courts).x - 1) * TILE]
    }

    /// The court that the hero is in at `x`, from 0.
    pub(crate) fn court_at(&self, x: i32) -> usize {
        ((x / TILE - left_of(0)) / COURT_TILES).clamp(0, self.courts - 1) as usize
    }

    /// Where the hero enters a court.
    pub(crate) fn entrance(court: usize) -> i32 {
        left_of(court as i32) * TILE
    }

    /// Draws the hero on the way at `x`, and the stars that have been passed. The camera follows.
    pub(crate) fn draw_walk(&self, canvas: &mut Canvas, x: i32, ticks: u32) {
        let stride = if x < self.ends()[1] { [1, 0, 2, 0][(x / 8) as usize % 4] } else { 0 };
        let hero = Pose { at: Pos::new(x, ROAD_ROW * TILE), stride, ..standing() };
        let focus = hero.centre().x.clamp(middle_of(0), middle_of(self.courts - 1));
        self.draw(canvas, hero, focus, x + RISE, ticks);
    }

    /// Draws a court with all its stars, and the hero standing in it.
    pub(crate) fn draw_still(&self, canvas: &mut Canvas, court: usize) {
        let middle = middle_of(court as i32);
        let hero = Pose { at: Pos::new(middle - TILE / 2, ROAD_ROW * TILE), ..standing() };
        self.draw(canvas, Pose { facing: Dir::Down, ..hero }, middle, i32::MAX, 0);
    }

    fn draw(&self, canvas: &mut Canvas, hero: Pose, focus: i32, passed: i32, ticks: u32) {
        let scene = scene_area(canvas.area());
        let shows_court = |zoom: Zoom| COURT_TILES * zoom.tile() <= scene.width + TILE * 3 / 2;
        let zoom = Zoom::largest_of_any(shows_court)
            .map_or(Zoom::ONE, |it| it.clamp(Zoom::ONE, Zoom::times(2)));
        // The parapet lies just above the caption, unless there is room to centre the scene.
        let below_centre = (scene.height * TILE / zoom.tile() / 2).min(6 * TILE);
        let focus = Pos::new(focus, (HOLLOW_ROW + 2) * TILE - below_centre);
        let camera = Camera::centred(scene, zoom, focus);
        let ruin = Ruin { hero, ..Ruin::still(&self.position, &self.decor, &self.explored) };
        Stage::render(canvas, camera, ticks, |stage| ruin.draw(stage));
        let canvas = &mut canvas.clipped(scene);
        for &(hollow, stars) in &self.stars {
            if let risen @ 0.. = (passed - corner_of(hollow).x).min(RISE) {
                let at = camera.to_canvas(centre_of(hollow.step(Dir::Down)));
                let at = at + Pos::new(0, RISE - risen - 3);
                canvas.tint(Rect::around(at, 42, 17), INK, (15 * risen) as u32);
                panel::stars(canvas, at, stars, 1);
            }
        }
    }
}

impl Inscription {
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let scene = scene_area(canvas.area());
        let top = scene.y + ((scene.height - ROOMY_SCENE) / 3).max(0);
        panel::dusk(canvas, Rect { height: top + 100, ..scene });
        let line = Rect { y: top + 2, height: LINE_HEIGHT, ..scene.inset(2 * PADDING, 0) };
        canvas.paragraph_centred(&self.occasion, line, CARVED);
        // Any smaller, and the strokes of Chinese lettering run together.
        let largest = if scene.height >= ROOMY_SCENE || !self.title.is_ascii() { 3 } else { 2 };
        let most_lines = if is_narrow(scene) { 2 } else { 1 };
        let lines = |scale| PLAIN.scaled(scale).wrap(&self.title, line.width);
        let scale_for = |count| (2..=largest).rfind(|&scale| lines(scale).count() <= count);
        match (1..=most_lines).find_map(scale_for) {
            Some(scale) => {
                for (row, words) in (0..).zip(lines(scale)) {
                    let y = top + 22 + (8 + row * LINE_HEIGHT) * scale;
                    panel::lettering(canvas, words, Pos::new(scene.centre().x, y), scale);
                }
            }
            None => {
                canvas.paragraph_centred(&self.title, line.moved(0, 34), BRIGHT.with_shadow(INK))
            }
        }
        self.draw_caption(
            canvas,
            Rect { y: scene.bottom(), height: caption_height(scene), ..scene },
        );
    }

    fn draw_caption(&self, canvas: &mut Canvas, area: Rect) {
        panel::shelf(canvas, area);
        let (room, [first, second]) = (area.inset(2 * PADDING, PADDING), &self.caption);
        let height = |text, most: i32| PLAIN.height(text, room.width).min(most).max(LINE_HEIGHT);
        let upper = height(first, room.height - LINE_HEIGHT);
        let both = upper + height(second, room.height - upper);
        let (upper, lower) = Rect::around(room.centre(), room.width, both).split_top(upper);
        canvas.paragraph_centred(first, upper, BRIGHT);
        canvas.paragraph_centred(second, lower, PLAIN);
    }
}

fn caption_height(screen: Rect) -> i32 {
    (if is_narrow(screen) { 4 } else { 2 }) * LINE_HEIGHT + 2 * PADDING
}

/// What the caption and the key bar leave of `screen`.
fn scene_area(screen: Rect) -> Rect {
    let height = hud::play_area(screen).bottom() - caption_height(screen) - screen.y;
    Rect { height: height.max(0), ..screen }
}

fn standing() -> Pose {
    Pose { facing: Dir::Right, ..Pose::standing(Pos::default()) }
}

/// A court's first column.
fn left_of(court: i32) -> i32 {
    (MARGIN_COURTS + court) * COURT_TILES
}

fn middle_of(court: i32) -> i32 {
    (left_of(court) + COURT_TILES / 2) * TILE
}

fn flag(courts: i32) -> Pos {
    Pos::new(left_of(courts) - 1, ROAD_ROW)
}

/// Where each level's hollow lies, with the level's stars.
fn hollows(court: &Court, index: i32) -> impl Iterator<Item = (Pos, Option<u8>)> {
    let levels = if court.levels.len() <= MOST_HOLLOWS { &court.levels[..] } else { &[] };
    let first = left_of(index) + COURT_TILES / 2 - levels.len() as i32;
    // A wider gap in the middle centres them under the emblem.
    let shift = move |place: i32| i32::from(2 * place >= levels.len() as i32);
    (0..)
        .zip(levels)
        .map(move |(place, &stars)| (Pos::new(first + 2 * place + shift(place), HOLLOW_ROW), stars))
}

/// The rows of an avenue of so many `courts`, with `marks` put on them.
fn board(courts: i32, marks: impl Iterator<Item = (Pos, u8)>) -> String {
    let (wall, margin) = (COURT[0], MARGIN_COURTS as usize);
    let row = |y: i32| {
        let own = COURT.get((y - WATER_ROWS) as usize).unwrap_or(&wall);
        let ends = if (ROAD_ROW..=HOLLOW_ROW).contains(&y) { own } else { &wall }.repeat(margin);
        format!("{ends}{}{ends}#\n", own.repeat(courts as usize)).into_bytes()
    };
    let mut rows: Vec<Vec<u8>> = (0..2 * WATER_ROWS + COURT.len() as i32).map(row).collect();
    for (pos, symbol) in marks {
        rows[pos.y as usize][pos.x as usize] = symbol;
    }
    rows.concat().into_iter().map(char::from).collect()
}

/// The notes that give each court its region, its landmark and the water round it.
fn places(courts: &[Court]) -> String {
    let place = |pos: Pos| format!("{},{}", pos.x + 1, pos.y + 1);
    let area = |area: Rect| format!("{} {}x{}", place(area.corner()), area.width, area.height);
    let count = courts.len() as i32;
    let width = left_of(count + MARGIN_COURTS);
    let mut notes = format!("Link: {} <- {}\n", place(flag(count)), place(LATCH));
    let _ = writeln!(notes, "Ground: street {}", area(Rect::new(0, ROAD_ROW, width, 2)));
    for left in (-MARGIN_COURTS..count + MARGIN_COURTS).map(left_of) {
        let behind = Rect::new(left + 1, 0, COURT_TILES - 2, ROAD_ROW - 1);
        let before = Rect { y: HOLLOW_ROW + 2, height: WATER_ROWS, ..behind };
        let _ = writeln!(notes, "Ground: water {} {}", area(behind), area(before));
    }
    for (Court { emblem: Emblem { region, kind }, .. }, index) in courts.iter().zip(0..) {
        let emblem = EMBLEM.moved(left_of(index), 0);
        // An anchor at each end puts the border between two regions exactly between their courts.
        for x in [left_of(index), left_of(index + 1) - 1] {
            let _ = writeln!(notes, "District: {} {}", place(Pos::new(x, ROAD_ROW)), region.word());
        }
        let _ = writeln!(notes, "Landmark: {} {}", area(emblem), kind.word());
        let _ = writeln!(notes, "Ground: court {}", area(emblem.inset(-2, 0)));
    }
    notes
}
