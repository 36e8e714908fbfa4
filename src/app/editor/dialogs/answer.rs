//! What a dialog tells the editor to do.

use crate::app::editor::commands::EditorCommand;
use crate::app::library::ShelfId;
use crate::grid::Rect;
use crate::stone::Rules;
use crate::stone::draft::LevelNotes;
use crate::store::Key;
use crate::store::level_target::Target;

#[derive(Clone, Debug)]
pub(crate) enum DialogAnswer {
    Run(EditorCommand),
    ShowResize,
    ShowMazes,
    ShowDrafts,
    PickFile,
    Share,
    SwitchRules,
    SetNotes(Box<LevelNotes>),
    Resize {
        area: Rect,
        moves_wall: bool,
    },
    /// Saves to the level's own file, and then takes the exit if there is one.
    Save(Option<Exit>),
    SaveAs(Option<Exit>),
    SaveTo(Target, Option<Exit>),
    /// Leaves at once if all is saved, and otherwise asks first.
    AskToExit(Exit),
    /// Leaves, and keeps unsaved work as a draft.
    Exit(Exit),
    /// Leaves, and throws unsaved work away.
    Discard(Exit),
}

/// Where to go from the level that is open.
#[derive(Clone, Debug)]
pub(crate) enum Exit {
    /// Back to the screen that opened the editor.
    Leave,
    /// To an empty room under these rules.
    New(Rules),
    /// To the list of the levels in the file that this one is saved in.
    Collection,
    /// To the list of this shelf's levels, or of the last one used.
    Browse(Option<ShelfId>),
    /// To the only level of a file.
    File(ShelfId),
    /// To unsaved work in the store.
    Draft(Key),
}
