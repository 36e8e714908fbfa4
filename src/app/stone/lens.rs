//! Where the camera looks, and how close.
//!
//! It follows the hero. In an unsolved chamber it closes in and holds still on that, until the
//! hero leaves.

use super::site::Site;
use crate::app::shell::Shell;
use crate::art::TILE;
use crate::grid::{Pos, Rect, Size};
use crate::view::{Camera, Ease, Zoom, hud, pixels_of};

/// How far the hero strays from the middle before the camera follows, in world pixels.
const SLACK: Pos = Pos::new(24, 12);

/// Closing in on a chamber takes this long, and so does letting go.
const FRAMING_TICKS: u32 = 20;
/// A chamber is framed with at least so many world pixels of its walls.
const FRAMED_WALL: i32 = 6;
/// A roomy canvas is zoomed in, for as long as it still shows so many tiles.
const LEAST_IN_VIEW: Size = Size::new(24, 16);

/// The tiles of a chamber that must show, and those that should if there is room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shot {
    pub(super) floor: Rect,
    pub(super) with_doors: Rect,
}

/// The camera's hold on a chamber.
#[derive(Clone, Copy, Debug)]
struct Framing {
    shot: Shot,
    /// From 0 to [`FRAMING_TICKS`].
    closeness: u32,
    /// Once it has let go, it does not close in again before the hero has left.
    is_held: bool,
}

#[derive(Debug)]
pub(super) struct Lens {
    map: Size,
    /// The level is shown whole if it fits at this zoom or a closer one, and otherwise scrolls.
    least_whole: Zoom,
    /// Whether a line of text stays at the bottom.
    has_text: bool,
    focus: Pos,
    /// Set with the wheel, for this game only.
    zoom: Option<Zoom>,
    framing: Option<Framing>,
}

impl Lens {
    pub(super) fn new(site: &Site, focus: Pos, has_text: bool) -> Lens {
        let least_whole = match site.variant.prefers_whole {
            _ if site.is_one_puzzle() => Zoom::LEAST,
            true => Zoom::HALF,
            false => Zoom::ONE,
        };
        let map = site.level.board.size();
        Lens { map, least_whole, has_text, focus, zoom: None, framing: None }
    }

    /// How many rows at the bottom that text covers.
    fn covered(&self, shell: &Shell) -> i32 {
        i32::from(self.has_text) * hud::note_room(shell.screen)
    }

    fn room(&self, shell: &Shell) -> Rect {
        let area = hud::play_area(shell.screen);
        Rect { height: area.height - self.covered(shell), ..area }
    }

    fn whole(&self, shell: &Shell) -> Option<Zoom> {
        let room = self.room(shell);
        let fitting = match shell.surface().is_handheld() {
            true => Zoom::largest_of_any(|zoom| zoom.fits(self.map, room)),
            false => Zoom::fitting_at_any_size(self.map, room),
        };
        fitting.filter(|&zoom| zoom >= self.least_whole)
    }

    /// The zoom outside chambers.
    fn zoom(&self, shell: &Shell) -> Zoom {
        match (self.zoom, shell.settings().zoom) {
            (Some(zoom), _) => zoom,
            (None, 0) => self.whole(shell).unwrap_or_else(|| walking_zoom(shell)),
            (None, factor) => Zoom::times(factor),
        }
    }

    /// Zooms from what shows now. That takes the camera out of a chamber's hold.
    pub(super) fn zoom_by(&mut self, steps: i32, shell: &Shell) {
        let held = self.framing.filter(|framing| framing.is_held);
        let framed = held.and_then(|framing| camera_on(framing.shot, shell));
        let before = framed.map_or(self.zoom(shell), |camera| camera.zoom);
        let smallest = self.whole(shell).map_or(Zoom::HALF, |whole| whole.min(Zoom::HALF));
        self.zoom = Some(match steps {
            _ if steps < 0 && before <= Zoom::HALF => smallest,
            _ if steps > 0 && before < Zoom::HALF => Zoom::HALF.stepped(steps - 1),
            _ => before.stepped(steps),
        });
        self.framing =
            held.map(|held| Framing { closeness: 0, is_held: false, ..held }).or(self.framing);
    }

    /// Call once a tick, with the chamber that the hero is in.
    pub(super) fn frame(&mut self, chamber: Option<Shot>, may_begin: bool, shell: &Shell) {
        let is_wanted = shell.settings().frame_chambers && !self.shows_all(shell);
        let chamber = chamber.filter(|&shot| is_wanted && camera_on(shot, shell).is_some());
        let step = if shell.settings().reduced_motion { FRAMING_TICKS } else { 1 };
        self.framing.take_if(|framing| framing.closeness == 0 && Some(framing.shot) != chamber);
        if self.framing.is_none() && may_begin {
            self.framing = chamber.map(|shot| Framing { shot, closeness: 0, is_held: true });
        }
        if let Some(Framing { shot, closeness, is_held }) = &mut self.framing {
            *closeness = if *is_held && Some(*shot) == chamber {
                (*closeness + step).min(FRAMING_TICKS)
            } else {
                closeness.saturating_sub(step)
            };
        }
    }

