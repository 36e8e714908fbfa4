//! Decides where in a district its chamber, sill and gate go.

use crate::grid::{Dir, Pos, Rect, Size};
use crate::random::Random;
use crate::stone::generate::maze::tile_of;

/// How far from its gate, in cells along each axis, a chamber off the route may lie.
const OFF_ROUTE_REACH: i32 = 9;

/// An opening in the wall of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Doorway {
    pub(super) cell: Pos,
    pub(super) dir: Dir,
}

impl Doorway {
    /// The cell that it leads to.
    pub(super) fn beyond(self) -> Pos {
        self.cell.step(self.dir)
    }

    /// The tile in the wall.
    pub(super) fn tile(self) -> Pos {
        tile_of(self.cell).step(self.dir)
    }
}

/// The place of a chamber and its doors.
#[derive(Clone, Copy, Debug)]
pub(super) struct ChamberSite {
    pub(super) room: Rect,
    /// Leads out of the room, back into its district.
    pub(super) sill: Doorway,
    /// Leads into the next district: out of the room, or out of a corridor if the room is off
    /// the route.
    pub(super) gate: Doorway,
}

impl ChamberSite {
    /// Whether the room lies off the route, so that the player leaves it by its sill.
    pub(super) fn is_off_route(&self) -> bool {
        !self.room.contains(self.gate.cell)
    }
}

/// A district, and what a site in it must respect.
#[derive(Debug)]
pub(super) struct SiteOptions {
    area: Rect,
    /// Where the player comes in, which must stay a corridor.
    entry: Pos,
    /// Every opening that could lead into the next district.
    gates: Vec<Doorway>,
}

impl SiteOptions {
    pub(super) fn new(area: Rect, entry: Pos, next: Rect) -> SiteOptions {
        let gates = doorways(area).filter(|gate| next.contains(gate.beyond())).collect();
        SiteOptions { area, entry, gates }
    }

    /// A room that the route runs through, of the first of `sizes` that fits either way round.
    pub(super) fn site_on_route(&self, sizes: &[Size], random: &mut Random) -> Option<ChamberSite> {
        sizes.iter().find_map(|&size| {
            let places = self.gates.iter().flat_map(|&gate| {
                let rooms =
                    rooms_around(gate.cell, size).chain(rooms_around(gate.cell, turned(size)));
                rooms.filter(move |&room| self.admits(room, gate)).map(move |room| (room, gate))
            });
            let (room, gate) = random.pick(&places.collect::<Vec<_>>())?;
            self.with_sill(room, gate, random)
        })
    }

    /// A room near the gate with corridors all round it, if the district has the space.
    pub(super) fn site_off_route(&self, size: Size, random: &mut Random) -> Option<ChamberSite> {
        let gate = random.pick(&self.gates)?;
        let size = if random.chance(1, 2) { size } else { turned(size) };
        let with_lane = Size::new(size.width + 2, size.height + 2);
        let near = Rect::at(gate.cell, 1, 1).inset(-OFF_ROUTE_REACH, -OFF_ROUTE_REACH);
        let lanes = near.positions().map(|origin| Rect::sized(origin, with_lane));
        let fitting = lanes.filter(|&lane| self.area.encloses(lane) && near.encloses(lane));
        let lane = random.pick(&fitting.collect::<Vec<_>>())?;
        self.with_sill(lane.inset(1, 1), gate, random)
    }

    /// A lane must be left behind the room, or it would cut the district's corridors in two.
    fn admits(&self, room: Rect, gate: Doorway) -> bool {
        let depth = |rect: Rect| if gate.dir.is_horizontal() { rect.width } else { rect.height };
        self.area.encloses(room) && !room.contains(self.entry) && depth(room) < depth(self.area)
    }

    fn with_sill(&self, room: Rect, gate: Doorway, random: &mut Random) -> Option<ChamberSite> {
        let suits = |sill: &Doorway| {
            self.area.contains(sill.beyond()) && sill.cell.distance(gate.cell) >= 2
        };
        let sill = random.pick(&doorways(room).filter(suits).collect::<Vec<_>>())?;
        Some(ChamberSite { room, sill, gate })
    }
}

/// Every way out of `rect`.
fn doorways(rect: Rect) -> impl Iterator<Item = Doorway> {
    Dir::ALL
        .into_iter()
        .flat_map(move |dir| rect.edge(dir).positions().map(move |cell| Doorway { cell, dir }))
}

/// Every rectangle of `size` that holds `cell`.
fn rooms_around(cell: Pos, size: Size) -> impl Iterator<Item = Rect> {
    size.positions().map(move |inside| Rect::sized(cell - inside, size))
}

fn turned(size: Size) -> Size {
    Size::new(size.height, size.width)
}
