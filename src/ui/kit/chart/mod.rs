//! Small charts that fill their box at any size.
//!
//! Marks are SVG paths in a square that is stretched to fit, with strokes that keep their width; words are
//! HTML placed by percentages. So nothing is measured, and text never distorts.

mod axis;

use std::fmt::Write;

use yew::prelude::*;

pub use self::axis::{Axis, short_number};

/// The side of the square that marks are drawn in.
const SIDE: f64 = 10_000.0;
/// Marks are clipped anyway; this keeps far-off coordinates within what browsers can draw.
const REACH: f64 = 20.0 * SIDE;

pub type Point = (f64, f64);

/// A colour with a dash pattern of its own, so that lines differ by more than colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Jade,
    Vermilion,
    Indigo,
    Gold,
    Grey,
}

impl Ink {
    pub const ALL: [Self; 5] = [Self::Jade, Self::Vermilion, Self::Indigo, Self::Gold, Self::Grey];

    /// Sets `--series` and `--dash` on an element and its children.
    pub fn class(self) -> &'static str {
        match self {
            Self::Jade => "chart-jade",
            Self::Vermilion => "chart-vermilion",
            Self::Indigo => "chart-indigo",
            Self::Gold => "chart-gold",
            Self::Grey => "chart-grey",
        }
    }

    /// A sample of the line, for a legend.
    pub fn key(self) -> Html {
        html! { <svg class="chart-key" viewBox="0 0 28 8" aria-hidden="true">{ self.path("chart-line", "M2 4h24".into()) }</svg> }
    }

    fn path(self, kind: &'static str, d: String) -> Html {
        html! { <path class={classes!(kind, self.class())} {d} /> }
    }
}

/// Two axes, and the marks that can be drawn against them.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub x: Axis,
    pub y: Axis,
}

impl Chart {
    /// A line through the points, broken wherever one is not finite.
    pub fn line(&self, ink: Ink, points: &[Point]) -> Html {
        ink.path("chart-line", self.trace(points))
    }

    /// The region between a line and the height `base`.
    pub fn area(&self, ink: Ink, points: &[Point], base: f64) -> Html {
        let (Some(first), Some(last)) = (points.first(), points.last()) else { return Html::default() };
        ink.path("chart-area", self.trace(&[points, &[(last.0, base), (first.0, base)]].concat()))
    }

    /// Round dots, `--dot` wide.
    pub fn dots(&self, ink: Ink, points: &[Point]) -> Html {
        let dots = points.iter().map(|&point| self.trace(&[point]) + "h0");
        ink.path("chart-dots", dots.collect())
    }

    /// Bars from zero, each centred on its point and `width` wide in units of the x axis.
    pub fn bars(&self, ink: Ink, points: &[Point], width: f64) -> Html {
        let bars = points.iter().map(|&(x, y)| {
            let (left, right) = (x - width / 2.0, x + width / 2.0);
            self.trace(&[(left, 0.0), (left, y), (right, y), (right, 0.0)])
        });
        ink.path("chart-bars", bars.collect())
    }

    /// The style that puts an absolutely positioned element at a point.
    pub fn position(&self, (x, y): Point) -> String {
        format!("left:{:.2}%;bottom:{:.2}%", 100.0 * self.x.fraction(x), 100.0 * self.y.fraction(y))
    }

    /// The whole chart. `description` stands for the marks to a screen reader; `overlay` is HTML laid over
    /// them, placed with [`Self::position`]. Its height is `--chart-height`.
    pub fn view(&self, description: AttrValue, marks: Html, overlay: Html) -> Html {
        let across = self.y.ticks.iter().map(|&(y, _)| self.trace(&[(self.x.low, y), (self.x.high, y)]));
        let grid = Ink::Grey.path("chart-grid", across.collect());
        html! {
            <div class="chart">
                { self.y.view("chart-y", "bottom") }
                <div class="chart-plot">
                    <div role="img" aria-label={description}>{ stretched(html! { <>{ grid }{ marks }</> }) }</div>
                    { overlay }
                </div>
                { self.x.view("chart-x", "left") }
            </div>
        }
    }

    fn trace(&self, points: &[Point]) -> String {
        let (mut path, mut command) = (String::new(), 'M');
        for &(x, y) in points {
            if x.is_finite() && y.is_finite() {
                let [x, y] = [self.x.fraction(x), 1.0 - self.y.fraction(y)]
                    .map(|fraction| (SIDE * fraction).clamp(-REACH, REACH) as i32);
                let _ = write!(path, "{command}{x} {y}");
                command = 'L';
            } else {
                command = 'M';
            }
        }
        path
    }
}

/// Marks alone, without axes, filling the nearest positioned ancestor.
pub fn stretched(marks: Html) -> Html {
    html! {
        <svg class="chart-marks" viewBox="0 0 10000 10000" preserveAspectRatio="none" aria-hidden="true">{ marks }</svg>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_points_that_are_not_finite() {
        let chart = Chart { x: Axis::new(0.0, 4.0), y: Axis::new(0.0, 2.0) };
        let points = [(0.0, 0.0), (1.0, 1.0), (2.0, f64::NAN), (3.0, 2.0), (4.0, 1e300)];
        assert_eq!(chart.trace(&points), "M0 10000L2500 5000M7500 0L10000 -200000");
    }
}
