//! The editor's menu, and what comes back from it and from the other dialogs.

use super::ask::Ask;
use super::command::Command;
use super::details::Details;
use super::dialogs::{Exit, Order};
use super::resize::Resize;
use super::{Editor, saving};
use crate::app::job::Job;
use crate::app::menu::Menu;
use crate::app::screens::NewMaze;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::stone::Rules;
use crate::stone::generate::{Recipe, generate_within};
use crate::text::{Name, editor as text, menu};

impl Editor {
    pub(super) fn show_menu(&self, shell: &mut Shell) {
        let is_stone = self.draft.plan().rules() == Rules::Stone;
        let has_others = saving::drafts(shell).iter().any(|(key, _)| **key != self.key);
        let entries = [
            Some((Order::Nothing, menu::RESUME)),
            Some((Order::Save(None), text::SAVE)),
            Some((Order::SaveAs(None), text::SAVE_AS)),
            Some((Order::ShowDetails, text::DETAILS)),
            Some((Order::ShowResize, text::RESIZE)),
            Some((Order::SwitchRules, if is_stone { text::TO_CLASSIC } else { text::TO_STONE })),
            Some((Order::ShowMazes, text::FROM_MAZE)),
            Some((Order::AskToExit(Exit::New), text::NEW)),
            Some((Order::AskToExit(Exit::Browse(None)), text::OPEN)),
            has_others.then_some((Order::ShowDrafts, text::DRAFTS)),
            Some((Order::Run(Command::Help), menu::HELP)),
            Some((Order::AskToExit(Exit::Leave), text::LEAVE)),
        ];
        shell.play(Sound::MenuBack);
        shell.push(Menu::new(
            Ask::new(text::EDITOR, self.mailbox.sender()).offering(entries, shell),
        ));
    }

    pub(super) fn show_details(&self, shell: &mut Shell) {
        shell.push(Menu::new(Details {
            notes: self.draft.notes().clone(),
            post: self.mailbox.sender(),
        }));
    }

    /// The offer to go on with one of the other drafts, if there are any. Unless `is_wanted`, it
    /// opens on declining.
    pub(super) fn drafts_offer(&self, is_wanted: bool, shell: &Shell) -> Option<Menu<Ask>> {
        let mut others = saving::drafts(shell);
        others.retain(|(key, _)| **key != self.key);
        others.first()?;
        let row = if is_wanted { 0 } else { others.len() };
        let ask = Ask::new(text::KEPT, self.mailbox.sender())
            .noting(shell.say(text::KEPT_NOTE).to_owned());
        let ask = others.into_iter().fold(ask, |ask, (key, label)| {
            let label = Name::from_stored(label, shell.language()).to_owned();
            ask.answer(Order::AskToExit(Exit::Draft(key.clone())), label)
        });
        Some(Menu::new(ask.offering([Some((Order::Nothing, text::NOT_NOW))], shell)).on_row(row))
    }

    pub(super) fn obey(&mut self, order: Order, shell: &mut Shell) {
        let (plan, post) = (self.draft.plan(), self.mailbox.sender());
        match order {
            Order::Nothing => {}
            Order::Run(command) => self.run(command, shell),
            Order::ShowDetails => self.show_details(shell),
            Order::ShowResize => shell.push(Menu::new(Resize::new(plan, post))),
            Order::ShowMazes => {
                let form = NewMaze::new(shell).for_use(text::USE_MAZE);
                shell.push(Menu::new(form));
            }
            Order::ShowDrafts => {
                if let Some(offer) = self.drafts_offer(true, shell) {
                    shell.push(offer);
                }
            }
            Order::SwitchRules => {
                let rules =
                    if plan.rules() == Rules::Stone { Rules::Classic } else { Rules::Stone };
                self.replace_plan(plan.under(rules), shell);
            }
            Order::SetNotes(notes) => {
                self.draft.set_notes(*notes);
                self.draft.commit();
            }
            Order::Reframe { area, moves_wall } => {
                self.draft.reframe(area, moves_wall);
                self.commit(Sound::Slide, shell);
                self.selection = None;
                self.frame_board(shell);
            }
            Order::Save(then) => self.ask_to_save(then, shell),
            Order::SaveAs(then) => self.show_save_as(then, shell),
            Order::SaveTo(target, then) => self.save_to(target, then),
            Order::AskToExit(exit) => self.ask_to_exit(exit, shell),
            Order::Exit(exit) => self.exit(exit, shell),
            Order::Discard(exit) => {
                self.exit(exit, shell);
                // An exit that fails leaves the author here, with the work.
                if shell.is_navigating() {
                    self.saved = Some(self.draft.version());
                }
            }
        }
    }

    pub(super) fn generate(&mut self, recipe: Recipe) {
        self.maze = Some(Job::spawn(move |budget| generate_within(&recipe, budget)));
    }
}
