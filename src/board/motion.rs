//! Motion is a function of two places and the time. The game never waits for it.

use super::Point;
use super::layout::Layout;
use crate::puzzle::Disk;

/// A disk on its way from where it was last seen to wherever it now belongs.
#[derive(Clone, Copy)]
pub(super) struct Flight {
    pub disk: Disk,
    pub from: Point,
    pub span: Span,
}

/// A stretch of time, in milliseconds.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub began: f64,
    pub lasts: f64,
}

impl Span {
    /// From 0 to 1, or `None` once it is over. The clock is put a frame ahead, so that the very first picture after
    /// an input already differs.
    pub fn progress(self, now: f64) -> Option<f32> {
        Some((((now - self.began).max(0.0) + 16.0) / self.lasts) as f32).filter(|&progress| progress < 1.0)
    }
}

impl Flight {
    /// The disk lifts, crosses and drops, so it never passes through a peg or another disk.
    pub fn place(&self, to: Point, layout: &Layout, now: f64) -> Point {
        let Some(time) = self.span.progress(now) else { return to };
        let (from, eased) = (self.from, time * (0.6 + time * (1.8 - 1.4 * time)));
        if (from.x - to.x).abs() < 0.5 {
            return Point::new(to.x, from.y + (to.y - from.y) * eased);
        }
        let (up, down) = (Point::new(from.x, from.y.min(layout.hover)), Point::new(to.x, to.y.min(layout.hover)));
        let (rise, cross, drop) = (from.y - up.y, up.steps_to(down), to.y - down.y);
        let gone = (rise + cross + drop) * eased;
        if gone < rise {
            Point::new(from.x, from.y - gone)
        } else if gone < rise + cross {
            let share = (gone - rise) / cross;
            let arc = (up.y.min(down.y) - layout.thickness * 0.5).min(cross * 0.1).max(0.0);
            let y = up.y + (down.y - up.y) * share - 4.0 * share * (1.0 - share) * arc;
            Point::new(up.x + (down.x - up.x) * share, y)
        } else {
            Point::new(to.x, down.y + gone - rise - cross)
        }
    }
}
