//! The jobs of the missiles page.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::lab::{archive, i64s, u32s};
use super::{Context, Job};
use crate::core::lab::{MAX_GENERATED, Misread, Source};
use crate::core::missiles::race::{Course, Lap};
use crate::core::missiles::{self, Cause, Count, Height, Heights, Layout, Method, Proof, Shape};

super::jobs!(Labs: Solve, Race, TestFiles);

pub const MAX_HEIGHTS: usize = MAX_GENERATED as usize;

/// Reads the heights, and proves both answers.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    pub source: Source<Shape>,
    pub count: Option<Count>,
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    #[serde(with = "PostedHeights")]
    pub heights: Heights,
    #[serde(with = "PostedProof")]
    pub proof: Proof,
    /// How a text was read.
    pub layout: Option<Layout>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Heights")]
struct PostedHeights {
    #[serde(with = "i64s")]
    values: Vec<Height>,
    places: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Proof")]
struct PostedProof {
    #[serde(with = "u32s")]
    interception: Vec<u32>,
    #[serde(with = "u32s")]
    systems: Vec<u32>,
    #[serde(with = "u32s")]
    rising: Vec<u32>,
}

impl From<Source<Shape>> for Solve {
    fn from(source: Source<Shape>) -> Self {
        Self { source, count: None }
    }
}

impl Solve {
    fn read(&self) -> Result<(Heights, Option<Layout>), Misread<Cause>> {
        match &self.source {
            Source::Text(text) => {
                missiles::read(text, self.count, MAX_HEIGHTS).map(|(heights, layout)| (heights, Some(layout)))
            }
            Source::Recipe(recipe) => Ok((Heights::whole(recipe.heights()), None)),
        }
    }
}

impl Job for Solve {
    type Progress = ();
    type Output = Result<Rc<Solution>, Misread<Cause>>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let (heights, layout) = self.read()?;
        Ok(Rc::new(Solution { proof: Proof::new(&heights.values), heights, layout }))
    }
}

/// Times the methods on generated heights of a shape, or else on the user's own.
#[derive(Serialize, Deserialize)]
pub struct Race {
    pub shape: Option<Shape>,
    #[serde(with = "i64s")]
    pub own: Vec<Height>,
    /// The time that each method may spend in all.
    pub budget_ms: f64,
}

impl Race {
    pub fn course(&self) -> Course<'_> {
        self.shape.map_or(Course::Own(&self.own), Course::Generated)
    }
}

impl Job for Race {
    /// Every lap so far.
    type Progress = Vec<Lap>;
    type Output = ();

    async fn run(self, context: &Context<Self>) {
        let mut laps = Vec::new();
        self.course().run(
            self.budget_ms,
            || context.now(),
            |lap| {
                laps.push(lap);
                context.report(&laps);
            },
        );
    }
}

/// An archive of inputs and their answers: the one given, or else the samples.
#[derive(Serialize, Deserialize)]
pub struct TestFiles {
    pub own: Option<Rc<Solve>>,
    /// Whether each input starts with its count, which judges differ on.
    pub count: Count,
}

impl Job for TestFiles {
    type Progress = ();
    type Output = ByteBuf;

    async fn run(self, _: &Context<Self>) -> ByteBuf {
        let cases = match self.own {
            Some(own) => vec![("missiles".to_owned(), Solve::clone(&own))],
            None => missiles::samples().into_iter().map(|(name, source)| (name, source.into())).collect(),
        };
        let read = cases.into_iter().filter_map(|(name, case)| Some((name, case.read().ok()?.0)));
        archive(read.flat_map(|(name, heights)| {
            let input = heights.text(self.count) + "\n";
            let output = Method::BinarySearch.solve(&heights.values).to_string();
            [(format!("{name}.in"), input), (format!("{name}.out"), output)]
        }))
    }
}
