//! Waits for slow work, which Esc cancels.

use crate::app::event::Event;
use crate::app::input::Key;
use crate::app::library::{Shelf, ShelfId};
use crate::app::pace::{Ahead, Pace};
use crate::app::shell::{Screen, Shell};
use crate::grid::Rect;
use crate::jobs::{Job, Unstarted};
use crate::raster::Canvas;
use crate::text::menu;
use crate::view::{palette, panel};

/// What is left to do on the event loop once the slow part is done.
type Finish = Box<dyn FnOnce(&mut Shell) + Send>;

pub(crate) struct Loading {
    job: Option<Job<Finish>>,
}

impl Loading {
    /// Waits for `work`, and then hands its answer to `then`.
    pub(crate) fn wait<T: Send + 'static>(
        work: Unstarted<T>,
        shell: &mut Shell,
        then: impl FnOnce(T, &mut Shell) + Send + 'static,
    ) {
        let finish = work.map(|answer| Box::new(|shell: &mut Shell| then(answer, shell)) as Finish);
        shell.push(Loading { job: Some(shell.jobs.start(finish)) });
    }

    /// Waits for a shelf to be read and for `work` on it, and then hands that answer to `then`.
    /// If the shelf cannot be read, it says why instead.
    pub(crate) fn shelf<T: Send + 'static>(
        id: &ShelfId,
        shell: &mut Shell,
        work: impl FnOnce(&Shelf) -> T + Send + 'static,
        then: impl FnOnce(T, &mut Shell) + Send + 'static,
    ) {
        let reading = shell.library.reading(id).map(|read| read.map(|it| (work(&it), it)));
        let id = id.clone();
        Loading::wait(reading, shell, move |read, shell| match read {
            Ok((answer, shelf)) => {
                shell.library.keep(shelf);
                then(answer, shell);
            }
            Err(error) => shell.complain(&id, &error),
        });
    }

    /// Says what is being waited for, over a bar once there is any progress.
    pub(crate) fn draw_sign(canvas: &mut Canvas, words: &str, percent: u32) {
        let screen = canvas.area();
        canvas.text_centred(words, screen, palette::CARVED);
        if percent > 0 {
            panel::progress_bar(
                canvas,
                Rect::around(screen.centre(), 160, 6).moved(0, 18),
                percent,
            );
        }
    }
}

impl Screen for Loading {
    fn handle(&mut self, event: Event, shell: &mut Shell) {
        if event.is_key(Key::Escape) {
            shell.pop();
        }
    }

    fn tick(&mut self, shell: &mut Shell) {
        let finish = Job::poll(&mut self.job);
        if self.job.is_none() {
            shell.pop();
        }
        if let Some(finish) = finish {
            finish(shell);
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        panel::veil(canvas);
        if let Some(job) = self.job.as_ref().filter(|job| job.is_slow()) {
            Loading::draw_sign(canvas, shell.say(menu::LOADING), job.percent());
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn pace(&self, _: &Shell) -> Pace {
        Pace::Full
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        true
    }
}
