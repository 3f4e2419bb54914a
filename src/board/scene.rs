//! A picture as plain data. The canvas, the PNG and the SVG are painters of it.

use super::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill {
        rect: Rect,
        radius: f32,
        colour: Colour,
    },
    /// `dash` is the length of a dash, or 0 for a solid line.
    Outline {
        rect: Rect,
        radius: f32,
        colour: Colour,
        line: f32,
        dash: f32,
    },
    Line {
        points: Vec<Point>,
        colour: Colour,
        line: f32,
    },
    /// Centred on `at`, whose `y` is the baseline.
    Text {
        text: String,
        at: Point,
        size: f32,
        bold: bool,
        colour: Colour,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

/// An upper estimate of a letter's width against its size: fonts are the painter's business.
const LETTER_WIDTH: f32 = 0.62;

pub(super) fn text_width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * size * LETTER_WIDTH
}

impl Point {
    pub fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    /// The distance along the axes, which is all that a threshold or a lift-cross-drop path needs.
    pub(super) fn steps_to(self, other: Point) -> f32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect { x, y, width, height }
    }

    pub(super) fn around(centre: Point, width: f32, height: f32) -> Rect {
        Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub(super) fn grown(self, by: f32) -> Rect {
        Rect::new(self.x - by, self.y - by, self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub fn joined(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Rect::new(x, y, right - x, bottom - y)
    }

    pub fn meets(self, other: Rect) -> bool {
        let both = self.joined(other);
        both.width < self.width + other.width && both.height < self.height + other.height
    }
}

impl Shape {
    /// A box that holds all of the shape's ink.
    pub fn bounds(&self) -> Rect {
        match self {
            Shape::Fill { rect, .. } => rect.grown(1.0),
            Shape::Outline { rect, line, .. } => rect.grown(line + 1.0),
            Shape::Line { points, line, .. } => points
                .iter()
                .map(|&point| Rect::around(point, 2.0, 2.0).grown(*line))
                .reduce(Rect::joined)
                .unwrap_or_default(),
            Shape::Text { text, at, size, .. } => Rect::around(*at, 2.0 * text_width(text, *size), 2.4 * size),
        }
    }
}

impl Scene {
    /// The parts that differ from an earlier scene, so that a painter can leave the rest alone. One box around them
    /// all would take in every disk between a move's two ends.
    pub fn changed_since(&self, earlier: &Scene) -> Vec<Rect> {
        if (self.width, self.height) != (earlier.width, earlier.height) {
            return vec![Rect::new(0.0, 0.0, self.width, self.height)];
        }
        let (mut new, mut old) = (&self.shapes[..], &earlier.shapes[..]);
        let mut changed: Vec<Rect> = Vec::new();
        // Shapes keep their order, so looking a few ahead finds one that was added or taken away.
        let is_near = |these: &[Shape], those: &[Shape]| those.iter().take(8).any(|other| Some(other) == these.first());
        loop {
            let differs = match (new, old) {
                ([], []) => return changed,
                ([first, new_rest @ ..], [other, old_rest @ ..]) if first == other => {
                    (new, old) = (new_rest, old_rest);
                    continue;
                }
                // Through a long run of changes the two sides keep pace, or they would never meet again.
                (_, [gone, rest @ ..]) if !is_near(old, new) && (old.len() >= new.len() || is_near(new, old)) => {
                    old = rest;
                    gone
                }
                ([added, rest @ ..], _) => {
                    new = rest;
                    added
                }
                ([], _) => return changed,
            };
            let area = differs.bounds();
            match changed.iter_mut().find(|known| known.meets(area)) {
                Some(known) => *known = known.joined(area),
                None => changed.push(area),
            }
        }
    }

    pub(super) fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Fill { rect, radius: fitted(radius, rect), colour });
    }

    pub(super) fn outline(&mut self, rect: Rect, radius: f32, colour: Colour, line: f32, dash: f32) {
        self.shapes.push(Shape::Outline { rect, radius: fitted(radius, rect), colour, line, dash });
    }

    /// Text centred on a point.
    pub(super) fn text(&mut self, text: String, centre: Point, size: f32, bold: bool, colour: Colour) {
        let at = Point::new(centre.x, centre.y + size * 0.36);
        self.shapes.push(Shape::Text { text, at, size, bold, colour });
    }

    /// A line through the points, with a head on the last.
    pub(super) fn arrow(&mut self, points: Vec<Point>, colour: Colour, line: f32) {
        if let [.., before, tip] = points[..] {
            let (across, down) = (before.x - tip.x, before.y - tip.y);
            let scale = 2.6 * line / (across * across + down * down).sqrt().max(0.01);
            let (x, y) = (across * scale, down * scale);
            let head = vec![Point::new(tip.x + x - y, tip.y + y + x), tip, Point::new(tip.x + x + y, tip.y + y - x)];
            self.shapes.push(Shape::Line { points: head, colour, line });
        }
        self.shapes.push(Shape::Line { points, colour, line });
    }
}

/// A canvas throws on a negative radius.
fn fitted(radius: f32, rect: Rect) -> f32 {
    radius.min(rect.width / 2.0).min(rect.height / 2.0).max(0.0)
}
