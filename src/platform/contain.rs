//! Calling libraries that panic or print when a device fails, as wgpu does when it loses one.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CONTAINING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and gives a panic's message as an error instead of printing it. Whatever `work`
/// had borrowed is then fit only to be dropped.
pub(super) fn contain<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CONTAINING.get() {
                print(panic);
            }
        }));
    });
    let was_containing = IS_CONTAINING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINING.set(was_containing);
    result.map_err(|payload| match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload.downcast_ref::<&str>().copied().unwrap_or_default().to_owned(),
    })
}

/// Like [`contain`], for work that starts system libraries, which print what they try.
pub(super) fn contain_quietly<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    #[cfg(target_os = "linux")]
    let _silence = super::linux::SilencedStderr::begin();
    contain(work)
}

/// Holds a value whose drop may panic, and drops it inside [`contain`].
pub(super) struct Contained<T>(Option<T>);

impl<T> Contained<T> {
    pub(super) fn new(value: T) -> Contained<T> {
        Contained(Some(value))
    }
}

impl<T> Deref for Contained<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_ref().expect("only dropping takes it")
    }
}

impl<T> DerefMut for Contained<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.as_mut().expect("only dropping takes it")
    }
}

impl<T> Drop for Contained<T> {
    fn drop(&mut self) {
        let _ = contain(|| drop(self.0.take()));
    }
}
