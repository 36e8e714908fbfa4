//! Which chambers are solved, which one the player is in, and what that one has to teach.

use crate::stone::{ChamberPlan, ChamberPlans, Position, Tile};
use crate::text::{Text, expedition};
use crate::view::Share;

/// Tells whether a chamber has what a lesson is about.
type Topic = fn(&ChamberPlan) -> bool;

/// What is said in a chamber until one with the same topic has been solved. The rarer come first.
const LESSONS: [(Topic, Text); 6] = [
    (|plan| plan.has(Tile::HiddenHollow), expedition::CRACKS_LESSON),
    (|plan| plan.has(Tile::Ice), expedition::ICE_LESSON),
    (|plan| plan.has(Tile::Pit), expedition::PIT_LESSON),
    (|plan| plan.has(Tile::Plate), expedition::PLATE_LESSON),
    (|plan| plan.has_shared_key, expedition::TWO_RUNES_LESSON),
    (|plan| plan.has(Tile::Hollow), expedition::HOLLOW_LESSON),
];

/// A move looks only at the chambers beside the player, so it costs the same in any ruin.
#[derive(Debug)]
pub(super) struct ChamberWatch {
    is_solved: Vec<bool>,
    solved: usize,
    current: Option<usize>,
    /// For each of [`LESSONS`], whether it has been learned. An undo does not unlearn one.
    is_learned: [bool; LESSONS.len()],
}

impl ChamberWatch {
    pub(super) fn new(plans: &ChamberPlans, position: &Position) -> ChamberWatch {
        let is_solved = vec![false; plans.all().len()];
        let mut watch =
            ChamberWatch { is_solved, solved: 0, current: None, is_learned: Default::default() };
        watch.jumped(plans, position);
        watch
    }

    /// Takes note of one move, made or taken back. Gives a chamber that it has solved.
    pub(super) fn moved(&mut self, plans: &ChamberPlans, position: &Position) -> Option<usize> {
        let player = position.player();
        // Its walls count as a chamber's own, so that a back passage does not leave it.
        let stays = self.current.filter(|&number| plans.all()[number].area().contains(player));
        self.current = plans.by(player).next().or(stays);
        plans.by(player).fold(None, |solved, number| {
            self.update(number, &plans.all()[number], position).then_some(number).or(solved)
        })
    }

    /// Takes note of any other change of position.
    pub(super) fn jumped(&mut self, plans: &ChamberPlans, position: &Position) {
        for (number, plan) in plans.all().iter().enumerate() {
            self.update(number, plan, position);
        }
        self.moved(plans, position);
    }

    /// Says whether the chamber has become solved.
    fn update(&mut self, number: usize, plan: &ChamberPlan, position: &Position) -> bool {
        let is_solved = plan.is_solved(position);
        let was_solved = std::mem::replace(&mut self.is_solved[number], is_solved);
        self.solved = self.solved + usize::from(is_solved) - usize::from(was_solved);
        for (is_learned, &(has_topic, _)) in self.is_learned.iter_mut().zip(&LESSONS) {
            *is_learned |= is_solved && has_topic(plan);
        }
        is_solved && !was_solved
    }

    pub(super) fn solved(&self) -> Share {
        Share { done: self.solved, all: self.is_solved.len() }
    }

    /// The chamber that the player is in, or on the threshold of.
    pub(super) fn current(&self) -> Option<usize> {
        self.current
    }

    /// The same, unless that is solved.
    pub(super) fn current_unsolved(&self) -> Option<usize> {
        self.current.filter(|&number| !self.is_solved[number])
    }

    pub(super) fn lesson(&self, plans: &ChamberPlans) -> Option<Text> {
        let plan = &plans.all()[self.current_unsolved()?];
        let mut lessons = LESSONS.iter().zip(self.is_learned);
        lessons
            .find(|&(&(has_topic, _), is_learned)| !is_learned && has_topic(plan))
            .map(|(&(_, text), _)| text)
    }
}
