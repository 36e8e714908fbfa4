//! Two ways through one part of a level, side by side or stacked, and where that part lies in the whole run.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;

use super::camera::{Camera, Zoom, centre_of, corner_of, pixels_of};
use super::ease::Ease;
use super::map::{Map, MapFrame, MapScale, Panorama, Route};
use super::palette::{ALARM, BONE, EDGE, GOLD, INK, JADE, PANEL, PLAIN};
use super::ruin::Ruin;
use super::stage::Stage;
use super::surface::is_narrow;
use crate::grid::{Dir, Pos, Rect, Size};
use crate::raster::{Canvas, Colour, Font, LINE_HEIGHT};
use crate::stone::Move;

/// The colours of the longer way and of the shorter.
const WAY_COLOURS: [Colour; 2] = [ALARM, JADE];
/// A way that spans more tiles than this is never drawn tile by tile, so they are not kept.
const MOST_TILES: i32 = 128;
/// The opacity of the marks that both ways leave, in 256ths.
const FAINT: u32 = 110;
const GAP: i32 = 4;
const RIBBON_HEIGHT: i32 = 6;

/// How often each tile is left in each direction.
type Passes = BTreeMap<(Pos, Dir), u32>;

/// The marks that some moves leave. Their number is bounded whatever that of the moves.
#[derive(Debug)]
pub(crate) struct Tracks {
    /// The tiles that the player and the stones pass over.
    pub(crate) bounds: Rect,
    /// The player's, each taken as if it went right or down.
    steps: Passes,
    /// The stones'.
    pushes: Passes,
    route: Route,
}

impl Tracks {
    pub(crate) fn new(map: Size, start: Pos, moves: &[Move]) -> Tracks {
        let (mut player, mut bounds) = (start, Rect::between(start, start));
        let (mut steps, mut pushes) = (Passes::new(), Passes::new());
        for made in moves {
            let from = player;
            player = from.step(made.dir);
            bounds = bounds.union(Rect::between(player, made.stone_end(player)));
            if bounds.width.max(bounds.height) > MOST_TILES {
                continue;
            }
            let axis = if made.dir.is_horizontal() { Dir::Right } else { Dir::Down };
            *steps.entry((from.min(player), axis)).or_default() += 1;
            let slide = std::iter::successors(Some(player), |pos| Some(pos.step(made.dir)));
            for pos in slide.take(made.distance.into()) {
                *pushes.entry((pos, made.dir)).or_default() += 1;
            }
        }
        let route = Route::new(map, start, moves.iter().map(|made| made.dir));
        Tracks { bounds, steps, pushes, route }
    }

    /// A line for the walk, and an arrow wherever a stone is pushed on. What the `other` way does
    /// just as often is faint, so that the difference stands out.
    fn draw(&self, stage: &mut Stage, other: &Tracks, colour: Colour, width: i32) {
        let line = |&(pos, dir): &(Pos, Dir)| {
            let [from, to] =
                [pos, pos.step(dir)].map(|end| Rect::around(centre_of(end), width, width));
            from.union(to)
        };
        let steps = |are_shared: bool| {
            let is_wanted =
                move |&(step, count): &(_, _)| (other.steps.get(step) == Some(count)) == are_shared;
            self.steps.iter().filter(is_wanted).map(|(step, _)| line(step))
        };
        steps(true).for_each(|line| stage.tint(line, BONE, FAINT));
        steps(false).for_each(|line| stage.tint(line.inset(-width / 2, -width / 2), INK, 170));
        steps(false).for_each(|line| stage.tint(line, colour, 256));
        for (push @ &(pos, dir), count) in &self.pushes {
            let is_shared = other.pushes.get(push) == Some(count);
            let (colour, opacity) = if is_shared { (BONE, FAINT) } else { (colour, 256) };
            stage.stamp(&stage.sprites.arrow[dir], corner_of(pos), colour, opacity);
        }
    }
}

/// The parts of the screen between its two bars.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ComparisonLayout {
    pub(crate) heading: Rect,
    pub(crate) ribbon: Rect,
    labels: [Rect; 2],
    pub(crate) panes: [Rect; 2],
}

