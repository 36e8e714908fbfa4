//! An unfinished ruin, level or maze, as the list of those shows it.

use std::sync::Arc;

use super::bookmark::Bookmark;
use super::save::StoneSave;
use crate::app::preview::Preview;
use crate::stone::format::read_level;
use crate::stone::guide::Guide;
use crate::stone::{ChamberPlans, Position, Rules};
use crate::store::{Key, SaveReader};
use crate::text::{expedition, menu, play};
use crate::timeline::Timeline;
use crate::view::miniature;
use crate::view::saved_games::PICTURE;

/// Whether the save under `key` is a game that has been begun, and no mere bookmark.
pub(in crate::app) fn is_in_progress(key: &Key) -> bool {
    *key != Bookmark::key()
}

/// Takes time in line with the level's size. The save holds the level, so no other file is needed.
pub(in crate::app) fn preview(key: &Key, reader: &SaveReader) -> Option<Preview> {
    let (save, text): (StoneSave, String) = reader.load_with_base(key)?;
    let level = read_level(&text).ok().filter(|level| save.explored.fits(level.board.size()))?;
    let board = &level.board;
    let timeline = Timeline::resume(Position::new(board.clone()), save.history).ok()?;
    let (position, seen) = (timeline.position(), save.explored.seen());

    let picture = miniature::of_game(&level, position, &save.explored, PICTURE);
    let chambers = ChamberPlans::new(board, Arc::new(Guide::new(board)));
    let (label, done, all) = match (chambers.all(), board.rules()) {
        (plans @ [_, _, ..], _) => (
            expedition::CHAMBERS,
            plans.iter().filter(|plan| plan.is_solved(position)).count(),
            plans.len(),
        ),
        (_, Rules::Classic) => (play::GOALS, position.covered() as usize, board.targets().len()),
        (_, Rules::Stone) => (play::HOLLOWS, position.covered() as usize, board.targets().len()),
    };
    let preview = Preview::new(picture, save.tally.ms())
        .with_share(label, done, all)
        .with_share(expedition::RELICS, position.relics_taken(), board.relics().len())
        .with(menu::STEPS, position.steps());
    Some(match (seen.ones().count() as u64 * 100).div_ceil(board.size().area() as u64) {
        100.. => preview,
        percent => preview.with(menu::SEEN, format_args!("{percent}%")),
    })
}
