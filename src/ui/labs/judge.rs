//! The check that the Dou Dizhu judge's page borrows from the labs.

use yew::prelude::*;

use super::frame::FoldedCheck;
use crate::core::doudizhu::Counts;
use crate::core::doudizhu::judge::Format;
use crate::worker::check::Problem;

pub fn check(plays: Option<[Counts; 2]>) -> Html {
    html! { <FoldedCheck<Format> format={Format::Plain} problem={move |format| Problem::Judge(format, plays)} /> }
}
