//! How a win is rated against par.

/// Three within a tenth over par, two within a half over, and one for any win.
pub(crate) fn stars(result: u64, par: u64) -> u8 {
    1 + u8::from(result <= par + par / 2) + u8::from(result <= par + par / 10)
}

#[cfg(test)]
mod tests {
    #[test]
    fn stars_fall_at_a_tenth_and_a_half_over_par() {
        assert_eq!(
            [90, 110, 111, 150, 151].map(|result| super::stars(result, 100)),
            [3, 3, 2, 2, 1]
        );
    }
}
