//! Work that is too slow for a frame, and how a front end runs it.
//!
//! The app hands each piece of [`Work`] to a [`Runner`], and looks for its result once a tick.
//! There are two kinds. A *search*, such as making a maze or finding a hint, may take any time.
//! *Preparation*, such as laying out a level's scenery, takes time in proportion to its input.
//!
//! The default runner, [`Threads`], calls [`Work::run`] on a new thread for both, and serialises
//! nothing. A front end whose workers share no memory with the app, as in a browser, does this:
//!
//! 1. If [`Work::question`] gives no bytes, the work is preparation: call [`Work::run`].
//! 2. Otherwise keep the work, and send the bytes and its [`Work::time_limit`] to a worker.
//! 3. The worker, another instance of the same program, calls [`answer`] and sends its bytes back.
//! 4. Give those to [`Work::finish`], and meanwhile what the worker's budget is told of progress to
//!    [`Work::report`].
//!
//! Once [`Work::is_wanted`] is false, the worker may be ended and the work dropped. A worker keeps
//! nothing between questions, so any worker can take any of them.

mod job;
mod message;
mod question;
mod runner;
mod searches;
#[cfg(test)]
mod tests;
mod unstarted;
mod wire;

pub(crate) use job::{Job, Jobs};
pub use message::BadMessage;
pub use question::answer;
pub use runner::{Runner, Threads, Work};
pub(crate) use searches::{
    generate, hint, klotski_random, klotski_solution, optimise, reset_chamber, rewind, solve,
    twenty48_moves, verdict,
};
pub(crate) use unstarted::{Unstarted, prepare};
