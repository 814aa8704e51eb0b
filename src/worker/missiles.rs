//! The jobs of the missiles page.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::lab::{i64s, u32s};
use super::{Context, Job};
use crate::core::lab::{MAX_GENERATED, Misread, Source};
use crate::core::missiles::race::{Course, Lap};
use crate::core::missiles::{Cause, Count, Format, Height, Heights, Layout, Proof, Shape};

super::jobs!(Labs: Solve, Reformat, Race);

pub const MAX_HEIGHTS: usize = MAX_GENERATED as usize;

/// Reads the heights, and proves both answers.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    pub source: Source<Shape>,
    pub count: Option<Count>,
    pub format: Format,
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
        Self { source, count: None, format: Format::Plain, case: 0 }
    }
}

impl Solve {
    /// The heights of each case.
    pub(super) fn read(&self) -> Result<(Vec<Heights>, Option<Layout>), Misread<Cause>> {
        match &self.source {
            Source::Text(text) => self.format.read(text, self.count, MAX_HEIGHTS),
            Source::Recipe(recipe) => Ok((vec![Heights::whole(recipe.heights())], None)),
        }
    }

    /// Another input in the same format.
    pub fn with(&self, source: Source<Shape>) -> Self {
        Self { format: self.format, ..source.into() }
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

/// The same heights in another format. A text that was refused or in doubt is read anew, and not rewritten.
#[derive(Serialize, Deserialize)]
pub struct Reformat(pub Rc<Solve>, pub Format);

impl Job for Reformat {
    type Progress = ();
    type Output = Solve;

    async fn run(self, _: &Context<Self>) -> Solve {
        let Self(input, format) = self;
        let as_typed = Solve { format, ..input.source.clone().into() };
        let Ok((cases, layout)) = input.read() else { return as_typed };
        let in_doubt = layout.is_some_and(|layout| {
            layout.could_be == Some(format) || layout.could_be_count && layout.count == Count::None
        });
        if as_typed.read().is_ok_and(|(read, _)| in_doubt || read == cases) {
            return as_typed;
        }
        let rewritten = as_typed.with(Source::Text(format.input(&cases).trim_end().into()));
        if rewritten.read().is_ok_and(|(read, _)| read == cases) { rewritten } else { as_typed }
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
