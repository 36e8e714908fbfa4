//! Moving the hero: who decides the next step, how fast it is shown, and what it sets off.

use super::StoneMode;
use super::route::Purpose;
use super::steering::{HOLD_TICKS, Wish};
use crate::app::input::Key;
use crate::app::shell::Shell;
use crate::art::TILE;
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos};
use crate::raster::Colour;
use crate::stone::{Effect, Move, Tile};
use crate::view::{Effects, centre_of, palette};

/// Pixels a tick at each notch of the walking speed.
const WALKING_SPEEDS: [i32; 5] = [1, 2, 3, 4, 6];
/// While taps are waiting, a step takes two ticks.
const HURRIED_SPEED: i32 = TILE / 2;
/// More taps than this are not shown as glides at all, so the picture never lags the keys.
const MOST_WAITING_TAPS: usize = 2;

impl StoneMode {
    /// A fresh press of a direction. It takes over from any run, trip or auto-play.
    pub(super) fn tap(&mut self, dir: Dir, is_running: bool, shell: &mut Shell) {
        self.interrupt();
        self.steering.tap(dir, is_running);
        if !self.glide.is_moving() {
            self.glide.stop();
            self.take_tap(shell);
            // The step shows in the very next frame, even if that comes before a tick.
            self.glide.advance(WALKING_SPEEDS[1]);
        }
        self.catch_up(MOST_WAITING_TAPS, shell);
    }

    /// Makes the waiting taps at once, all but the last `kept`.
    pub(super) fn catch_up(&mut self, kept: usize, shell: &mut Shell) {
        while self.steering.waiting_taps() > kept {
            self.land(shell);
            self.glide.stop();
            self.take_tap(shell);
        }
    }

    /// Stops whatever moves the hero unprompted.
    pub(super) fn interrupt(&mut self) {
        self.route.cancel();
        self.adviser.drop_errand();
    }

    pub(super) fn tick_walk(&mut self, shell: &mut Shell) {
        self.steering.tick();
        let was_moving = self.glide.is_moving();
        self.glide.advance(self.speed(shell));
        while !self.glide.is_moving() {
            self.land(shell);
            if !self.take_step(shell) {
                return;
            }
            if !was_moving {
                return self.glide.advance(self.speed(shell).min(TILE - 1));
            }
        }
    }

    fn speed(&self, shell: &Shell) -> i32 {
        let walking = WALKING_SPEEDS[usize::from(shell.settings().walking_speed) - 1];
        // A first step slows as it ends, to last until its key counts as held: no halt between.
        let is_undecided = |(_, ticks): (Dir, u32)| {
            self.glide.pixels_left() <= HOLD_TICKS.saturating_sub(ticks) as i32 + 1
                && ticks < HOLD_TICKS
        };
        match self.route.purpose {
            _ if self.steering.waiting_taps() > 0 => HURRIED_SPEED,
            _ if self.glide.is_reversed() => 2 * walking,
            Some(Purpose::Show { playback, .. }) => walking * playback.speed() as i32,
            Some(Purpose::Trip(_)) if self.glide.is_pushing() => 2 * walking,
            Some(Purpose::Trip(least)) => (2 * walking + 2).max(least),
            Some(Purpose::Run) => 2 * walking + 2,
            None if shell.keyboard.directions().next().is_some_and(is_undecided) => 1,
            None => walking,
        }
    }

    /// Starts the next step, if anything asks for one.
    fn take_step(&mut self, shell: &mut Shell) -> bool {
        if self.take_tap(shell) || self.follow_route(shell) {
            return true;
        }
        let is_steered = self.route.purpose.is_none() && self.map.is_none() && !self.is_replay;
        let is_running = shell.keyboard.is_down(Key::Shift);
        match is_steered
            .then(|| self.steering.next_held(self.game.position(), &shell.keyboard, is_running))
            .flatten()
        {
            Some(wish) => self.grant(wish, shell),
            None => {
                self.glide.stop();
                false
            }
        }
    }

    fn take_tap(&mut self, shell: &mut Shell) -> bool {
        while let Some(wish) = self.steering.next_tap(self.game.position(), &shell.keyboard) {
            self.route.cancel();
            if self.grant(wish, shell) {
                return true;
            }
        }
        false
    }

