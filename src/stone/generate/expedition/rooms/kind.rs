//! The kinds of room, as data: what is put in each, and the rules that its puzzle must obey.

use super::{Idea, RoomBrief, RoomRole};
use crate::random::Random;

/// How often the kinds that suit a brief best are tried before any other.
const RETRIES: usize = 2;

/// How the hollows and plates are set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seating {
    /// In a straight line.
    Row,
    /// Touching one another.
    Cluster,
    /// In pairs that mirror each other, as the room does.
    Mirrored,
    /// In any of those ways.
    Any,
}

/// Where the pits are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Digging {
    None,
    /// One pit, or a mirrored pair, of which one is filled.
    Shaft,
    /// One pit where a passage turns, so that a stone that did not sink would stop the way.
    Bend,
    /// A trench from wall to wall that is so many tiles wide, and takes as many stones.
    Trench(u32),
}

/// A way round that the player can take and a stone cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BackDoor {
    None,
    Sill,
    /// A gate that one of the room's hollows opens.
    HollowGate,
    /// A gate with a plate of its own. No stone is to spare, so one is lent to it for a while.
    PlateGate,
}

/// Which hollows are hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hiding {
    None,
    /// One: the back door's, if it has one.
    One,
    All,
}

/// Something that is proved of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    /// It cannot be won unless a certain hollow is filled before a certain other.
    Order,
    /// A stone can be seated with the first push, and that loses.
    Decoy,
    /// Some stone can reach no hollow that is in sight.
    LostStone,
    /// It cannot be won with the back door taken for wall.
    Door,
    /// It cannot be won with the plates taken for hollows: a stone must cross or leave one.
    Plate,
    /// It cannot be won with the pits taken for wall.
    Bridge,
    /// It cannot be won with the pits taken for floor: a stone has to be got rid of.
    Riddance,
    /// It cannot be won by pushes that each move a stone one tile, and so not with the ice taken
    /// for wall either.
    Slide,
    /// It cannot be won unless a stone on ice is stopped by another.
    Backstop,
    /// It takes fewer series with the ice taken for floor.
    Detour,
}

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) struct RoomKind {
    name: &'static str,
    /// It suits the region of any of these, once the player has met the others.
    pub(super) ideas: &'static [Idea],
    /// Whether it is plain enough to introduce its idea.
    teaches: bool,
    pub(super) seating: Seating,
    /// How many of the gate's targets are plates. The rest are hollows.
    pub(super) plates: u32,
    pub(super) digging: Digging,
    pub(super) door: BackDoor,
    pub(super) hiding: Hiding,
    /// They are tested in this order, so the cheapest come first.
    pub(super) needs: &'static [Need],
}

const fn kind(name: &'static str, ideas: &'static [Idea], needs: &'static [Need]) -> RoomKind {
    RoomKind {
        name,
        ideas,
        teaches: false,
        seating: Seating::Any,
        plates: 0,
        digging: Digging::None,
        door: BackDoor::None,
        hiding: Hiding::None,
        needs,
    }
}

/// Every kind but the latch and the sanctums.
pub(super) const KINDS: &[RoomKind] = {
    use Idea::{Hidden, Ice, Order, Pits, Plates};
    use Need::{Backstop, Bridge, Decoy, Detour, Door, LostStone, Plate, Riddance, Slide};
    &[
        kind("precedence", &[Order], &[Need::Order]).seating(Seating::Mirrored).teaching(),
        kind("altar", &[Order], &[Need::Order]).seating(Seating::Cluster),
        kind("so near", &[Order], &[Decoy]),
        kind("back door", &[Order], &[Door]).door(BackDoor::HollowGate),
        kind("postern", &[Order], &[Door]).door(BackDoor::Sill),
        kind("crossing", &[Plates], &[Plate]).plates(1).teaching(),
        kind("scales", &[Plates], &[Plate]).plates(2).seating(Seating::Mirrored),
        kind("relay", &[Plates], &[Plate]).plates(2).seating(Seating::Cluster),
        kind("doorstop", &[Plates], &[Door]).door(BackDoor::PlateGate),
        kind("wicket", &[Plates], &[Door, Plate]).plates(1).door(BackDoor::Sill),
        kind("counterweight", &[Plates], &[Door, Plate]).plates(1).door(BackDoor::HollowGate),
        kind("bridge", &[Pits], &[Bridge]).digging(Digging::Trench(1)).teaching(),
        kind("toll", &[Pits], &[Bridge]).digging(Digging::Trench(2)),
        kind("foothold", &[Pits], &[Bridge]).digging(Digging::Shaft),
        kind("oubliette", &[Pits], &[Bridge, Riddance]).digging(Digging::Bend),
        kind("slide", &[Ice], &[Slide]).teaching(),
        kind("rink", &[Ice], &[Slide, Detour]),
        kind("backstop", &[Ice], &[Slide, Backstop]),
        kind("glacier", &[Ice], &[Slide, Need::Order]),
        kind("lost stone", &[Hidden], &[LostStone]).hiding(Hiding::One).teaching(),
        kind("blind", &[Hidden], &[]).hiding(Hiding::All),
        kind("buried key", &[Hidden], &[Door]).hiding(Hiding::One).door(BackDoor::HollowGate),
        kind("curling", &[Plates, Ice], &[Slide, Plate]).plates(1),
        kind("crevasse", &[Pits, Ice], &[Bridge, Slide]).digging(Digging::Trench(1)),
        kind("ferry", &[Plates, Pits], &[Bridge, Plate]).plates(1).digging(Digging::Trench(1)),
        kind("snowdrift", &[Ice, Hidden], &[Slide, Backstop]).hiding(Hiding::One),
        kind("black ice", &[Ice, Hidden], &[Slide]).hiding(Hiding::All),
        kind("cave-in", &[Pits, Hidden], &[Bridge]).digging(Digging::Trench(1)).hiding(Hiding::One),
        kind("false floor", &[Plates, Hidden], &[Plate]).plates(1).hiding(Hiding::All),
        kind("undercroft", &[Pits, Hidden], &[Bridge]).digging(Digging::Shaft).hiding(Hiding::One),
    ]
};

