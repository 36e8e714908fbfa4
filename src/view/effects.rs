//! Short-lived decoration: dust, sparks and gates on their way up. None of it touches the rules.

use super::pieces::GATE_TRAVEL;
use super::stage::Stage;
use crate::art::hash;
use crate::grid::{Pos, Rect};
use crate::raster::Colour;

const BURST_TICKS: u32 = 32;
const TICKS_PER_GATE_PIXEL: u32 = 3;

/// A handful of motes that fly out from a point. Where each one is follows from the burst's age.
#[derive(Clone, Copy, Debug)]
struct Burst {
    born: u32,
    centre: Pos,
    colour: Colour,
    motes: u32,
    reach: i32,
}

/// Fixed rings, so that play allocates nothing; the oldest effect makes way for the newest.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    now: u32,
    bursts: [Option<Burst>; 16],
    rising: [Option<(Pos, u32)>; 4],
}

impl Effects {
    pub(crate) const NONE: &Effects = &Effects { now: 0, bursts: [None; 16], rising: [None; 4] };
    pub(crate) const DUST: Colour = Colour(0xd8c0a0);

    pub(crate) fn tick(&mut self) {
        self.now = self.now.wrapping_add(1);
        let is_over = |born: u32| self.now.wrapping_sub(born) >= BURST_TICKS;
        for slot in &mut self.bursts {
            slot.take_if(|burst| is_over(burst.born));
        }
        for slot in &mut self.rising {
            slot.take_if(|(_, born)| is_over(*born));
        }
    }

    pub(crate) fn is_active(&self) -> bool {
        self.bursts.iter().any(Option::is_some) || self.rising.iter().any(Option::is_some)
    }

    /// Throws `motes` specks up to `reach` pixels from a world pixel.
    pub(crate) fn burst(&mut self, centre: Pos, colour: Colour, motes: u32, reach: i32) {
        self.bursts.rotate_right(1);
        self.bursts[0] = Some(Burst { born: self.now, centre, colour, motes, reach });
    }

    pub(crate) fn raise(&mut self, gate: Pos) {
        self.rising.rotate_right(1);
        self.rising[0] = Some((gate, self.now));
    }

    /// How far the open gate at `pos` has risen.
    pub(super) fn raised(&self, pos: Pos) -> i32 {
        let rising = self.rising.iter().flatten().find(|(gate, _)| *gate == pos);
        rising.map_or(GATE_TRAVEL, |(_, born)| {
            GATE_TRAVEL.min((self.now.wrapping_sub(*born) / TICKS_PER_GATE_PIXEL) as i32)
        })
    }

    pub(crate) fn draw(&self, stage: &mut Stage) {
        for burst in self.bursts.iter().flatten() {
            let left = (BURST_TICKS - self.now.wrapping_sub(burst.born)) as i32;
            let whole = (BURST_TICKS * BURST_TICKS) as i32;
            for mote in 0..burst.motes {
                let bits = hash(burst.centre, burst.born.wrapping_mul(64).wrapping_add(mote));
                // Fast at first and slowing to a stop, while drifting upwards.
                let flown = |bits: u32| {
                    i32::from(bits as i8) * burst.reach * (whole - left * left / 2) / whole / 128
                };
                let at = burst.centre
                    + Pos::new(
                        flown(bits),
                        flown(bits >> 8) * 2 / 3 - (BURST_TICKS as i32 - left) / 6,
                    );
                let side = if left > 14 && bits >> 16 & 1 == 0 { 2 } else { 1 };
                stage.tint(Rect::at(at, side, side), burst.colour, (left as u32 * 9).min(230));
            }
        }
    }
}
