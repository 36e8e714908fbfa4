//! The end of a ruin: the camera pulls back to the whole of it, and the player's route is drawn.

use std::fmt::Write;
use std::sync::Arc;

use super::score;
use super::site::Site;
use super::surroundings::{StoneAttempt, Surroundings};
use crate::app::handover::Outbox;
use crate::app::session::ClosingPicture;
use crate::app::shell::Shell;
use crate::app::widgets::Loading;
use crate::deferred::Deferred;
use crate::grid::Rect;
use crate::jobs::{self, Job, Jobs};
use crate::raster::{Canvas, LINE_HEIGHT, write_png};
use crate::stone::{Explored, Position};
use crate::text::problems::Problem;
use crate::text::{Language, Name, map, menu};
use crate::view::hud::Elapsed;
use crate::view::{Camera, Ease, MapScale, Panorama, Route, Ruin, Stage, Zoom, centre_of, palette};

/// The ticks that each part takes: the camera rises over the ruin's own tiles, then over the map,
/// the route is drawn, and the map moves aside for the results.
const PARTS: [u32; 4] = [30, 70, 130, 20];
/// The picture dips to dark for so long each side of the change from tiles to map.
const DIP_TICKS: u32 = 10;
/// The folder for saved pictures, beside the saves.
const FOLDER: &str = "pictures";

#[derive(Debug)]
pub(super) struct RoutePicture {
    journey: Arc<Journey>,
    /// The camera at the moment of the win.
    camera: Camera,
    /// Traces the route while the camera rises.
    _tracing: Job<()>,
}

/// All that is drawn, in a form that a job can take along.
#[derive(Debug)]
struct Journey {
    site: Arc<Site>,
    position: Position,
    explored: Explored,
    route: Deferred<Route>,
    name: Name,
    totals: Name,
}

impl Journey {
    fn panorama(&self) -> Panorama<'_> {
        Panorama { map: self.site.map(&self.position, &self.explored), route: self.route.get() }
    }

    fn png(&self, language: Language) -> std::io::Result<Vec<u8>> {
        let code = self.site.code().map(|code| map::CODE.with(language, &[&code]).to_string());
        let words = [self.name.get(language), self.totals.get(language), &code.unwrap_or_default()];
        let (pixels, mut bytes) = (self.panorama().print(words), Vec::new());
        write_png(&mut bytes, pixels.size(), pixels.rows().map(<[u32]>::to_vec))?;
        Ok(bytes)
    }
}

impl RoutePicture {
    pub(super) fn new(
        around: &Surroundings,
        attempt: &StoneAttempt,
        camera: Camera,
        runner: &Jobs,
    ) -> RoutePicture {
        let (position, board) = (attempt.position(), attempt.position().board());
        let totals = Name::new(|language| {
            let mut totals = format!("{} {}", menu::STEPS.get(language), position.steps());
            for (label, share) in score::shares(around, position) {
                _ = write!(totals, "   {} {share}", label.get(language));
            }
            format!("{totals}   {}", Elapsed(attempt.tally.ms()))
        });
        let (size, start, history) =
            (board.size(), board.start(), attempt.timeline.history().clone());
        let route = Deferred::new(move || Route::new(size, start, history.line().into_iter()));
        let traced = route.clone();
        let _tracing = runner.start(jobs::prepare(move || _ = traced.get()));
        let journey = Journey {
            site: Arc::clone(&around.site),
            position: position.clone(),
            explored: around.explored.clone(),
            route,
            name: around.site.name(),
            totals,
        };
        RoutePicture { journey: Arc::new(journey), camera, _tracing }
    }

    fn draw_rising(&self, canvas: &mut Canvas, ease: Ease) {
        let Journey { site, position, explored, .. } = &*self.journey;
        let start = Camera::centred(canvas.area(), self.camera.zoom, self.camera.focus());
        let end = Camera::centred(canvas.area(), Zoom::HALF, centre_of(position.player()));
        let ruin = Ruin::still(position, &site.decor, explored);
        Stage::render(canvas, start.towards(end, ease), 0, |stage| ruin.draw(stage));
    }
}

impl ClosingPicture for RoutePicture {
    fn ticks(&self) -> u32 {
        PARTS.iter().sum()
    }

    fn draw(&self, canvas: &mut Canvas, beside_results: Rect, tick: u32, shell: &Shell) {
        let mut left = tick;
        let [rising, pulling_back, routing, making_way] = PARTS.map(|ticks| {
            let ease = Ease::after(left, ticks);
            left = left.saturating_sub(ticks);
            ease
        });
        let screen = canvas.area();
        if tick < PARTS[0] {
            self.draw_rising(canvas, rising);
        } else {
            let area = making_way.between_rects(screen, beside_results);
            let (area, caption) = area.split_top(area.height - LINE_HEIGHT - 2);
            let panorama = self.journey.panorama();
            let frame =
                panorama.pulling_back(area, MapScale::whole(Zoom::HALF.tile()), pulling_back);
            canvas.fill(screen, palette::INK);
            panorama.draw(canvas, frame, routing);
            let name = self.journey.name.get(shell.language());
            let indent = (caption.width - palette::QUIET.width(name)).max(0) / 2;
            canvas.text_within(
                name,
                caption.moved(indent, 0).corner(),
                caption.width,
                palette::QUIET,
            );
        }
        if let dark @ 1.. = DIP_TICKS.saturating_sub(tick.abs_diff(PARTS[0])) {
            canvas.tint(screen, palette::INK, 256 * dark / DIP_TICKS);
        }
    }

    fn save(&self, shell: &mut Shell) {
        let Some(outbox) = Outbox::new(FOLDER, shell) else { return };
        let (journey, language) = (Arc::clone(&self.journey), shell.language());
        let write = move || {
            let hash = || journey.site.level.board.hash().to_string();
            let id = journey.site.code().map_or_else(hash, |code| code.to_string());
            let png = journey.png(language).map_err(|error| error.kind().describe(language))?;
            outbox.put(&format!("ruin-{id}"), "png", png).map_err(|it| it.describe(language))
        };
        Loading::wait(jobs::prepare(write), shell, |written, shell| match written {
            Ok(file) => {
                let name = file.hand_over(shell);
                shell.toast(shell.say_with(map::PICTURE_SAVED, &[&name]));
            }
            Err(message) => shell.toast(message),
        });
    }
}
