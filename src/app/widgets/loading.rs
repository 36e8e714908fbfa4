//! Waits for slow work, which Esc cancels.

use crate::app::batched::Batched;
use crate::app::event::Event;
use crate::app::input::Key;
use crate::app::library::{Shelf, ShelfId};
use crate::app::pace::{Ahead, Pace, TICKS_PER_SECOND};
use crate::app::shell::{Screen, Shell};
use crate::grid::Rect;
use crate::jobs::{self, Job, Unstarted};
use crate::raster::Canvas;
use crate::text::{Text, menu};
use crate::view::{palette, panel};

/// The sign shows after so many ticks, so that a short wait does not flash.
const QUIET_TICKS: u32 = TICKS_PER_SECOND / 5;

/// Slow work, as the screen that waits for it sees it.
pub(crate) trait Awaited: 'static {
    /// Called once a tick. Says whether the work has ended.
    fn advance(&mut self, shell: &mut Shell) -> bool;

    fn percent(&self) -> u32;

    /// Called as the screen closes, whether the work has ended or has been cancelled.
    fn conclude(&mut self, shell: &mut Shell);
}

/// What is left to do on the event loop once the slow part is done.
type Finish = Box<dyn FnOnce(&mut Shell) + Send>;

struct OneJob {
    job: Option<Job<Finish>>,
    finish: Option<Finish>,
}

impl Awaited for OneJob {
    fn advance(&mut self, _: &mut Shell) -> bool {
        self.finish = Job::poll(&mut self.job);
        self.job.is_none()
    }

    fn percent(&self) -> u32 {
        self.job.as_ref().map_or(0, Job::percent)
    }

    fn conclude(&mut self, shell: &mut Shell) {
        self.finish.take().into_iter().for_each(|finish| finish(shell));
    }
}

/// A job for each batch. The first starts at the first tick, when the screens below have saved.
struct JobSeries<W: Batched, F> {
    /// The work, while no job has it.
    work: Option<W>,
    job: Option<Job<(Option<W::Output>, W)>>,
    percent: u32,
    output: Option<W::Output>,
    then: Option<F>,
}

impl<W: Batched, F: FnOnce(Option<W::Output>, &mut Shell) + 'static> Awaited for JobSeries<W, F> {
    fn advance(&mut self, shell: &mut Shell) -> bool {
        if let Some((output, work)) = Job::poll(&mut self.job) {
            self.percent = work.percent();
            (self.work, self.output) = (output.is_none().then_some(work), output);
        }
        if let Some(mut work) = self.work.take() {
            self.job = Some(shell.jobs.start(jobs::prepare(move || (work.next_batch(), work))));
        }
        self.job.is_none()
    }

    fn percent(&self) -> u32 {
        self.percent
    }

    fn conclude(&mut self, shell: &mut Shell) {
        self.then.take().into_iter().for_each(|then| then(self.output.take(), shell));
    }
}

pub(crate) struct Loading {
    work: Box<dyn Awaited>,
    words: Text,
    ticks: u32,
}

impl Loading {
    /// Waits for `work` under a sign with these `words`.
    pub(crate) fn show(work: impl Awaited, words: Text, shell: &mut Shell) {
        shell.push(Loading { work: Box::new(work), words, ticks: 0 });
    }

    /// Waits for `work`, and then hands its answer to `then`.
    pub(crate) fn wait<T: Send + 'static>(
        work: Unstarted<T>,
        shell: &mut Shell,
        then: impl FnOnce(T, &mut Shell) + Send + 'static,
    ) {
        let finish = work.map(|answer| Box::new(|shell: &mut Shell| then(answer, shell)) as Finish);
        let job = OneJob { job: Some(shell.jobs.start(finish)), finish: None };
        Loading::show(job, menu::LOADING, shell);
    }

    /// The same for work in batches. If it is cancelled, `then` gets `None`.
    pub(crate) fn batches<W: Batched>(
        work: W,
        words: Text,
        shell: &mut Shell,
        then: impl FnOnce(Option<W::Output>, &mut Shell) + 'static,
    ) {
        let (work, then) = (Some(work), Some(then));
        Loading::show(JobSeries { work, job: None, percent: 0, output: None, then }, words, shell);
    }

    fn end(&mut self, shell: &mut Shell) {
        shell.pop();
        self.work.conclude(shell);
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
            self.end(shell);
        }
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.ticks = self.ticks.saturating_add(1);
        if self.work.advance(shell) {
            self.end(shell);
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        panel::veil(canvas);
        if self.ticks > QUIET_TICKS {
            Loading::draw_sign(canvas, shell.say(self.words), self.work.percent());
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