    /// The chamber that the camera is on, and how far it has closed in.
    pub(super) fn framed(&self) -> Option<(Shot, Ease)> {
        let framing = self.framing.filter(|framing| framing.closeness > 0)?;
        Some((framing.shot, Ease::after(framing.closeness, FRAMING_TICKS)))
    }

    pub(super) fn shows_all(&self, shell: &Shell) -> bool {
        self.zoom(shell).fits(self.map, hud::play_area(shell.screen))
    }

    /// Keeps up with a walking hero exactly, and closes a longer gap over a few ticks.
    pub(super) fn follow(&mut self, hero: Pos, is_instant: bool) {
        let gap = self.target(hero) - self.focus;
        let is_near = gap.distance(Pos::default()) <= TILE as u32;
        let is_out_of_sight = gap.distance(Pos::default()) > 40 * TILE as u32;
        self.focus = self.focus
            + if is_near || is_out_of_sight || is_instant {
                gap
            } else {
                Pos::new(gap.x / 4, gap.y / 4)
            };
    }

    pub(super) fn is_settled(&self, hero: Pos) -> bool {
        let is_between = |framing: Framing| (1..FRAMING_TICKS).contains(&framing.closeness);
        self.target(hero) == self.focus && !self.framing.is_some_and(is_between)
    }

    fn target(&self, hero: Pos) -> Pos {
        Pos::new(
            self.focus.x.clamp(hero.x - SLACK.x, hero.x + SLACK.x),
            self.focus.y.clamp(hero.y - SLACK.y, hero.y + SLACK.y),
        )
    }

    /// The camera for a hero at this world pixel, who may have gone on since the last tick.
    pub(super) fn camera(&self, hero: Pos, shell: &Shell) -> Camera {
        let free = self.following(hero, shell);
        let closing_in = |(shot, ease)| Some(free.towards(camera_on(shot, shell)?, ease));
        self.framed().and_then(closing_in).unwrap_or(free)
    }

    fn following(&self, hero: Pos, shell: &Shell) -> Camera {
        let area = hud::play_area(shell.screen);
        let zoom = self.zoom(shell);
        let target = self.target(hero);
        let focus = if target.distance(self.focus) <= TILE as u32 { target } else { self.focus };
        let camera = Camera::following(area, zoom, self.map, focus);
        let lift = if zoom.fits(self.map, self.room(shell)) {
            self.covered(shell) * TILE / zoom.tile() / 2
        } else {
            0
        };
        Camera::centred(area, zoom, camera.focus() + Pos::new(0, lift))
    }
}

/// The zoom at which a level that scrolls is walked, unless the player chooses another.
pub(super) fn walking_zoom(shell: &Shell) -> Zoom {
    Zoom::fitting(LEAST_IN_VIEW, hud::play_area(shell.screen)).unwrap_or(Zoom::ONE).max(Zoom::ONE)
}

/// The closest camera that shows all of a chamber's floor, unless that is too large to frame.
fn camera_on(Shot { floor, with_doors }: Shot, shell: &Shell) -> Option<Camera> {
    let area = hud::play_area(shell.screen);
    let world = pixels_of(floor).inset(-FRAMED_WALL, -FRAMED_WALL);
    let spare = |zoom: Zoom| {
        Pos::new(
            area.width - zoom.on_canvas(world.width),
            area.height - zoom.on_canvas(world.height),
        )
    };
    let closest = walking_zoom(shell).stepped(1);
    let suits = |zoom| zoom <= closest && spare(zoom).x >= 0 && spare(zoom).y >= 0;
    let is_handheld = shell.surface().is_handheld();
    let zoom = if is_handheld { Zoom::largest_of_any(suits) } else { Zoom::largest(suits) }?;
    // What room is left goes to showing the doors, and to keeping clear of a line of text.
    let in_world = |canvas: i32| canvas * TILE / zoom.tile();
    let leeway =
        Rect::around(world.centre(), in_world(spare(zoom).x) + 1, in_world(spare(zoom).y) + 1);
    let wanted = pixels_of(with_doors).centre() + Pos::new(0, in_world(hud::note_room(area)) / 2);
    (zoom >= Zoom::ONE).then(|| Camera::centred(area, zoom, leeway.nearest(wanted)))
}
