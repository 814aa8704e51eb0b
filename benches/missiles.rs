//! How reading and the four methods grow with the number of heights, and the console program beside C++.

mod common;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use common::cpu::{Usage, usage};
use common::growth::tenfold;
use common::{Target, peak_bytes, report};
use paizhuo::core::missiles::race::{Course, fitted_exponent};
use paizhuo::core::missiles::{self, Height, Heights, Method, Proof, Recipe, Shape};
use paizhuo::core::random::{below, seeded};

fn heights(shape: Shape, count: u32) -> Vec<Height> {
    Recipe { shape, count, seed: 1 }.heights()
}

fn text(shape: Shape, count: u32) -> String {
    Heights::whole(heights(shape, count)).line()
}

fn read(text: &str) -> Heights {
    missiles::read(text, missiles::Stated::default(), usize::MAX)
        .expect("generated heights are well formed")
        .0
}

/// One run of a program on the file `input`, which reaches it through a pipe.
fn piped(program: &[&str], input: &str) -> Usage {
    let mut command = Command::new(program[0]);
    command.args(&program[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().expect("the program starts");
    let mut file = File::open(input).expect("it was just written");
    std::io::copy(&mut file, &mut child.stdin.take().expect("it is piped")).expect("the program reads");
    usage(child)
}

/// Comes first and holds no heights, since a child's peak memory starts from this process's.
fn against_cpp() {
    const HEIGHTS: usize = 3_000_000;
    const ROUNDS: usize = 5;
    let [cpp, input] =
        ["missiles", "heights.txt"].map(|name| format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")));
    let flags = ["-O2", "-Wall", "-Wextra", "-Werror", "benches/peers/missiles.cpp", "-o", &cpp];
    assert!(Command::new("c++").args(flags).status().expect("`./dev bench` installs a compiler").success());
    for (name, is_random) in [("random", true), ("rising", false)] {
        let (mut file, mut rng) = (BufWriter::new(File::create(&input).expect("a new file")), seeded(1));
        for index in 0..HEIGHTS {
            write!(file, "{} ", if is_random { below(&mut rng, 10 * HEIGHTS) } else { 10 * index })
                .expect("room");
        }
        file.flush().expect("room");
        let programs = [&[env!("CARGO_BIN_EXE_paizhuo"), "missiles"][..], &[cpp.as_str()]];
        let runs = [(); ROUNDS].map(|()| programs.map(|program| piped(program, &input)));
        assert!(runs.iter().all(|[ours, theirs]| ours.output == theirs.output), "C++ gives other answers");
        let seconds =
            [0, 1].map(|side| runs.iter().map(|run| run[side].seconds).fold(f64::INFINITY, f64::min));
        let memory = [0, 1].map(|side| runs.iter().map(|run| run[side].megabytes).fold(0.0, f64::max));
        report(
            &format!("paizhuo missiles, 3,000,000 {name} heights, CPU time"),
            seconds[0] * 1e3,
            "ms",
            Target::None,
        );
        report("  C++ at -O2", seconds[1] * 1e3, "ms", Target::None);
        report("  speed against it", seconds[1] / seconds[0], "times", Target::AtLeast(2.0));
        report("  peak memory", memory[0], "MB", Target::AtMost(16.0));
        report("  C++'s", memory[1], "MB", Target::None);
    }
}

fn main() {
    against_cpp();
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
