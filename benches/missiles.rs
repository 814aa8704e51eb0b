//! How reading and the four methods grow with the number of heights.

mod common;

use std::time::Instant;

use common::growth::tenfold;
use common::{Target, peak_bytes, report};
use paizhuo::core::missiles::race::{Course, fitted_exponent};
use paizhuo::core::missiles::{self, Height, Heights, Method, Proof, Recipe, Shape};

fn heights(shape: Shape, count: u32) -> Vec<Height> {
    Recipe { shape, count, seed: 1 }.heights()
}

fn text(shape: Shape, count: u32) -> String {
    Heights::whole(heights(shape, count)).line()
}

fn read(text: &str) -> Heights {
    missiles::read(text, None, usize::MAX).expect("generated heights are well formed").0
}

fn main() {
    tenfold("Reading random heights", |count| text(Shape::Random, count), |text| read(text));
    for shape in [Shape::Random, Method::WORST_INPUT] {
        let name = format!("Binary search, {shape:?}");
        tenfold(&name, |count| heights(shape, count), |heights| Method::BinarySearch.solve(heights));
    }

    let (start, mut laps) = (Instant::now(), Vec::new());
    Course::Generated(Method::WORST_INPUT).run(
        3000.0,
        || start.elapsed().as_secs_f64() * 1e3,
        |lap| laps.push(lap),
    );
    for method in Method::ALL {
        let fitted = fitted_exponent(&laps, method).expect("every method runs three laps");
        let theory = f64::from(method.exponent());
        report(&format!("Fitted exponent, {method:?}"), fitted, "", Target::None);
        report(&format!("  distance from {theory}"), (fitted - theory).abs(), "", Target::AtMost(0.3));
    }

    let peaks = [Shape::Random, Shape::Rising, Shape::Falling].map(|shape| {
        let text = text(shape, 1_000_000);
        text.len() + peak_bytes(|| Proof::new(&read(&text).values)).1
    });
    let megabytes = peaks.into_iter().fold(0, usize::max) as f64 / 1e6;
    report("1,000,000 heights: text, numbers and proof", megabytes, "MB", Target::AtMost(64.0));
}
