//! Feature-space search, after Shoham and Schaeffer, "The FESS Algorithm" (2020).
//!
//! It moves a whole haul at a time and is steered by several features at once, where A* has one
//! distance. It drops only positions that are proved dead, so it too can prove a puzzle unsolvable.

use super::advisor::Advisor;
use super::agenda::{Agenda, Item};
use super::corral::Corrals;
use super::haul::{Haul, Hauler};
use super::judge::Judge;
use super::pen::Pens;
use super::puzzle::{Motion, Puzzle};
use super::score::{Score, Scorer};
use super::state::{Reach, State};
use super::table::{Id, Table, bytes_of};
use super::{Progress, Strategy};
use crate::grid::Dir;
use crate::stone::solve::{Limit, Meter};

/// An advisor whose pick is dead or known may pick again this many times.
const PICKS: usize = 6;
/// About the most hauls filed for one position. The farthest are left to be made in two parts.
const MAX_HAULS: usize = 4096;

/// What a haul that no advisor picked costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Temper {
    /// It weighs on all that follows, so short plans are tried before long ones.
    Patient,
    /// It is forgiven at once, so the best-looking position is followed however deep it lies.
    Greedy,
}

/// What a position turns out to be.
#[derive(PartialEq, Eq)]
enum Finding {
    Solved,
    /// It has been met before, or it is dead.
    Useless,
    New,
}

pub(super) struct Features<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter<'a>,
    temper: Temper,
    scorer: Scorer,
    judge: Judge<'a>,
    pens: Option<Pens<'a>>,
    corrals: Corrals,
    hauler: Hauler,
    state: State,
    reach: Reach,
    /// Each position but a start has its parent and the haul from there.
    table: Table<Option<(Id, Haul)>>,
    agenda: Agenda,
    children: Vec<Item>,
}

