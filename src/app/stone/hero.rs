//! Moving the hero: who decides the next step, and how fast it is shown.
//!
//! Whenever a glide ends, the next step comes from the first of these that has one: a waiting tap,
//! the assistant, a run or a trip, and a held key.

use super::glide::Glide;
use super::itinerary::{Gait, Itinerary};
use super::steering::{HOLD_TICKS, Steering, Wish};
use super::surroundings::{StoneAttempt, Surroundings};
use crate::app::input::Key;
use crate::app::shell::Shell;
use crate::art::TILE;
use crate::grid::Dir;
use crate::stone::Move;
use crate::timeline::Revised;

/// Pixels a tick at each notch of the walking speed.
const WALKING_SPEEDS: [i32; 5] = [1, 2, 3, 4, 6];
/// While taps are waiting, a step takes two ticks.
const HURRIED_SPEED: i32 = TILE / 2;
/// More taps than this are not shown as glides at all, so the picture never lags the keys.
const MOST_WAITING_TAPS: usize = 2;

/// What the hero walks through.
pub(super) struct World<'a> {
    pub(super) around: &'a mut Surroundings,
    pub(super) attempt: &'a mut StoneAttempt,
    pub(super) shell: &'a mut Shell,
}

pub(super) struct Hero {
    steering: Steering,
    itinerary: Itinerary,
    pub(super) glide: Glide,
}

impl Hero {
    pub(super) fn new() -> Hero {
        Hero { steering: Steering::new(), itinerary: Itinerary::new(), glide: Glide::new() }
    }

    /// A fresh press of a direction. It takes over from any run, trip or auto-play.
    pub(super) fn tap(&mut self, dir: Dir, is_running: bool, world: &mut World) {
        self.interrupt(world);
        self.steering.tap(dir, is_running);
        if !self.glide.is_moving() {
            self.glide.stop();
            self.take_tap(world);
            // The step shows in the very next frame, even if that comes before a tick.
            self.glide.advance(WALKING_SPEEDS[1]);
        }
        self.catch_up(MOST_WAITING_TAPS, world);
    }

    /// Makes the waiting taps at once, all but the last `kept`.
    pub(super) fn catch_up(&mut self, kept: usize, world: &mut World) {
        while self.steering.waiting_taps() > kept {
            self.land(world);
            self.glide.stop();
            self.take_tap(world);
        }
    }

    pub(super) fn travel(&mut self, moves: Vec<Dir>) {
        self.itinerary.trip(moves);
    }

    /// Ends a run or a trip, and drops one that has been asked for.
    pub(super) fn halt(&mut self, around: &mut Surroundings) {
        self.itinerary.cancel();
        around.adviser.drop_errand();
    }

    /// Stops whatever moves the hero unprompted, auto-play included.
    pub(super) fn interrupt(&mut self, world: &mut World) {
        self.halt(world.around);
        if world.attempt.assistant.is_showing() {
            world.attempt.assistant.stop();
        }
    }

    /// Whether it is on a run or a trip.
    pub(super) fn is_travelling(&self) -> bool {
        self.itinerary.gait.is_some()
    }

    /// Shows a single undone move backwards, and otherwise jumps.
    pub(super) fn revised(&mut self, how: &Revised<Move>) {
        self.itinerary.cancel();
        self.glide.take_landing();
        self.glide.stop();
        match *how {
            Revised::Undone(made) => self.glide.reverse(made),
            Revised::Redone(made) => self.glide.begin(made),
            Revised::Jumped | Revised::Reset => {}
        }
    }

    /// Held keys count only if `has_keys`.
    pub(super) fn tick(&mut self, has_keys: bool, world: &mut World) {
        self.steering.tick();
        let was_moving = self.glide.is_moving();
        let player = world.attempt.position().player();
        let last_mark = self.glide.skid_mark(player);
        self.glide.advance(self.speed(world));
        if let Some(tile) = self.glide.skid_mark(player).filter(|&tile| Some(tile) != last_mark) {
            world.around.effects.frost(tile);
        }
        while !self.glide.is_moving() {
            self.land(world);
            if !self.take_step(has_keys, world) {
                return;
            }
            if !was_moving {
                return self.glide.advance(self.speed(world).min(TILE - 1));
            }
        }
    }