    fn grant(&mut self, wish: Wish, shell: &mut Shell) -> bool {
        match wish {
            Wish::Step(dir) => return self.step(dir, false, shell),
            Wish::Run(dir) => {
                self.route.run(self.game.position(), dir);
                return self.follow_route(shell);
            }
            Wish::Lean(dir) => self.glide.face(dir, true),
            Wish::Bump(_) if self.game.position().is_won() => {}
            Wish::Bump(dir) => {
                self.glide.face(dir, false);
                shell.play(Sound::Bump);
            }
        }
        false
    }

    fn follow_route(&mut self, shell: &mut Shell) -> bool {
        if let Some((dir, is_joined)) = self.route.next() {
            if self.step(dir, is_joined, shell) {
                return true;
            }
            self.route.cancel();
        }
        match self.route.purpose {
            Some(Purpose::Show { follows_hints: true, .. })
                if self.route.is_empty() && !self.game.position().is_won() =>
            {
                self.adviser.ask_for_leg(&self.site, self.game.position());
            }
            Some(Purpose::Show { .. }) if self.is_replay || !self.route.is_empty() => {}
            Some(Purpose::Run) if self.route.made() > 1 => {
                self.steering.rest();
                self.route.cancel();
            }
            _ => self.route.cancel(),
        }
        false
    }

    /// Makes one move under the rules, and starts to show it.
    fn step(&mut self, dir: Dir, is_joined: bool, shell: &mut Shell) -> bool {
        let doors = self.site.level.board.doors();
        let will_seat =
            self.game.position().peek(dir).is_some_and(|made| made.effect == Effect::Seat);
        let shut: Vec<Pos> = if will_seat {
            doors.iter().copied().filter(|&door| !self.game.position().is_free(door)).collect()
        } else {
            Vec::new()
        };
        let Some(made) = self.game.extend(dir, is_joined) else { return false };
        let position = self.game.position();
        for door in shut.into_iter().filter(|&door| position.is_free(door)) {
            self.effects.raise(door);
            shell.play(Sound::Gate);
        }
        self.glide.begin(made);
        self.steering.moved(made);
        shell.play(if made.is_push() { Sound::Grind } else { Sound::Step });
        if let Some(hollow) = self.explored.tread(position) {
            self.effects.burst(centre_of(hollow), Effects::DUST, 14, 12);
            shell.play(Sound::Reveal);
        }
        let is_shown = self.route.playback().is_some();
        self.tally.is_hinted |= self.adviser.follow(position, made) || is_shown;
        if made.is_push() && !is_shown && shell.settings().stuck_warnings {
            self.adviser.judge(&self.site, position, made);
        }
        let changes_doors = will_seat || position.tile(position.player()) == Tile::Gate;
        self.changed(changes_doors);
        true
    }

    /// Plays out the arrival of the move being shown.
    pub(super) fn land(&mut self, shell: &mut Shell) {
        let Some(Move { dir, effect, .. }) = self.glide.take_landing() else { return };
        let position = self.game.position();
        let player = position.player();
        let stone = position.player().step(dir);
        let is_home =
            effect == Effect::Seat || effect == Effect::Push && position.tile(stone) == Tile::Goal;
        if is_home {
            self.effects.burst(
                centre_of(stone),
                self.site.decor.rune(stone, Tile::Seated).colour(),
                16,
                16,
            );
            shell.play(Sound::Seat);
        } else if effect == Effect::Fill {
            self.effects.burst(centre_of(stone), Effects::DUST, 22, 15);
            shell.play(Sound::Fill);
        } else if effect == Effect::Push {
            self.effects.burst(centre_of(stone) + Pos::new(0, 6), Effects::DUST, 6, 9);
        }
        if position.is_won() {
            for colour in [palette::GOLD, palette::JADE, Colour::WHITE] {
                self.effects.burst(
                    centre_of(player) + Pos::new(colour.0 as i32 % 3, 0),
                    colour,
                    24,
                    44,
                );
            }
            shell.play(Sound::Win);
        }
    }
}
