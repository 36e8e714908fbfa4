//! How a dialog answers the editor. Each is a screen of its own, and posts back an [`Order`].

use std::sync::mpsc::{self, Receiver, Sender};

use super::command::Command;
use crate::app::library::ShelfId;
use crate::app::shell::Shell;
use crate::grid::Rect;
use crate::stone::draft::Notes;
use crate::store::Key;
use crate::store::level_target::Target;

/// A way of leaving the level that is open.
#[derive(Clone, Debug)]
pub(super) enum Exit {
    Leave,
    New,
    /// To the list of this shelf's levels, or of the last one used.
    Browse(Option<ShelfId>),
    /// To the only level of a file.
    File(ShelfId),
    Draft(Key),
}

/// What a dialog tells the editor to do.
#[derive(Clone, Debug)]
pub(super) enum Order {
    Nothing,
    Run(Command),
    ShowDetails,
    ShowResize,
    ShowMazes,
    ShowDrafts,
    SwitchRules,
    SetNotes(Box<Notes>),
    Reframe {
        area: Rect,
        moves_wall: bool,
    },
    /// Each of the saves may be the first half of leaving.
    Save(Option<Exit>),
    SaveAs(Option<Exit>),
    SaveTo(Target, Option<Exit>),
    AskToExit(Exit),
    Exit(Exit),
    Discard(Exit),
}

pub(super) struct Mailbox(Sender<Order>, Receiver<Order>);

impl Mailbox {
    pub(super) fn new() -> Mailbox {
        let (sender, receiver) = mpsc::channel();
        Mailbox(sender, receiver)
    }

    pub(super) fn sender(&self) -> Post {
        Post(self.0.clone())
    }

    /// The order posted last, which overrules any before it.
    pub(super) fn take(&self) -> Option<Order> {
        self.1.try_iter().last()
    }
}

#[derive(Clone)]
pub(super) struct Post(Sender<Order>);

impl Post {
    pub(super) fn send(&self, order: Order) {
        // It fails only if the editor is gone, and the dialog with it.
        let _ = self.0.send(order);
    }

    /// Sends `order` and closes the dialog.
    pub(super) fn answer(&self, order: Order, shell: &mut Shell) {
        self.send(order);
        shell.pop();
    }
}
