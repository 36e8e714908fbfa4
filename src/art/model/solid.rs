//! The solids that models are made of, seen from the front and a little above, and lit from the
//! upper left.

/// `x` to the right and `y` downwards, in a model's own units.
pub(super) type Point = [f32; 2];

/// How flat a level circle looks: its height over its width.
const TILT: f32 = 0.35;

#[derive(Clone, Debug)]
pub(super) enum Solid {
    Ball {
        centre: Point,
        radii: Point,
    },
    /// A flat ellipse.
    Disc {
        centre: Point,
        radii: Point,
    },
    /// Turned on a lathe about the upright line at `axis`. The profile is heights with their
    /// radii, from the top down.
    Turned {
        axis: f32,
        profile: Vec<Point>,
    },
    /// A block, of which the first `depth` rows are its top and the rest its front.
    Block {
        corner: Point,
        size: Point,
        depth: f32,
    },
    /// A flat polygon.
    Facet(Vec<Point>),
    /// A round bar along a path.
    Rod {
        radius: f32,
        path: Vec<Point>,
    },
}

impl Solid {
    /// The top left and bottom right corners of a rectangle that holds it.
    pub(super) fn bounds(&self) -> [Point; 2] {
        let around =
            |[x, y]: Point, [across, down]: Point| [[x - across, y - down], [x + across, y + down]];
        let corners: Vec<Point> = match self {
            Solid::Ball { centre, radii } | Solid::Disc { centre, radii } => {
                around(*centre, *radii).into()
            }
            Solid::Turned { axis, profile } => profile
                .iter()
                .flat_map(|&[y, radius]| around([*axis, y], [radius, radius * TILT]))
                .collect(),
            Solid::Block { corner: [x, y], size, .. } => vec![[*x, *y], [x + size[0], y + size[1]]],
            Solid::Facet(corners) => corners.clone(),
            Solid::Rod { radius, path } => {
                path.iter().flat_map(|&point| around(point, [*radius; 2])).collect()
            }
        };
        [f32::min, f32::max].map(|extreme| {
            [0, 1].map(|axis| corners.iter().map(|at| at[axis]).reduce(extreme).unwrap_or(0.0))
        })
    }

    /// Left for right, in a square of `side`.
    pub(super) fn mirrored(mut self, side: f32) -> Solid {
        match &mut self {
            Solid::Ball { centre: [x, _], .. }
            | Solid::Disc { centre: [x, _], .. }
            | Solid::Turned { axis: x, .. } => *x = side - *x,
            Solid::Block { corner: [x, _], size, .. } => *x = side - *x - size[0],
            Solid::Facet(points) | Solid::Rod { path: points, .. } => {
                points.iter_mut().for_each(|[x, _]| *x = side - *x);
            }
        }
        self
    }

    /// How bright it is at a point, from about -1 to 1, or `None` if it is not there. `pixel` is
    /// the size of a pixel.
    pub(super) fn light_at(&self, [x, y]: Point, pixel: f32) -> Option<f32> {
        let within = |centre: &Point, radii: &Point| {
            light_on_ball([(x - centre[0]) / radii[0], (y - centre[1]) / radii[1]])
        };
        match self {
            Solid::Ball { centre, radii } => within(centre, radii),
            Solid::Disc { centre, radii } => within(centre, radii).map(|_| 0.0),
            Solid::Turned { axis, profile } => light_on_turned([x - axis, y], profile, pixel),
            Solid::Block { corner, size, depth } => {
                let (across, down) = (x - corner[0], y - corner[1]);
                let is_inside = (0.0..size[0]).contains(&across) && (0.0..size[1]).contains(&down);
                is_inside.then(|| if down < *depth { 0.6 } else { -0.5 * across / size[0] })
            }
            Solid::Facet(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let crossed = edges.filter(|(a, b)| {
                    (a[1] > y) != (b[1] > y)
                        && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
                });
                (crossed.count() % 2 == 1).then_some(0.0)
            }
            Solid::Rod { radius, path } => {
                // A handle or a stem must not break up in a small picture; a fine line may.
                let radius = if *radius < 1.0 { *radius } else { radius.max(pixel * 0.55) };
                let offsets = path.windows(2).map(|ends| offset_from([x, y], ends[0], ends[1]));
                let nearest = offsets.min_by(|a, b| square(*a).total_cmp(&square(*b)))?;
                light_on_ball(nearest.map(|length| length / radius))
            }
        }
    }
}

fn square([x, y]: Point) -> f32 {
    x * x + y * y
}

/// The light on a ball of radius 1 at this offset from its middle.
fn light_on_ball([x, y]: Point) -> Option<f32> {
    let height = 1.0 - square([x, y]);
    (height >= 0.0).then(|| -0.7 * x - 0.65 * y + 0.9 * height.sqrt() - 0.55)
}

/// The solid is a stack of level circles, of which the highest that covers the point is seen.
fn light_on_turned([x, y]: Point, profile: &[Point], pixel: f32) -> Option<f32> {
    let covers = |height: f32, radius: f32| square([x, (y - height) / TILT]) <= radius * radius;
    if profile.first().is_some_and(|&[height, radius]| covers(height, radius)) {
        return Some(0.6);
    }
    profile.windows(2).find_map(|ends| {
        let [[top, upper], [bottom, lower]] = [ends[0], ends[1]];
        let reach = upper.max(lower);
        if x.abs() > reach || y < top - reach * TILT || y > bottom + reach * TILT {
            return None;
        }
        let circles = ((bottom - top).max((lower - upper).abs()) * 2.0 / pixel).ceil().max(1.0);
        let along = (1..=circles as u32).map(|circle| circle as f32 / circles);
        let (_, radius) = along
            .map(|along| (top + (bottom - top) * along, upper + (lower - upper) * along))
            .find(|&(height, radius)| covers(height, radius))?;
        let upward = (lower - upper) / square([lower - upper, bottom - top]).sqrt();
        let across = x / radius * (1.0 - upward * upward * 0.6);
        Some(light_on_ball([across.clamp(-1.0, 1.0), 0.0])? + 0.6 * upward)
    })
}

/// From the nearest point of the line between `start` and `end`, to `point`.
fn offset_from(point: Point, start: Point, end: Point) -> Point {
    let [line, offset] = [end, point].map(|to| [to[0] - start[0], to[1] - start[1]]);
    let along = (offset[0] * line[0] + offset[1] * line[1]) / square(line).max(f32::EPSILON);
    [0, 1].map(|axis| offset[axis] - line[axis] * along.clamp(0.0, 1.0))
}
