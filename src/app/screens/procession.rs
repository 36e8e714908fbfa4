//! The hero's walk along an [`Avenue`], with an inscription for each court.
//!
//! With reduced motion nobody walks: each court is a still picture, which waits for a key.

use crate::app::control::{Control, OfferedControls};
use crate::app::destination::Destination;
use crate::app::event::Event;
use crate::app::input::{Button, Key};
use crate::app::pace::{Ahead, Pace};
use crate::app::shell::{Screen, Shell};
use crate::app::widgets::{Loading, key_bar};
use crate::art::sound::Sound;
use crate::jobs;
use crate::raster::Canvas;
use crate::stone::places::Region;
use crate::text::campaign;
use crate::view::{Avenue, Court, Inscription};

const ONWARD: Control = Control::Fixed(Key::Enter, campaign::ONWARD_KEY);
const ON_THE_WAY: &[Control] = &[ONWARD, Control::Fixed(Key::Escape, campaign::SKIP_KEY)];
const ARRIVED: &[Control] = &[ONWARD, Control::Fixed(Key::Escape, campaign::TITLE_KEY)];
const AT_THE_END: &[Control] = &[Control::Fixed(Key::Enter, campaign::TITLE_KEY)];

/// What a procession shows.
pub(super) struct Programme {
    pub(super) stops: Vec<(Court, Inscription)>,
    /// In pixels a tick.
    pub(super) speed: i32,
    pub(super) motif: Sound,
    /// Where it leads, if not to the title.
    pub(super) onward: Option<Destination>,
}

pub(crate) struct Procession {
    programme: Programme,
    avenue: Avenue,
    /// How far along the avenue the hero is.
    x: i32,
    ticks: u32,
}

impl Procession {
    /// Builds the scene in the background, and shows it in place of all else.
    pub(super) fn open(programme: Programme, shell: &mut Shell) {
        let courts: Vec<Court> = programme.stops.iter().map(|(court, _)| court.clone()).collect();
        Loading::wait(jobs::prepare(move || Avenue::new(&courts)), shell, |avenue, shell| {
            shell.play(programme.motif);
            shell.home();
            shell.push(Procession { x: avenue.ends()[0], avenue, programme, ticks: 0 });
        });
    }

    fn court(&self) -> usize {
        self.avenue.court_at(self.x)
    }

    pub(crate) fn inscription(&self) -> &Inscription {
        &self.programme.stops[self.court()].1
    }

    fn is_in_last_court(&self) -> bool {
        self.court() + 1 == self.programme.stops.len()
    }

    fn controls(&self) -> &'static [Control] {
        match (self.is_in_last_court(), &self.programme.onward) {
            (false, _) => ON_THE_WAY,
            (true, Some(_)) => ARRIVED,
            (true, None) => AT_THE_END,
        }
    }

    /// The hero's place after so many 256ths of a tick.
    fn x_after(&self, time: i32) -> i32 {
        (self.x + self.programme.speed * time / 256).min(self.avenue.ends()[1])
    }
}

impl Screen for Procession {
    fn offer(&self, offer: &mut OfferedControls, _: &Shell) {
        offer.main(self.controls());
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        let event = key_bar::translate(event, self.controls(), shell);
        let goes_on = event.is_key(Key::Enter)
            || event.is_key(Key::Space)
            || event == Event::Down(Button::Left);
        if !goes_on && !event.is_key(Key::Escape) && event != Event::Down(Button::Right) {
            return;
        }
        shell.play(Sound::MenuPick);
        match (self.is_in_last_court(), goes_on, &self.programme.onward) {
            (false, true, _) => self.x = Avenue::entrance(self.court() + 1),
            (false, false, _) => self.x = Avenue::entrance(self.programme.stops.len() - 1),
            (true, true, Some(onward)) => shell.go(onward.clone()),
            (true, ..) => shell.home(),
        }
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.ticks = self.ticks.wrapping_add(1);
        if !shell.settings().reduced_motion {
            self.x = self.x_after(256);
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead) {
        if shell.settings().reduced_motion {
            self.avenue.draw_still(canvas, self.court());
        } else {
            self.avenue.draw_walk(canvas, self.x_after(ahead.into()), self.ticks);
        }
        self.inscription().draw(canvas);
        key_bar::draw(canvas, self.controls(), shell);
    }

    /// The courts pass too quickly for each to have its own music.
    fn region(&self) -> Option<Region> {
        self.programme.stops.last().map(|(court, _)| court.emblem.region)
    }

    fn pace(&self, shell: &Shell) -> Pace {
        match shell.settings().reduced_motion {
            true => Pace::Rest,
            false if self.x < self.avenue.ends()[1] => Pace::Full,
            false => Pace::Flicker,
        }
    }
}
