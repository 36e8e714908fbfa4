//! Shows where a draft's districts, landmarks and waymarks are, so that an author does not paint
//! over one unawares.

use super::board_view::Projection;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::{Canvas, LINE_HEIGHT};
use crate::stone::places::{Places, Wording};
use crate::text::Language;
use crate::view::palette::{BONE, INK, JADE, PLAIN};
use crate::view::stage::within;
use crate::view::{Camera, Stage, corner_of};

/// How many tiles outside the view a mark may begin and still reach into it.
const MARGIN: i32 = 16;

#[derive(Debug)]
enum PlaceMark {
    District(Wording),
    Landmark(Rect),
    Waymark(Dir),
}

/// In reading order, so that a frame looks only at the rows in view.
#[derive(Debug)]
pub(crate) struct PlaceMarks(Vec<(Pos, PlaceMark)>);

impl PlaceMarks {
    pub(crate) fn of(places: &Places) -> PlaceMarks {
        let districts = (places.districts.iter())
            .map(|district| (district.anchor, PlaceMark::District(district.name.clone())));
        let landmarks = (places.landmarks.iter())
            .map(|landmark| (landmark.area.corner(), PlaceMark::Landmark(landmark.area)));
        let waymarks =
            places.waymarks.iter().flatten().map(|&(pos, dir)| (pos, PlaceMark::Waymark(dir)));
        let mut marks: Vec<_> = districts.chain(landmarks).chain(waymarks).collect();
        marks.sort_by_key(|&(pos, _)| pos);
        PlaceMarks(marks)
    }

    /// The marks that lie on the floor, under the pieces.
    pub(super) fn draw_waymarks(&self, stage: &mut Stage) {
        for (pos, mark) in self.near(stage.tiles()) {
            if let &PlaceMark::Waymark(dir) = mark {
                stage.put(&stage.sprites.waymark[dir], corner_of(*pos));
            }
        }
    }

    /// A frame round each landmark's block, and each district's name at its anchor's corner. A name
    /// that would hide the `cursor` is left out.
    pub(super) fn draw_labels(
        &self,
        canvas: &mut Canvas,
        camera: Camera,
        cursor: Option<Pos>,
        language: Language,
    ) {
        let projection = Projection::Near(camera);
        for (pos, mark) in self.near(camera.tiles()) {
            match mark {
                PlaceMark::District(name) => {
                    let name = language.pick(&name.english, name.chinese.as_deref());
                    let pin = Rect::around(projection.rect_of(*pos).corner(), 4, 4);
                    let at = Pos::new(pin.right() + 2, pin.y - LINE_HEIGHT);
                    let label = Rect::at(at, PLAIN.width(name), LINE_HEIGHT);
                    canvas.fill(pin.inset(-1, -1), INK);
                    canvas.fill(pin, JADE);
                    if cursor
                        .is_none_or(|cursor| projection.rect_of(cursor).within(label).is_empty())
                    {
                        canvas.tint(label, INK, 110);
                        canvas.text_cropped(name, at, PLAIN);
                    }
                }
                &PlaceMark::Landmark(area) => {
                    canvas.tint(projection.rect_around(area), BONE, 40);
                    canvas.outline(projection.rect_around(area), JADE);
                }
                PlaceMark::Waymark(_) => {}
            }
        }
    }

    fn near(&self, tiles: Rect) -> impl Iterator<Item = &(Pos, PlaceMark)> {
        within(&self.0, tiles.inset(-MARGIN, -MARGIN), |&(pos, _)| pos)
    }
}
