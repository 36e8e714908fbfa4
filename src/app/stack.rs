//! The screens that are open, of which the top one has the input.

use super::pace::Ahead;
use super::router;
use super::shell::{PickedFile, Reply, Screen, Shell, StackChange};
use crate::raster::Canvas;
use crate::stone::places::Region;

/// Never empty: the screen that it was made with stays at the bottom.
pub(super) struct Stack(Vec<Box<dyn Screen>>);

impl Stack {
    pub(super) fn new(bottom: impl Screen) -> Stack {
        Stack(vec![Box::new(bottom)])
    }

    pub(super) fn top(&self) -> &dyn Screen {
        self.0.last().expect("the bottom screen never closes").as_ref()
    }

    pub(super) fn top_mut(&mut self) -> &mut dyn Screen {
        self.0.last_mut().expect("the bottom screen never closes").as_mut()
    }

    /// That of the lowest screen that has one, so that a menu does not change a game's music.
    pub(super) fn region(&self) -> Option<Region> {
        self.0.iter().find_map(|screen| screen.region())
    }

    /// The highest screen that is no overlay.
    pub(super) fn scene(&self) -> &dyn Screen {
        self.0.iter().rfind(|screen| !screen.is_overlay()).map_or(self.top(), Box::as_ref)
    }

    #[cfg(test)]
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Gives the top screen's controls to the thumb bar or the gamepad.
    pub(super) fn deal_buttons(&self, shell: &mut Shell) {
        let mut buttons = std::mem::take(&mut shell.buttons);
        buttons.deal(shell.device, |offer| self.top().offer(offer, shell));
        shell.buttons = buttons;
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        if self.top().is_overlay()
            && let Some(below) = self.0.iter().rfind(|screen| !screen.is_overlay())
        {
            below.draw_backdrop(canvas, shell);
        }
        self.top().draw(canvas, shell, ahead);
    }

    /// Closes the dialogs that lie over a screen that takes dropped files, if there is one.
    pub(super) fn uncover_file_taker(&mut self, shell: &mut Shell) {
        let covering = self.0.iter().rev().position(|screen| screen.takes_files());
        for _ in 0..covering.unwrap_or(0) {
            shell.pop();
        }
        self.navigate(shell);
    }

    /// Carries out the changes of screen that were asked for, and any that those ask for.
    pub(super) fn navigate(&mut self, shell: &mut Shell) {
        loop {
            while !shell.destinations.is_empty() {
                router::open(shell.destinations.remove(0), shell);
            }
            if !shell.is_navigating() {
                return;
            }
            self.top_mut().leave(shell);
            for change in std::mem::take(&mut shell.navigation) {
                match change {
                    StackChange::Push(screen) => self.0.push(screen),
                    StackChange::Pop => self.close_top(shell),
                    StackChange::Home => self.close_all(shell),
                    StackChange::Deliver(reply) => self.deliver(reply, shell),
                }
            }
            shell.keyboard.spend();
            self.top_mut().enter(shell);
        }
    }

    /// Closes every screen but the bottom one. Each may save what the one above returned to it.
    pub(super) fn close_all(&mut self, shell: &mut Shell) {
        while self.0.len() > 1 {
            self.top_mut().leave(shell);
            self.close_top(shell);
        }
    }

    fn close_top(&mut self, shell: &mut Shell) {
        let is_above_bottom = self.0.len() > 1;
        let Some(mut closed) = self.0.pop_if(|_| is_above_bottom) else { return };
        closed.close(shell);
        if let Some(reply) = closed.result() {
            self.deliver(reply, shell);
        }
    }

    fn deliver(&mut self, reply: Reply, shell: &mut Shell) {
        match reply.take() {
            Ok(PickedFile(path)) => self.top_mut().open_file(&path, shell),
            Err(reply) => self.top_mut().receive(reply, shell),
        }
    }
}
