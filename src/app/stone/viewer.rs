//! What the player sees of a stone game: the camera's picture, or the full map.

use super::full_map::FullMap;
use super::glide::Glide;
use super::lens::{Lens, Shot};
use super::site::Site;
use super::surroundings::Surroundings;
use crate::app::pace::Ahead;
use crate::app::shell::Shell;
use crate::grid::{Pos, Rect};
use crate::raster::Canvas;
use crate::stone::Position;
use crate::view::{
    Camera, Compass, Effects, Marks, Ruin, Rune, badge, centre_of, is_narrow, pixels_of,
};

const MINIMAP: Rect = Rect::new(0, 0, 86, 50);
/// How dark all around a framed chamber becomes, in 256ths.
const SHADE_AROUND_CHAMBER: i32 = 96;

pub(super) struct Viewer {
    pub(super) lens: Lens,
    pub(super) map: Option<FullMap>,
    ticks: u32,
}

/// What there is to be seen.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub(super) position: &'a Position,
    pub(super) glide: &'a Glide,
    pub(super) around: &'a Surroundings,
}

impl Subject<'_> {
    /// The world pixel in the middle of the hero.
    pub(super) fn focus(self, ahead: Ahead) -> Pos {
        self.glide.pose(self.position.player(), ahead).centre()
    }

    /// Where the compass leads, and the rune that it bears.
    fn goal(self) -> Option<(Pos, Option<Rune>)> {
        let (decor, goal) = (&self.around.site.decor, self.around.next_goal(self.position)?);
        // Among districts the goal is the exit, and a rune would be taken for some nearer gate's.
        Some((
            goal,
            decor.district_map().is_none().then(|| decor.rune(goal, self.position.tile(goal))),
        ))
    }

    fn chamber_area(self, number: usize) -> Rect {
        self.around.site.chambers.all()[number].area()
    }
}

impl Viewer {
    pub(super) fn new(site: &Site, player: Pos) -> Viewer {
        Viewer {
            lens: Lens::new(site, centre_of(player), site.level.text.is_some()),
            map: None,
            ticks: 0,
        }
    }

    pub(super) fn camera(&self, subject: Subject, shell: &Shell, ahead: Ahead) -> Camera {
        self.lens.camera(subject.focus(ahead), shell)
    }

    /// Moves the camera, and gives the tiles in view. A hero who `is_rushing` is followed exactly,
    /// and one who `is_passing` through a chamber does not have it framed.
    pub(super) fn tick(
        &mut self,
        subject: Subject,
        is_rushing: bool,
        is_passing: bool,
        shell: &Shell,
    ) -> Rect {
        self.ticks = self.ticks.wrapping_add(1);
        if let Some(map) = &mut self.map {
            map.tick(shell);
        }
        let Surroundings { site, chambers, .. } = subject.around;
        let plan = chambers.current().map(|number| &site.chambers.all()[number]);
        let shot = plan.map(|plan| Shot { floor: plan.floor, with_doors: plan.with_doors });
        self.lens.frame(shot, chambers.current_unsolved().is_some() && !is_passing, shell);
        self.lens.follow(subject.focus(0), is_rushing || shell.settings().reduced_motion);
        self.camera(subject, shell, 0).tiles()
    }

    pub(super) fn is_moving(&self, subject: Subject, shell: &Shell) -> bool {
        !self.lens.is_settled(subject.focus(0))
            || subject.around.in_view() != self.camera(subject, shell, 0).tiles()
    }

