//! The public API of the first release (7046699), as code that stops compiling if any of it
//! changes. Additions pass. Never edit a line here to make a change compile.

/// Each type has at least these traits, and those that the compiler gives to plain data.
macro_rules! implements {
    ($($type:ty),+ : $($bounds:tt)+) => {
        const _: () = {
            use std::panic::{RefUnwindSafe, UnwindSafe};
            const fn check<T: $($bounds)+ + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
            $(check::<$type>();)+
        };
    };
}

/// Each function, constant, variant or constant expression has this type.
macro_rules! items {
    ($($item:expr => $type:ty;)+) => { $(const _: $type = $item;)+ };
}

/// The enum has these variants, which hold nothing.
macro_rules! variants {
    ($type:ident: $($variant:ident)+) => { const _: &[$type] = &[$($type::$variant),+]; };
}

/// The struct has these public fields.
macro_rules! fields {
    ($owner:ty { $($field:ident: $type:ty),+ $(,)? }) => {
        $(const _: fn(&mut $owner) -> *mut $type = |owner| &raw mut owner.$field;)+
    };
}

mod app;
mod format;
mod generate;
mod grid;
mod solve;
mod stone;
