//! The two readings of a doubtful text, each one tap.

use yew::prelude::*;

use super::{Button, Look};
use crate::core::doubt::Doubt;

pub fn doubt_choice<R: Copy + 'static>(
    Doubt(readings): Doubt<R>,
    label: impl Fn(R) -> String,
    onchoose: &Callback<R>,
) -> Html {
    html! {
        <div class="cluster field-readings">
            for reading in readings {
                <Button label={label(reading)} look={Look::Secondary} onclick={onchoose.reform(move |_| reading)} />
            }
        </div>
    }
}
