//! The jobs of the missiles page.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Context, Job};
use crate::core::lab::{MAX_GENERATED, Misread, Source};
use crate::core::missiles::race::{Course, Lap};
use crate::core::missiles::{Cause, Format, Height, Heights, Layout, Proof, Shape, Stated};

super::jobs!(Labs: Solve, Rewrite, Race);

pub const MAX_HEIGHTS: usize = MAX_GENERATED as usize;

/// Reads the heights, and proves both answers.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    pub source: Source<Shape>,
    pub stated: Stated,
    /// Which case is shown, where the format has several.
    pub case: usize,
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    #[serde(with = "PostedHeights")]
    pub heights: Heights,
    #[serde(with = "PostedProof")]
    pub proof: Proof,
    /// How a text was read.
    pub layout: Option<Layout>,
    /// Which case this is, and how many there are.
    pub case: usize,
    pub cases: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Heights")]
struct PostedHeights {
    values: Vec<Height>,
    places: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Proof")]
struct PostedProof {
    interception: Vec<u32>,
    systems: Vec<u32>,
    rising: Vec<u32>,
}

impl From<Source<Shape>> for Solve {
    fn from(source: Source<Shape>) -> Self {
        Self { source, stated: Stated::default(), case: 0 }
    }
}

impl Solve {
    pub fn format(&self) -> Format {
        self.stated.format.unwrap_or_default()
    }

    /// The heights of each case.
    pub(super) fn read(&self) -> Result<(Vec<Heights>, Option<Layout>), Misread<Cause>> {
        match &self.source {
            Source::Text(text) => self.stated.read(text, MAX_HEIGHTS),
            Source::Recipe(recipe) => Ok((vec![Heights::whole(recipe.heights())], None)),
        }
    }

    /// The same input, to be read in `format`. The lab's own is what the page starts with, so it settles no doubt.
    pub fn in_format(&self, format: Format) -> Self {
        let format = (format != Format::default()).then_some(format);
        Self { stated: Stated { format, count: None }, ..self.source.clone().into() }
    }

    /// Another input in the same format.
    pub fn with(&self, source: Source<Shape>) -> Self {
        Self::from(source).in_format(self.format())
    }
}

impl Job for Solve {
    type Progress = ();
    type Output = Result<Rc<Solution>, Misread<Cause>>;

    async fn run(self, _: &Context<Self>) -> Self::Output {
        let (mut all, layout) = self.read()?;
        let (case, cases) = (self.case.min(all.len() - 1), all.len());
        let heights = all.swap_remove(case);
        Ok(Rc::new(Solution { proof: Proof::new(&heights.values), heights, layout, case, cases }))
    }
}

/// Writes a text that is good in another format anew, in the chosen one.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Rewrite(pub Rc<Solve>);

impl Job for Rewrite {
    type Progress = ();
    type Output = Option<Solve>;

    async fn run(self, _: &Context<Self>) -> Option<Solve> {
        let Self(input) = self;
        let others = [Format::Plain, Format::Hdu1257, Format::Poj1887];
        let (cases, _) = others.into_iter().find_map(|format| input.in_format(format).read().ok())?;
        let rewritten = input.with(Source::Text(input.format().input(&cases).trim_end().into()));
        rewritten.read().is_ok_and(|(read, _)| read == cases).then_some(rewritten)
    }
}

/// Times the methods on generated heights of a shape, or else on the user's own.
#[derive(Serialize, Deserialize)]
pub struct Race {
    pub shape: Option<Shape>,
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
