//! The judges' formats: how each lays out its cases, and which answers it asks for.

use serde::{Deserialize, Serialize};

use super::read::{read_counted_cases, read_ended_cases};
use super::{Answers, Cause, Count, Heights, Layout, Stated, read};
use crate::core::lab::{self, Misread};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    #[default]
    Plain,
    Counted,
    Ybt1260,
    Oj2945,
    Hdu1257,
    Poj1887,
}

impl lab::Format for Format {
    const NAMED: &[(Self, &str, &str)] = &[
        (Self::Plain, "plain", "洛谷 P1020"),
        (Self::Counted, "counted", "Course: a count first"),
        (Self::Ybt1260, "ybt1260", "一本通 1260"),
        (Self::Oj2945, "oj2945", "OpenJudge 2945"),
        (Self::Hdu1257, "hdu1257", "HDU 1257"),
        (Self::Poj1887, "poj1887", "POJ 1887, UVa 231"),
    ];
}

impl Stated {
    /// The heights of each case, and how a single list was understood.
    pub fn read(self, text: &str, limit: usize) -> Result<(Vec<Heights>, Option<Layout>), Misread<Cause>> {
        match self.format {
            Some(Format::Hdu1257) => Ok((read_counted_cases(text, limit)?, None)),
            Some(Format::Poj1887) => Ok((read_ended_cases(text, limit)?, None)),
            _ => read(text, self, limit).map(|(heights, layout)| (vec![heights], Some(layout))),
        }
    }
}

impl Format {
    pub fn has_cases(self) -> bool {
        matches!(self, Self::Hdu1257 | Self::Poj1887)
    }

    /// What the first number of a single list is, if the format says.
    pub fn count(self) -> Option<Count> {
        matches!(self, Self::Counted | Self::Oj2945).then_some(Count::First)
    }

    /// The cases as the judge would send them.
    pub fn input<'a>(self, cases: impl IntoIterator<Item = &'a Heights>) -> String {
        let case = |heights: &Heights| match self {
            Self::Plain | Self::Ybt1260 => heights.line() + "\n",
            Self::Counted | Self::Oj2945 => heights.text(Count::First) + "\n",
            Self::Hdu1257 => heights.text(Count::First).replace('\n', " ") + "\n",
            Self::Poj1887 => heights.line().replace(' ', "\n") + "\n-1\n",
        };
        cases.into_iter().map(case).collect::<String>() + if self == Self::Poj1887 { "-1\n" } else { "" }
    }

    /// What a right program prints for cases with these answers.
    pub fn output(self, cases: impl IntoIterator<Item = Answers>) -> String {
        let case = |(number, answers): (usize, Answers)| match self {
            Self::Plain | Self::Counted | Self::Ybt1260 => answers.to_string(),
            Self::Oj2945 => format!("{}\n", answers.most_stopped),
            Self::Hdu1257 => format!("{}\n", answers.fewest_systems),
            Self::Poj1887 => {
                let gap = if number == 1 { "" } else { "\n" };
                format!("{gap}Test #{number}:\n  maximum possible interceptions: {}\n", answers.most_stopped)
            }
        };
        (1..).zip(cases).map(case).collect()
    }
}
