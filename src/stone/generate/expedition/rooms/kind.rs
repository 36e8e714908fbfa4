//! The kinds of room, as data: what is put in each, and the rules that its puzzle must obey.

use super::{Idea, RoomBrief, RoomRole};
use crate::random::Random;

/// How often the kinds that suit a brief best are tried before any other.
const RETRIES: usize = 3;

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
        kind("false floor", &[Plates, Hidden], &[Plate]).plates(1).hiding(Hiding::All),
        kind("undercroft", &[Pits, Hidden], &[Bridge]).digging(Digging::Shaft).hiding(Hiding::One),
    ]
};

/// The last room has all the ideas at once, in one of these ways.
const SANCTUMS: &[RoomKind] = {
    const fn sanctum(name: &'static str, digging: Digging) -> RoomKind {
        let needs = &[Need::Slide, Need::Plate, Need::Bridge];
        kind(name, &Idea::ALL, needs).plates(1).digging(digging).hiding(Hiding::One)
    }
    &[
        sanctum("moated sanctum", Digging::Trench(1)),
        sanctum("sunken sanctum", Digging::Shaft),
        sanctum("sealed sanctum", Digging::Bend),
    ]
};

impl RoomKind {
    pub(super) const LATCH: RoomKind = kind("latch", &[], &[]);

    #[cfg(test)]
    pub(super) fn name(&self) -> &'static str {
        self.name
    }

    /// What suits `brief`, in the order in which to try it. Kinds in one slice compete for the best
    /// puzzle. Most stand alone, or those that are easiest to make would always win.
    pub(super) fn for_brief(brief: &RoomBrief, random: &mut Random) -> Vec<&'static [RoomKind]> {
        let is_known = |idea: &Idea| *idea == brief.idea || brief.mix.contains(idea);
        let suits = |kind: &&RoomKind| match brief.role {
            RoomRole::Latch => false,
            RoomRole::Sanctum => kind.ideas.len() > 1,
            RoomRole::Teaching => kind.ideas == [brief.idea],
            _ => kind.ideas.contains(&brief.idea) && kind.ideas.iter().all(is_known),
        };
        let rank = |kind: &'static RoomKind| {
            let nearness = brief.avoid.iter().rev().rposition(|style| style.kind == *kind);
            let is_too_subtle = brief.role == RoomRole::Teaching && !kind.teaches;
            // A teaching room has no choice, so the passages beside it leave its kind alone.
            let repeats_lesson =
                matches!(brief.role, RoomRole::Passage | RoomRole::SetPiece) && kind.teaches;
            ((is_too_subtle, repeats_lesson, nearness, random.bits()), kind)
        };
        let mut ranked: Vec<_> = KINDS.iter().filter(suits).map(rank).collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        let own: Option<&[RoomKind]> = match brief.role {
            RoomRole::Latch => Some(&[RoomKind::LATCH]),
            RoomRole::Sanctum => Some(SANCTUMS),
            _ => None,
        };
        // Finding nothing is often bad luck, so the best choices are retried before a worse one.
        let is_ideal = |(rank, _): &&(_, _)| matches!(rank, (false, false, None, _));
        let alone = |&(_, kind): &(_, &'static RoomKind)| std::slice::from_ref(kind);
        let ideal: Vec<&[RoomKind]> = match own {
            Some(own) => vec![own],
            None => ranked.iter().filter(is_ideal).map(alone).collect(),
        };
        ideal.repeat(RETRIES).into_iter().chain(ranked.iter().map(alone)).collect()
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