impl<'a> Features<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        scorer: Scorer,
        temper: Temper,
        meter: &'a Meter,
    ) -> Result<Features<'a>, Limit> {
        let state = State::new(puzzle);
        let mut search = Features {
            puzzle,
            meter,
            temper,
            scorer,
            judge: Judge::new(puzzle, meter)?,
            pens: puzzle.is_classic().then(|| Pens::new(puzzle, meter)),
            corrals: Corrals::new(puzzle),
            hauler: Hauler::new(puzzle),
            reach: Reach::new(puzzle),
            table: Table::new(&state),
            state,
            agenda: Agenda::default(),
            children: Vec::new(),
        };
        for start in puzzle.starts(meter)? {
            search.reach.flood(puzzle, &start);
            search.state = start;
            if search.judge.is_alive(&search.state)? {
                search.expand(None, 0, 0)?;
            }
        }
        Ok(search)
    }

    /// Makes a haul, and leaves the position that it leads to in `state`, `reach` and `judge`.
    fn make(&mut self, Item { parent, haul, .. }: Item) -> Result<Finding, Limit> {
        let Features { puzzle, state, reach, .. } = self;
        self.table.load(parent, puzzle, state);
        haul.apply(puzzle, state);
        reach.flood(puzzle, state);
        self.meter.spend(puzzle.len())?;
        if puzzle.is_solved(state, reach) {
            return Ok(Finding::Solved);
        }
        if self.table.find(state, reach.home()).is_some() || !self.judge.is_alive(state)? {
            return Ok(Finding::Useless);
        }
        let is_penned = self.pens.as_mut().map(|pens| pens.is_dead(state, reach, haul.to));
        Ok(if is_penned.transpose()? == Some(true) { Finding::Useless } else { Finding::New })
    }

    /// Stores the position that has just been judged, and files its hauls.
    fn expand(&mut self, from: Option<(Id, Haul)>, weight: u16, regions: i16) -> Result<Id, Limit> {
        let Features { puzzle, state, reach, judge, .. } = self;
        let parent = self.table.insert(state, reach.home(), from);
        let own = self.scorer.survey(state, regions);
        // Four is enough to hold every single push, without which the search would be incomplete.
        let most = (MAX_HAULS / state.stones().len().max(1)).max(4);
        self.children.clear();
        for &index in self.corrals.stones_to_push(puzzle, state, reach, judge) {
            let stone = judge.movable()[index as usize];
            let landings =
                self.hauler.landings((puzzle, state, reach), stone, |at| judge.allows(at));
            let (near, far) = landings.split_at(most.min(landings.len()));
            let far = far.iter().filter(|landing| judge.is_target(landing.haul.to)).take(most);
            let mut score = self.scorer.hauls(puzzle, state, stone);
            let weight = weight.saturating_add(1);
            let item = |landing| Item { weight, score: score(landing), parent, haul: landing.haul };
            self.children.extend(near.iter().chain(far).map(item));
            self.meter.spend(2 * self.hauler.work)?;
        }
        for advisor in Advisor::ALL {
            self.consult(advisor, own, weight)?;
        }
        self.agenda.add(own, &self.children);
        Ok(parent)
    }

    /// Gives the advisor's pick among the children the `weight` of their parent.
    fn consult(&mut self, advisor: Advisor, own: Score, weight: u16) -> Result<(), Limit> {
        for _ in 0..PICKS {
            let rank = |(index, item): (usize, &Item)| {
                Some((advisor.rank(own, item.score)?, item.score, index))
            };
            let Some((.., pick)) = self.children.iter().enumerate().filter_map(rank).min() else {
                break;
            };
            if self.children[pick].weight == weight
                || self.make(self.children[pick])? != Finding::Useless
            {
                self.children[pick].weight = weight;
                break;
            }
            self.children.swap_remove(pick);
        }
        Ok(())
    }

    /// The pushes along the chain of positions that `last` ends.
    fn trace(&mut self, last: Option<(Id, Haul)>) -> Vec<Haul> {
        let links = std::iter::successors(last, |&(id, _)| self.table.value(id));
        let links: Vec<(Id, Haul)> = links.collect();
        match self.puzzle.motion {
            Motion::Push => links.into_iter().rev().map(|(_, haul)| haul).collect(),
            Motion::Pull => {
                links.into_iter().filter_map(|(id, pull)| self.undoing(id, pull)).collect()
            }
        }
    }

    /// The pushes that take back `pull` and so restore position `id`.
    fn undoing(&mut self, id: Id, pull: Haul) -> Option<Haul> {
        self.table.load(id, self.puzzle, &mut self.state);
        self.reach.flood(self.puzzle, &self.state);
        let side =
            Dir::ALL.into_iter().find(|&side| self.reach.has(self.puzzle.next(pull.from, side)))?;
        Some(Haul { from: pull.to, to: pull.from, side })
    }
}

impl Strategy for Features<'_> {
    fn step(&mut self) -> Result<Progress, Limit> {
        let Some(item) = self.agenda.pop() else { return Ok(Progress::Exhausted) };
        let link = Some((item.parent, item.haul));
        let weight = if self.temper == Temper::Patient { item.weight } else { 0 };
        Ok(match self.make(item)? {
            Finding::Solved => Progress::Solved(self.trace(link)),
            Finding::Useless => Progress::Searching,
            Finding::New => Progress::Found(self.expand(link, weight, item.score.regions)?),
        })
    }

    fn load(&self, id: Id, state: &mut State) {
        self.table.load(id, self.puzzle, state);
    }

    fn hauls_for(&mut self, state: &State) -> Option<Vec<Haul>> {
        let id = self.table.find(state, state.player)?;
        Some(self.trace(self.table.value(id)))
    }

    fn bytes(&self) -> usize {
        let knowledge =
            self.scorer.bytes() + self.judge.bytes() + self.pens.as_ref().map_or(0, Pens::bytes);
        knowledge + self.table.bytes() + self.agenda.bytes() + bytes_of(&self.children)
    }
}
