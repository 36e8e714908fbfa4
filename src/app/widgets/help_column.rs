//! The help on a narrow screen: the rules, the tiles and the controls in one column, which goes on
//! over as many pages as it needs.

use crate::app::control::Control;
use crate::grid::Rect;
use crate::raster::LINE_HEIGHT;
use crate::stone::Tile;
use crate::text::Text;
use crate::view::palette::PLAIN;

const PITCH: i32 = LINE_HEIGHT + 2;
const TILE_PITCH: i32 = 22;
const GAP: i32 = 10;

#[derive(Clone, Copy, Debug)]
pub(super) enum HelpLine {
    Words(&'static str),
    Tile(Tile, Text),
    Control(Control),
    /// Between two parts.
    Rule,
}

/// Each line with its distance from the top of its page, and the height of the tallest page.
#[derive(Debug)]
pub(super) struct HelpColumn {
    pub(super) pages: Vec<Vec<(i32, HelpLine)>>,
    pub(super) height: i32,
}

impl HelpColumn {
    pub(super) fn new(
        about: &'static str,
        legend: &[(Tile, Text)],
        controls: &[Control],
        room: Rect,
    ) -> HelpColumn {
        let (mut pages, mut page, mut y, mut height) = (Vec::new(), Vec::new(), 0, 0);
        // A line goes on a new page unless there is the room that it `needs` for what follows it.
        let mut add = |line: HelpLine, pitch: i32, needs: i32| {
            if y + needs > room.height && y > 0 {
                pages.push(std::mem::take(&mut page));
                y = 0;
            }
            if y > 0 || !matches!(line, HelpLine::Rule) {
                page.push((y, line));
                y += pitch;
                height = height.max(y);
            }
        };
        PLAIN.wrap(about, room.width).for_each(|line| add(HelpLine::Words(line), PITCH, PITCH));
        if !legend.is_empty() {
            add(HelpLine::Rule, GAP, GAP + TILE_PITCH);
        }
        for &(tile, meaning) in legend {
            add(HelpLine::Tile(tile, meaning), TILE_PITCH, TILE_PITCH);
        }
        if !controls.is_empty() {
            let together = controls.len() as i32 * PITCH;
            add(HelpLine::Rule, GAP, GAP + if together <= room.height { together } else { PITCH });
        }
        controls.iter().for_each(|&control| add(HelpLine::Control(control), PITCH, PITCH));
        pages.push(page);
        HelpColumn { pages, height }
    }
}