    fn speed(&self, World { attempt, shell, .. }: &World) -> i32 {
        let walking = WALKING_SPEEDS[usize::from(shell.settings().walking_speed) - 1];
        // A first step slows as it ends, to last until its key counts as held: no halt between.
        let is_undecided = |(_, ticks): (Dir, u32)| {
            self.glide.pixels_left() <= HOLD_TICKS.saturating_sub(ticks) as i32 + 1
                && ticks < HOLD_TICKS
        };
        match (attempt.assistant.speed(), self.itinerary.gait) {
            _ if self.steering.waiting_taps() > 0 => HURRIED_SPEED,
            _ if self.glide.is_reversed() => 2 * walking,
            (Some(speed), _) => walking * speed as i32,
            (_, Some(Gait::Trip(_))) if self.glide.is_pushing() => 2 * walking,
            (_, Some(Gait::Trip(least))) => (2 * walking + 2).max(least),
            (_, Some(Gait::Run)) => 2 * walking + 2,
            _ if shell.keyboard.directions().next().is_some_and(is_undecided) => 1,
            _ => walking,
        }
    }

    /// Starts the next step, if anything asks for one.
    fn take_step(&mut self, has_keys: bool, world: &mut World) -> bool {
        if self.take_tap(world) || self.take_shown(world) || self.follow_itinerary(world) {
            return true;
        }
        let keyboard = &world.shell.keyboard;
        let is_steered = has_keys && !world.attempt.assistant.is_showing();
        let is_running = keyboard.is_down(Key::Shift);
        let held = || self.steering.next_held(world.attempt.position(), keyboard, is_running);
        match is_steered.then(held).flatten() {
            Some(wish) => self.grant(wish, world),
            None => {
                self.glide.stop();
                false
            }
        }
    }

    fn take_tap(&mut self, world: &mut World) -> bool {
        while let Some(wish) =
            self.steering.next_tap(world.attempt.position(), &world.shell.keyboard)
        {
            self.itinerary.cancel();
            if self.grant(wish, world) {
                return true;
            }
        }
        false
    }

    fn take_shown(&mut self, world: &mut World) -> bool {
        let Some(dir) = world.attempt.take_shown_move() else { return false };
        let has_stepped = self.step(dir, false, world);
        if !has_stepped {
            world.attempt.assistant.drop_moves();
        }
        has_stepped
    }

    fn grant(&mut self, wish: Wish, world: &mut World) -> bool {
        match wish {
            Wish::Step(dir) => return self.step(dir, false, world),
            Wish::Run(dir) => {
                self.itinerary.run(world.attempt.position(), dir);
                return self.follow_itinerary(world);
            }
            Wish::Lean(dir) => self.glide.face(dir, true),
            Wish::Bump(_) if world.attempt.position().is_won() => {}
            Wish::Bump(dir) => {
                self.glide.face(dir, false);
                world.around.bump(dir, world.attempt.position(), world.shell);
            }
        }
        false
    }

    fn follow_itinerary(&mut self, world: &mut World) -> bool {
        match self.itinerary.next() {
            Some((dir, is_joined)) if self.step(dir, is_joined, world) => return true,
            None if matches!(self.itinerary.gait, Some(Gait::Run)) && self.itinerary.made() > 1 => {
                self.steering.rest();
            }
            _ => {}
        }
        self.itinerary.cancel();
        false
    }

    /// Makes one move, and starts to show it.
    fn step(&mut self, dir: Dir, is_joined: bool, world: &mut World) -> bool {
        let Some(made) = world.around.step(dir, is_joined, world.attempt, world.shell) else {
            return false;
        };
        self.glide.begin(made);
        self.steering.moved(made);
        true
    }

    fn land(&mut self, world: &mut World) {
        if let Some(made) = self.glide.take_landing() {
            world.around.land(made, world.attempt.position(), world.shell);
        }
    }
}
