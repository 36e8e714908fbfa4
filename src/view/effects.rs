//! Short-lived decoration: dust, sparks and gates on the move. None of it touches the rules.

use super::camera::centre_of;
use super::pieces::GATE_TRAVEL;
use super::stage::Stage;
use crate::art::hash;
use crate::grid::{Pos, Rect};
use crate::raster::Colour;

const BURST_TICKS: u32 = 32;
const GATE_TICKS: u32 = TICKS_PER_RISEN_PIXEL * (GATE_TRAVEL as u32 + 1);
/// A gate is hauled up slowly, and falls fast.
const TICKS_PER_RISEN_PIXEL: u32 = 3;
const TICKS_PER_FALLEN_PIXEL: u32 = 1;
const FROST: Colour = Colour(0xf0fcff);
const SPARK: Colour = Colour(0xffe070);

/// A handful of motes that fly out from a point. Where each one is follows from the burst's age.
#[derive(Clone, Copy, Debug)]
struct Burst {
    born: u32,
    centre: Pos,
    colour: Colour,
    motes: u32,
    reach: i32,
}

/// A square or a diamond that spreads from a point and fades.
#[derive(Clone, Copy, Debug)]
struct Ripple {
    born: u32,
    centre: Pos,
    colour: Colour,
    is_square: bool,
}

/// Lists of fixed length, so that play allocates nothing; the oldest effect makes way for the newest.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    now: u32,
    bursts: [Option<Burst>; 16],
    ripples: [Option<Ripple>; 4],
    /// Each gate that has just opened or shut, and when.
    moving: [Option<(Pos, u32)>; 4],
}

impl Effects {
    pub(crate) const NONE: &Effects =
        &Effects { now: 0, bursts: [None; 16], ripples: [None; 4], moving: [None; 4] };
    pub(crate) const DUST: Colour = Colour(0xd8c0a0);

    pub(crate) fn tick(&mut self) {
        self.now = self.now.wrapping_add(1);
        let is_over = |born: u32| self.now.wrapping_sub(born) >= BURST_TICKS;
        for slot in &mut self.bursts {
            slot.take_if(|burst| is_over(burst.born));
        }
        for slot in &mut self.ripples {
            slot.take_if(|ripple| is_over(ripple.born));
        }
        for slot in &mut self.moving {
            slot.take_if(|(_, born)| self.now.wrapping_sub(*born) >= GATE_TICKS);
        }
    }

    pub(crate) fn is_active(&self) -> bool {
        self.bursts.iter().any(Option::is_some)
            || self.ripples.iter().any(Option::is_some)
            || self.moving.iter().any(Option::is_some)
    }

    /// Throws `motes` specks up to `reach` pixels from a world pixel.
    pub(crate) fn burst(&mut self, centre: Pos, colour: Colour, motes: u32, reach: i32) {
        self.bursts.rotate_right(1);
        self.bursts[0] = Some(Burst { born: self.now, centre, colour, motes, reach });
    }

    /// Starts a gate, whose rune has `colour`, on its way up.
    pub(crate) fn raise(&mut self, gate: Pos, colour: Colour) {
        self.move_gate(gate);
        self.ripple(gate, colour, false);
        self.burst(centre_of(gate), colour, 20, 26);
    }

    /// Lets a gate fall.
    pub(crate) fn lower(&mut self, gate: Pos) {
        self.move_gate(gate);
    }

    /// Which way it moves follows from whether it is open when it is drawn.
    fn move_gate(&mut self, gate: Pos) {
        self.moving.rotate_right(1);
        self.moving[0] = Some((gate, self.now));
        self.burst(centre_of(gate) + Pos::new(0, 7), Effects::DUST, 12, 12);
    }

    /// The spray from a stone that slides over `tile`.
    pub(crate) fn frost(&mut self, tile: Pos) {
        self.burst(centre_of(tile) + Pos::new(0, 4), FROST, 7, 8);
    }

    /// A stone has come to rest on `plate`, whose rune has `colour`.
    pub(crate) fn press(&mut self, plate: Pos, colour: Colour) {
        self.ripple(plate, colour, true);
    }

    /// A relic is taken at `tile`, or a tablet read.
    pub(crate) fn find(&mut self, tile: Pos) {
        self.ripple(tile, SPARK, false);
        self.burst(centre_of(tile) - Pos::new(0, 4), SPARK, 26, 24);
        self.burst(centre_of(tile) - Pos::new(0, 5), Colour::WHITE, 10, 14);
    }

    fn ripple(&mut self, tile: Pos, colour: Colour, is_square: bool) {
        self.ripples.rotate_right(1);
        self.ripples[0] =
            Some(Ripple { born: self.now, centre: centre_of(tile), colour, is_square });
    }

    /// How many pixels the gate at `pos` stands above the ground.
    pub(super) fn raised(&self, pos: Pos, is_open: bool) -> i32 {
        let started = self.moving.iter().flatten().find(|(gate, _)| *gate == pos);
        let age = started.map_or(GATE_TICKS, |(_, born)| self.now.wrapping_sub(*born));
        let moved = |ticks_per_pixel: u32| GATE_TRAVEL.min((age / ticks_per_pixel) as i32);
        if is_open {
            moved(TICKS_PER_RISEN_PIXEL)
        } else {
            GATE_TRAVEL - moved(TICKS_PER_FALLEN_PIXEL)
        }
    }

    pub(crate) fn draw(&self, stage: &mut Stage) {
        self.draw_ripples(stage);
        self.draw_bursts(stage);
    }

    fn draw_ripples(&self, stage: &mut Stage) {
        for &Ripple { born, centre, colour, is_square } in self.ripples.iter().flatten() {
            let age = self.now.wrapping_sub(born);
            let reach = 8 + age as i32 / if is_square { 4 } else { 1 };
            for along in -reach..reach {
                // One side's pixel, which is then turned onto the other three.
                let mut offset =
                    Pos::new(along, if is_square { reach } else { reach - along.abs() });
                for _ in 0..4 {
                    stage.tint(Rect::at(centre + offset, 1, 1), colour, 7 * (BURST_TICKS - age));
                    offset = Pos::new(-offset.y, offset.x);
                }
            }
        }
    }

    fn draw_bursts(&self, stage: &mut Stage) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gate_rises_and_falls_all_the_way_before_its_effect_ends() {
        let (mut effects, gate) = (Effects::default(), Pos::new(3, 1));
        for (is_open, ends) in [(true, [0, GATE_TRAVEL]), (false, [GATE_TRAVEL, 0])] {
            if is_open {
                effects.raise(gate, SPARK)
            } else {
                effects.lower(gate)
            }
            let mut heights = Vec::new();
            while effects.is_active() {
                heights.push(effects.raised(gate, is_open));
                effects.tick();
            }
            assert_eq!([heights[0], heights[heights.len() - 1]], ends);
            assert!(heights.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1));
            assert_eq!(effects.raised(gate, is_open), ends[1]);
        }
    }
}
