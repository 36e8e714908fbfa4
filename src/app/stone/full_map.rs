//! The controls of the full map: panning, zooming and pointing at a tile.

use super::lens::walking_zoom;
use super::site::Site;
use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::input::{Button, Key};
use crate::app::shell::Shell;
use crate::grid::{Dir, Pos, Rect, Size};
use crate::raster::Canvas;
use crate::stone::{Explored, Position};
use crate::view::{DistrictEntry, MapFrame, MapScale, Notebook, Zoom, hud};

/// The pointer may slip this many pixels in a click before that counts as a drag.
const CLICK_SLIP: u32 = 4;
/// A pin is taken out from this many pixels away.
const PIN_REACH: i32 = 7;
/// In pixels a tick.
const CURSOR_SPEED: i32 = 3;
/// An arrow moves the cursor once, and goes on when it has been held this long.
const HOLD_TICKS: u32 = 10;

/// What the player wants at a tile of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MapRequest {
    Travel(Pos),
    /// To put a pin there, or take out one within so many tiles.
    Pin(Pos, u32),
}

#[derive(Debug)]
pub(super) struct FullMap {
    map: Size,
    scale: MapScale,
    centre: Pos,
    cursor: Pos,
    /// Where the pointer and the centre were when the button went down, and whether it has moved.
    grip: Option<(Pos, Pos, bool)>,
    districts: Vec<DistrictEntry>,
}

impl FullMap {
    /// Shows the whole of a map if that can be read, and otherwise the part around the player.
    pub(super) fn new(
        site: &Site,
        position: &Position,
        explored: &Explored,
        shell: &Shell,
    ) -> FullMap {
        let (map, player) = (position.board().size(), position.player());
        let fitting = MapScale::fitting(map, area(shell));
        let is_roomy = i32::from(walking_zoom(shell) > Zoom::ONE);
        let scale = if fitting >= MapScale::MINI.stepped(is_roomy) {
            fitting
        } else {
            MapScale::READABLE.stepped(is_roomy)
        };
        let districts = known_districts(site, position, explored);
        let mut opened =
            FullMap { map, scale, centre: player, cursor: player, grip: None, districts };
        opened.look_at(player, shell);
        opened
    }

    pub(super) fn frame(&self, shell: &Shell) -> MapFrame {
        MapFrame::centred(area(shell), self.scale, self.centre).held_to(self.map)
    }

    pub(super) fn handle(&mut self, event: Event, shell: &Shell) -> Option<MapRequest> {
        let frame = self.frame(shell);
        let is_pointing = frame.area.contains(shell.pointer);
        if is_pointing && matches!(event, Event::Pointer | Event::Down(_) | Event::Wheel(_)) {
            self.cursor = Rect::of(self.map).nearest(frame.tile_at(shell.pointer));
        }
        let pin = MapRequest::Pin(self.cursor, self.scale.tiles(PIN_REACH) as u32);
        match event {
            Event::Wheel(notches) => self.zoom(notches, shell),
            _ if event.is_key(Key::Enter) => return Some(MapRequest::Travel(self.cursor)),
            _ if event.is_key(Key::Space) => return Some(pin),
            Event::Press(stroke) => match stroke.action {
                Some(Action::ZoomIn) => self.zoom(1, shell),
                Some(Action::ZoomOut) => self.zoom(-1, shell),
                Some(Action::Move(dir)) if !stroke.is_repeat => self.move_cursor(dir, shell),
                _ => {}
            },
            Event::Down(_) if is_pointing => self.grip = Some((shell.pointer, self.centre, false)),
            Event::Pointer => self.drag(shell),
            Event::Up(button) => {
                self.grip.take().filter(|&(.., has_moved)| !has_moved)?;
                return Some(if button == Button::Left {
                    MapRequest::Travel(self.cursor)
                } else {
                    pin
                });
            }
            Event::Blur => self.grip = None,
            _ => {}
        }
        None
    }

    pub(super) fn tick(&mut self, shell: &Shell) {
        // Where a tile is wider than the cursor goes in a tick, it waits between tiles.
        let ticks_per_tile =
            (self.frame(shell).rect_of(self.cursor).width / CURSOR_SPEED).max(1) as u32;
        let is_due = |held: u32| held >= HOLD_TICKS && held.is_multiple_of(ticks_per_tile);
        for (dir, _) in shell.keyboard.directions().filter(|&(_, held)| is_due(held)) {
            self.move_cursor(dir, shell);
        }
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        site: &Site,
        position: &Position,
        explored: &Explored,
        shell: &Shell,
    ) {
        let pointed = site.district_at(self.cursor).map(|(number, _)| number);
        let notebook = Notebook {
            map: site.map(position, explored),
            frame: self.frame(shell),
            districts: &self.districts,
            cursor: self.cursor,
            pointed: self.districts.iter().find(|entry| Some(entry.number) == pointed),
            language: shell.language(),
        };
        notebook.draw(canvas);
    }

    fn drag(&mut self, shell: &Shell) {
        let Some((from, centre, has_moved)) = &mut self.grip else { return };
        *has_moved |= from.distance(shell.pointer) > CLICK_SLIP;
        let (pull, centre) = (*from - shell.pointer, *centre);
        if *has_moved {
            self.look_at(
                centre + Pos::new(self.scale.tiles(pull.x), self.scale.tiles(pull.y)),
                shell,
            );
        }
    }

    /// The map scrolls once the cursor is a third of the view away from the middle.
    fn move_cursor(&mut self, dir: Dir, shell: &Shell) {
        let (pace, view) = (self.scale.tiles(CURSOR_SPEED).max(1), self.frame(shell).tiles());
        let step = Pos::new(dir.offset().x * pace, dir.offset().y * pace);
        self.cursor = Rect::of(self.map).nearest(self.cursor + step);
        let near = Rect::around(self.cursor, 2 * view.width / 3 + 1, 2 * view.height / 3 + 1);
        self.look_at(near.nearest(self.centre), shell);
    }

    /// Holds the cursor still. Zooming out ends at the whole map.
    fn zoom(&mut self, steps: i32, shell: &Shell) {
        let at = self.frame(shell).rect_of(self.cursor).corner();
        self.scale = self.scale.stepped(steps).max(MapScale::fitting(self.map, area(shell)));
        let frame = self.frame(shell).placing(self.cursor, at);
        self.look_at(frame.tile_at(frame.area.centre()), shell);
    }

    fn look_at(&mut self, tile: Pos, shell: &Shell) {
        self.centre = Rect::of(self.map).nearest(tile);
        let frame = self.frame(shell);
        self.centre = frame.tile_at(frame.area.centre());
    }
}

fn area(shell: &Shell) -> Rect {
    Notebook::map_area(hud::play_area(shell.screen))
}

/// The named districts that the player has walked in or seen the heart of.
fn known_districts(site: &Site, position: &Position, explored: &Explored) -> Vec<DistrictEntry> {
    let mut entries = Vec::new();
    for (number, district) in site.districts.all().iter().enumerate() {
        let mut is_known = explored.seen().contains(district.heart) || explored.has_charted(number);
        explored.trodden().for_each_in(district.bounds, |pos| {
            is_known = is_known || site.district_at(pos).is_some_and(|(own, _)| own == number);
        });
        if is_known && district.has_name() {
            entries.push(DistrictEntry {
                number,
                name: district.name.clone(),
                anchor: district.heart,
                chambers: district.chambers_solved(&site.chambers, position),
                relics: district.relics_taken(position),
                districts_to_exit: district.districts_to_exit,
            });
        }
    }
    entries
}
