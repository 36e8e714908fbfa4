//! Enums that know all their variants.

/// Declares an enum together with `ALL`, so that the list cannot miss a variant.
macro_rules! listed_enum {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident $(= $number:literal)?,)* }
    ) => {
        $(#[$meta])*
        $visibility enum $name { $($(#[$doc])* $variant $(= $number)?,)* }

        impl $name {
            /// Every variant, in the order of declaration.
            pub(crate) const ALL: &[$name] = &[$($name::$variant),*];
        }
    };
}

pub(crate) use listed_enum;