impl ComparisonLayout {
    pub(crate) fn new(area: Rect) -> ComparisonLayout {
        let lines = if is_narrow(area) { 2 } else { 1 };
        let (heading, rest) = area.inset(GAP, 2).split_top(lines * LINE_HEIGHT);
        let (ribbon, rest) = rest.split_top(GAP).1.split_top(RIBBON_HEIGHT);
        let rest = rest.split_top(GAP).1;
        let halves = if is_narrow(area) {
            let (upper, lower) = rest.split_top(rest.height / 2);
            [Rect { height: upper.height - GAP / 2, ..upper }, lower.split_top(GAP / 2).1]
        } else {
            let (left, right) = rest.split_left(rest.width / 2);
            [Rect { width: left.width - GAP / 2, ..left }, right.split_left(GAP / 2).1]
        };
        let [own, other] = halves.map(|half| half.split_top(LINE_HEIGHT + 2));
        ComparisonLayout { heading, ribbon, labels: [own.0, other.0], panes: [own.1, other.1] }
    }

    /// The place on the ribbon of some of a run's `total` steps.
    pub(crate) fn mark(&self, steps: &Range<usize>, total: usize) -> Rect {
        let column = |step: usize| (step * self.ribbon.width as usize / total.max(1)) as i32;
        let width = (column(steps.end) - column(steps.start)).max(3);
        Rect { x: self.ribbon.x + column(steps.start), width, ..self.ribbon }
            .moved_inside(self.ribbon)
    }

    /// The whole run as a ribbon, with the `marks` of its savings, of which one is `chosen`.
    pub(crate) fn draw_ribbon(
        &self,
        canvas: &mut Canvas,
        marks: impl Iterator<Item = Rect>,
        chosen: Rect,
    ) {
        canvas.fill(self.ribbon.inset(0, 1), EDGE);
        marks.for_each(|mark| canvas.fill(mark.inset(0, 1), ALARM.mix(INK, 70)));
        canvas.fill(chosen, ALARM);
        canvas.outline(chosen.inset(-1, -1), GOLD);
    }

    /// The band over one pane: whose way it is, and what it costs.
    pub(crate) fn draw_label(
        &self,
        canvas: &mut Canvas,
        side: usize,
        name: &str,
        cost: impl Display,
    ) {
        let band = self.labels[side];
        canvas.fill(band, PANEL);
        canvas.fill(band.edge(Dir::Down), WAY_COLOURS[side]);
        let end = canvas.text(name, band.corner() + Pos::new(GAP, 0), Font::new(WAY_COLOURS[side]));
        let left = (band.right() - GAP - PLAIN.width(&cost)).max(end + GAP);
        canvas.text_within(cost, Pos::new(left, band.y), band.right() - left, PLAIN);
    }

    /// The zoom at which the panes show all of `bounds` tile by tile, if there is one.
    pub(crate) fn zoom_for(&self, bounds: Rect) -> Option<Zoom> {
        let is_kept = bounds.width.max(bounds.height) <= MOST_TILES;
        Zoom::fitting(bounds.size(), self.panes[0])
            .filter(|_| is_kept)
            .map(|zoom| zoom.min(Zoom::times(2)))
    }

    /// Draws one of two `ways` over `ruin`, which is some moment of it.
    pub(crate) fn draw_close(
        &self,
        canvas: &mut Canvas,
        side: usize,
        ruin: &Ruin,
        ways: [&Tracks; 2],
        bounds: Rect,
        zoom: Zoom,
    ) {
        let (map, middle) = (ruin.position.board().size(), pixels_of(bounds).centre());
        let camera = Camera::following(self.panes[side], zoom, map, middle);
        Stage::render(canvas, camera, 0, |stage| {
            ruin.draw_by_day(stage);
            let width = if zoom < Zoom::ONE { 4 } else { 2 };
            ways[side].draw(stage, ways[1 - side], WAY_COLOURS[side], width);
            stage.hero(ruin.hero);
        });
    }

    /// Draws one way on the map of a game that is won.
    pub(crate) fn draw_far(
        &self,
        canvas: &mut Canvas,
        side: usize,
        map: Map,
        tracks: &Tracks,
        bounds: Rect,
    ) {
        let pane = self.panes[side];
        let frame =
            MapFrame::centred(pane, MapScale::fitting(bounds.size(), pane), bounds.centre());
        let frame = frame.held_to(map.position.board().size());
        Panorama { map, route: &tracks.route }.draw(canvas, frame, Ease::after(1, 1));
    }
}