    /// Where the minimap is, if the level needs one. It makes way for the hero and for the chamber
    /// that the hero is in, and hides if it cannot.
    pub(super) fn minimap(&self, subject: Subject, shell: &Shell) -> Option<Rect> {
        let camera = self.camera(subject, shell, 0);
        let area = camera.area;
        if self.lens.shows_all(shell) || area.width < 3 * MINIMAP.width {
            return None;
        }
        let hero = Rect::around(camera.to_canvas(centre_of(subject.position.player())), 80, 80);
        let chamber = subject
            .around
            .chambers
            .current()
            .map(|number| camera.rect_of(subject.chamber_area(number)));
        // Where stones roam the whole maze, the minimap is wanted more than the corner under it.
        let chamber = chamber.filter(|it| it.width < 2 * area.width && it.height < 2 * area.height);
        let corners = [area.right() - MINIMAP.width - 6, area.x + 6];
        let is_clear = |place: &Rect| {
            [hero].iter().chain(&chamber).all(|kept| kept.within(place.inset(-2, -2)).is_empty())
        };
        // On a narrow screen, words at the top reach into the corners.
        let top =
            area.y + if is_narrow(area) { subject.around.finds.covered_top(shell) } else { 0 };
        corners.map(|x| MINIMAP.moved(x, top + 6)).into_iter().find(is_clear)
    }

    /// The compass, in a picture of which `covered` rows at the bottom lie under words. In an
    /// unsolved chamber it never leads away.
    pub(super) fn compass(
        &self,
        subject: Subject,
        camera: Camera,
        covered: i32,
        shell: &Shell,
    ) -> Option<(Compass, Option<Rune>)> {
        let (goal, rune) = subject.goal().filter(|_| !self.lens.shows_all(shell))?;
        let unsolved = subject.around.chambers.current_unsolved();
        if unsolved.is_some_and(|number| !subject.chamber_area(number).contains(goal)) {
            return None;
        }
        let top = subject.around.finds.covered_top(shell);
        let open = Rect {
            y: camera.area.y + top,
            height: camera.area.height - top - covered,
            ..camera.area
        };
        let compass = Compass::towards(camera.to_canvas(centre_of(goal)), open)?;
        Some((self.minimap(subject, shell).map_or(compass, |minimap| compass.below(minimap)), rune))
    }

    pub(super) fn draw_map(map: &FullMap, subject: Subject, canvas: &mut Canvas, shell: &Shell) {
        let Subject { position, around, .. } = subject;
        map.draw(canvas, &around.site, position, &around.explored, shell);
        let Some((goal, rune)) = subject.goal() else { return };
        let frame = map.frame(shell);
        let (canvas, target) = (&mut canvas.clipped(frame.area), frame.rect_of(goal).centre());
        let hero = Rect::around(frame.rect_of(position.player()).centre(), 1, 1);
        match Compass::towards(target, frame.area) {
            Some(compass) => compass.beside(hero).draw(canvas, rune),
            None => badge(canvas, target, rune),
        }
    }

    /// Draws the camera's picture, of which `covered` rows at the bottom will lie under words.
    pub(super) fn draw(
        &self,
        subject: Subject,
        marks: Marks,
        covered: i32,
        canvas: &mut Canvas,
        shell: &Shell,
        ahead: Ahead,
    ) {
        let Subject { position, glide, around } = subject;
        let (decor, explored) = (&around.site.decor, &around.explored);
        let camera = self.camera(subject, shell, ahead);
        let hero = glide.pose(position.player(), ahead);
        let sliding = glide.sliding(position.player(), ahead);
        let effects = if shell.settings().reduced_motion { Effects::NONE } else { &around.effects };
        let ruin = Ruin { position, decor, explored, effects, hero, sliding, marks };
        ruin.render(
            canvas,
            camera,
            shell.flicker(self.ticks),
            shell.settings().light_all,
            |stage| {
                if let Some((shot, ease)) = self.lens.framed() {
                    let shade = ease.between(0, SHADE_AROUND_CHAMBER) as u32;
                    stage.shade_around(pixels_of(shot.with_doors), shade);
                }
            },
        );
        if let Some((compass, rune)) = self.compass(subject, camera, covered, shell) {
            compass.draw(canvas, rune);
        }
        if let Some(area) = self.minimap(subject, shell) {
            around.site.map(position, explored).draw_mini(canvas, area);
        }
        if let Some(inset) = &around.door_inset {
            inset.draw(canvas, &ruin, camera, shell);
        }
    }
}
