//! Named starting positions: those built in, and players' own.

use std::sync::LazyLock;

use super::{Algorithm, GridError, Metric, Position, solve};
use crate::arcade::sheet::{self, SheetEntry, SheetError};
use crate::embedded;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LayoutError {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("Cao Cao is at the exit already")]
    AlreadySolved,
    #[error("Par must be a number of moves, not {0:?}")]
    Par(String),
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Layout {
    pub(crate) title: String,
    pub(crate) title_zh: String,
    pub(crate) start: Position,
    /// The fewest moves, if known. In a player's file it is only what the file says.
    pub(crate) par: Option<u32>,
}

impl Layout {
    /// The layouts in a file's text, each good or bad by itself.
    pub(crate) fn read_all(text: &str) -> Vec<Result<Layout, SheetError<LayoutError>>> {
        sheet::read(text, Layout::from_entry)
    }

    fn from_entry(entry: &SheetEntry) -> Result<Layout, LayoutError> {
        let start: Position = entry.rows.join("/").parse()?;
        if start.is_solved() {
            return Err(LayoutError::AlreadySolved);
        }
        let (title, title_zh) = entry.titles();
        Ok(Layout { title, title_zh, start, par: entry.number("Par").map_err(LayoutError::Par)? })
    }

    /// The built-in layouts that can be solved, easiest first, each with its par.
    pub(crate) fn catalogue() -> &'static [Layout] {
        static CATALOGUE: LazyLock<Vec<Layout>> = LazyLock::new(|| {
            let mut layouts: Vec<Layout> = built_in().filter_map(Layout::with_par).collect();
            layouts.sort_by_key(|layout| layout.par);
            layouts
        });
        &CATALOGUE
    }

    /// The built-in layout with this title in either language, solvable or not.
    pub(crate) fn named(name: &str) -> Option<Layout> {
        let plain = |title: &str| title.to_lowercase().replace([' ', '-', '_'], "");
        built_in().find(|layout| {
            [&layout.title, &layout.title_zh].map(|t| plain(t)).contains(&plain(name))
        })
    }

    fn with_par(self) -> Option<Layout> {
        let search = || solve(&self.start, Metric::Moves, Algorithm::BreadthFirst, &|| false).ok();
        let par = self.par.or_else(|| search().map(|moves| moves.len() as u32))?;
        Some(Layout { par: Some(par), ..self })
    }
}

/// A test sees to it that none is broken.
fn built_in() -> impl Iterator<Item = Layout> {
    embedded::files("levels/klotski").iter().flat_map(|(_, text)| Layout::read_all(text)).flatten()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_catalogue_is_sound_distinct_and_in_order() {
        for (name, text) in embedded::files("levels/klotski") {
            for layout in Layout::read_all(text) {
                drop(layout.expect(name));
            }
        }
        let catalogue = Layout::catalogue();
        assert!(catalogue.len() >= 38 && catalogue.is_sorted_by_key(|layout| layout.par));
        assert!(
            catalogue.iter().all(|layout| layout.title.is_ascii() && !layout.title_zh.is_ascii())
        );
        let ids: BTreeSet<String> = catalogue.iter().map(|layout| layout.start.id()).collect();
        assert_eq!(ids.len(), catalogue.len());
        assert!(!ids.contains(&Layout::named("走投无路").unwrap().start.id()));
    }

    #[test]
    fn a_layout_is_found_by_either_title() {
        assert_eq!(Layout::named("横刀立马").unwrap().par, Some(81));
        assert_eq!(Layout::named("blade-across-the-path"), Layout::named("横刀立马"));
        assert_eq!(Layout::named(""), None);
    }

    #[test]
    fn a_broken_layout_names_its_line_and_spares_the_others() {
        let text = "CC..\nCC..\n\n..../..../..../.CC./.CC.\n\nCC../CC../..../..../....\nPar: few\n\
                    CC../CC../..../..../....\nTitle: Mine";
        let results = Layout::read_all(text).into_iter();
        let lines: Vec<_> =
            results.map(|r| r.map_or_else(|e| e.to_string(), |l| l.title)).collect();
        let expected = [
            "line 1: a grid needs 5 rows, and this has 2",
            "line 4: Cao Cao is at the exit already",
            "line 6: Par must be a number of moves, not \"few\"",
            "Mine",
        ];
        assert_eq!(lines, expected);
    }
}