/// The last room has a plate, a hidden hollow, and ice or a pit or both, in one of these ways.
pub(super) const SANCTUMS: &[RoomKind] = {
    use Digging::{Shaft, Trench};
    use Idea::{Hidden, Ice, Pits, Plates};
    use Need::{Backstop, Bridge, Door, Plate, Slide};
    const BOTH: &[Idea] = &[Plates, Pits, Ice, Hidden];
    const ICE: &[Idea] = &[Plates, Ice, Hidden];
    const PITS: &[Idea] = &[Plates, Pits, Hidden];
    const fn sanctum(
        name: &'static str,
        ideas: &'static [Idea],
        needs: &'static [Need],
    ) -> RoomKind {
        kind(name, ideas, needs).plates(1).hiding(Hiding::One)
    }
    &[
        sanctum("moated sanctum", BOTH, &[Slide, Plate, Bridge]).digging(Trench(1)),
        sanctum("sunken sanctum", BOTH, &[Slide, Plate, Bridge]).digging(Shaft),
        sanctum("glass sanctum", ICE, &[Slide, Plate, Backstop]),
        sanctum("barred sanctum", ICE, &[Slide, Plate, Door]).door(BackDoor::HollowGate),
        sanctum("riven sanctum", PITS, &[Bridge, Plate]).digging(Trench(1)).hiding(Hiding::All),
        sanctum("mined sanctum", PITS, &[Bridge, Plate, Door]).digging(Shaft).door(BackDoor::Sill),
    ]
};

impl RoomKind {
    pub(super) const LATCH: RoomKind = kind("latch", &[], &[]);

    #[cfg(test)]
    pub(super) fn name(&self) -> &'static str {
        self.name
    }

    /// What suits `brief`, in the order in which to try it. Kinds do not compete for the best puzzle,
    /// or those that are easiest to make would always win.
    pub(super) fn for_brief(brief: &RoomBrief, random: &mut Random) -> Vec<RoomKind> {
        if brief.role == RoomRole::Latch {
            return vec![RoomKind::LATCH];
        }
        let is_known = |idea: &Idea| *idea == brief.idea || brief.mix.contains(idea);
        let suits = |kind: &&RoomKind| match brief.role {
            RoomRole::Sanctum => kind.ideas.len() > 1,
            // With no plate, the sanctum's gate stays open for good, which a hint relies on.
            RoomRole::Seal => {
                kind.ideas.len() > 1 && kind.ideas.contains(&brief.idea) && kind.plates == 0
            }
            RoomRole::Teaching => kind.ideas == [brief.idea],
            _ => kind.ideas.contains(&brief.idea) && kind.ideas.iter().all(is_known),
        };
        let rank = |&kind: &RoomKind| {
            let is_too_slight = match brief.role {
                RoomRole::Sanctum => !SANCTUMS.contains(&kind),
                // A teaching room has no choice, so the passages beside it leave its kind alone.
                RoomRole::Passage | RoomRole::SetPiece => kind.teaches,
                _ => false,
            };
            let is_too_subtle = brief.role == RoomRole::Teaching && !kind.teaches;
            let nearness = brief.avoid.iter().rev().rposition(|style| style.kind == kind);
            let echoes = brief.avoid.iter().take(2).any(|style| style.kind.plays_like(&kind));
            ((is_too_subtle || is_too_slight, nearness, echoes, random.bits()), kind)
        };
        let own = if brief.role == RoomRole::Sanctum { SANCTUMS } else { &[] };
        let mut ranked: Vec<_> = KINDS.iter().chain(own).filter(suits).map(rank).collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        // Finding nothing is often bad luck, so the best choices are retried before a worse one.
        let ideal = ranked.iter().filter(|(rank, _)| matches!(rank, (false, None, false, _)));
        let retries = std::iter::repeat_n(ideal, RETRIES).flatten();
        retries.chain(&ranked).map(|&(_, kind)| kind).collect()
    }

    /// Whether the two differ only in how their targets are set out.
    fn plays_like(&self, other: &RoomKind) -> bool {
        let rules = |kind: &RoomKind| (kind.needs, kind.digging, kind.door, kind.hiding);
        rules(self) == rules(other)
    }

    /// How many stones end in pits.
    pub(super) fn sunk(&self) -> u32 {
        match self.digging {
            Digging::None => 0,
            Digging::Shaft | Digging::Bend => 1,
            Digging::Trench(width) => width,
        }
    }

    /// The fewest stones that it can be made with.
    pub(super) fn least_stones(&self) -> u32 {
        let hollows = u32::from(self.hiding != Hiding::None);
        self.sunk() + (self.plates + hollows).max(1)
    }

    const fn teaching(self) -> RoomKind {
        RoomKind { teaches: true, ..self }
    }

    const fn seating(self, seating: Seating) -> RoomKind {
        RoomKind { seating, ..self }
    }

    const fn plates(self, plates: u32) -> RoomKind {
        RoomKind { plates, ..self }
    }

    const fn digging(self, digging: Digging) -> RoomKind {
        RoomKind { digging, ..self }
    }

    const fn door(self, door: BackDoor) -> RoomKind {
        RoomKind { door, ..self }
    }

    const fn hiding(self, hiding: Hiding) -> RoomKind {
        RoomKind { hiding, ..self }
    }
}
