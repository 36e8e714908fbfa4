//! A level with all that is worked out from it once.

use std::sync::Arc;

use super::districts::{DistrictIndex, NamedDistrict};
use super::ladder::LADDER;
use super::naming::name_of;
use super::par::stated_par;
use super::variant::{EXPEDITION, RUIN, SOKOBAN, Variant};
use crate::app::library::{Origin, ShelfId};
use crate::grid::Pos;
use crate::stone::format::write_level;
use crate::stone::generate::{Generator, Recipe};
use crate::stone::guide::{Guide, HintOptions, KnownWin};
use crate::stone::optimise::Metric;
use crate::stone::web_link::{TooBigToLink, WebLink};
use crate::stone::{ChamberPlan, ChamberPlans, Explored, Level, Position, Rules};
use crate::store::{Key, Measure};
use crate::text::Name;
use crate::view::{Decor, Map};

#[derive(Debug)]
pub(super) struct Site {
    pub(super) level: Level,
    pub(super) origin: Origin,
    pub(super) variant: &'static Variant,
    /// How it was generated, if it was, here or anywhere else.
    pub(super) recipe: Option<Recipe>,
    /// The fragment of a link to it.
    pub(super) link: Result<String, TooBigToLink>,
    pub(super) par: Option<(Measure, u64)>,
    /// The level's own solution, if that wins.
    pub(super) own_win: Option<KnownWin>,
    pub(super) decor: Decor,
    pub(super) guide: Arc<Guide>,
    pub(super) chambers: ChamberPlans,
    pub(super) districts: DistrictIndex,
}

impl Site {
    /// Takes time in line with the level's size, so it belongs off the event loop.
    pub(super) fn new(level: Level, origin: Origin) -> Arc<Site> {
        let recipe: Option<Recipe> = level.note("Code").and_then(|code| code.parse().ok());
        let is_expedition = recipe.is_some_and(|recipe| recipe.generator == Generator::Expedition);
        let variant = match (&origin, level.board.rules()) {
            (Origin::Ladder, _) => &LADDER,
            (_, Rules::Stone) if is_expedition => &EXPEDITION,
            (_, Rules::Stone) => &RUIN,
            (_, Rules::Classic) => &SOKOBAN,
        };
        let decor = Decor::new(&level);
        let decor = if variant.has_waymarks { decor.with_waymarks(&level.board) } else { decor };
        let start = || Position::new(Arc::clone(&level.board));
        let own_win = level.solution.as_ref().and_then(|moves| KnownWin::new(start(), moves));
        let par = stated_par(&level, own_win.as_ref(), recipe.is_some());
        let guide = Arc::new(Guide::new(&level.board));
        let chambers = ChamberPlans::new(&level.board, Arc::clone(&guide));
        let districts = DistrictIndex::new(&level.board, &decor, &chambers);
        let link = match (&origin, recipe) {
            (Origin::Generated, Some(recipe)) => WebLink::Maze(recipe),
            (Origin::Ladder, Some(recipe)) => WebLink::Ladder(recipe),
            (Origin::Shelf { shelf: ShelfId::Campaign, .. }, _) => {
                WebLink::Campaign(level.board.hash().to_string())
            }
            _ => WebLink::Level(Box::new(level.clone())),
        };
        Arc::new(Site {
            link: link.fragment(),
            level,
            origin,
            variant,
            recipe,
            par,
            own_win,
            decor,
            guide,
            chambers,
            districts,
        })
    }

    pub(super) fn key(&self) -> Key {
        self.variant.game.key(self.level.board.hash())
    }

    /// Whether stars go by steps, so that no walk is free.
    pub(super) fn counts_steps(&self) -> bool {
        matches!(self.par, Some((Measure::Steps, _))) && !self.variant.rates_by_relics
    }

    /// A hint is polished for what the level is judged by.
    pub(super) fn hint_options(&self) -> HintOptions {
        let metric = if self.counts_steps() { Metric::Moves } else { Metric::Pushes };
        HintOptions { metric, ..HintOptions::default() }
    }

    /// The recipe, if it can stand for the level. A file's `Code:` may have outlived its board.
    pub(super) fn code(&self) -> Option<Recipe> {
        self.recipe.filter(|_| self.origin.is_generated())
    }

    /// Whether the level is a puzzle to be seen whole, and no place to be explored.
    pub(super) fn is_one_puzzle(&self) -> bool {
        let board = &self.level.board;
        let fills_board = |plan: &ChamberPlan| 2 * plan.area().size().area() >= board.size().area();
        board.rules() == Rules::Classic
            || self.recipe.is_none() && matches!(self.chambers.all(), [plan] if fills_board(plan))
    }

    /// The district that holds `pos`, and its number.
    pub(super) fn district_at(&self, pos: Pos) -> Option<(usize, &NamedDistrict)> {
        self.districts
            .number_at(pos, &self.decor)
            .map(|number| (number, &self.districts.all()[number]))
    }

    pub(super) fn map<'a>(&'a self, position: &'a Position, explored: &'a Explored) -> Map<'a> {
        Map { position, decor: &self.decor, explored, chambers: self.chambers.all() }
    }

    pub(super) fn name(&self) -> Name {
        match self.code() {
            Some(code) => {
                Name::new(|language| (self.variant.maze_name)(&self.level, code, language))
            }
            None => name_of(&self.level, &self.origin),
        }
    }

    /// A replay stands alone: the moves on one line, and then the maze's code or the level itself.
    pub(super) fn replay(&self, lurd: &str) -> String {
        let level = self.code().map_or_else(|| write_level(&self.level), |code| code.to_string());
        format!("{lurd}\n{level}")
    }
}
