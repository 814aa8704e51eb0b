//! A key for each rank, for entering cards without their suits.

use yew::prelude::*;

use super::Text;
use crate::core::doudizhu::analysis::Pad;
use crate::core::doudizhu::{Counts, Rank};
use crate::ui::kit::widgets::{Icon, icon_button};

/// A key adds a card to those `tapped`, and the pad shows what follows from them. A key that can add no more takes its rank out.
pub fn rank_keys(
    pad: &Pad,
    tapped: Counts,
    onpick: &Callback<Counts>,
    onundo: Option<Callback<()>>,
    text: Text,
) -> Html {
    let filled = pad.filled(tapped).unwrap_or(tapped);
    let key = |rank: Rank| {
        let (count, fewer) = (filled.count(rank), tapped - Counts::of(rank, tapped.count(rank)));
        let next = tapped
            .with(rank)
            .ok()
            .filter(|&more| pad.filled(more).is_some())
            .or((fewer != tapped).then_some(fewer));
        let name = text.words().cards().rank(rank);
        html! {
            <button type="button" aria-label={name} disabled={next.is_none()} data-picked={(count > 0).then(|| count.to_string())}
                onclick={next.map(|next| onpick.reform(move |_| next))}>
                { text.0.pick(name, rank.symbol()) }
            </button>
        }
    };
    html! {
        <div class="rank-keys" role="group" aria-label={text.card_keys()}>
            { for Rank::all().map(key) }
            { icon_button(Icon::Undo, text.undo_key(), onundo.map(|onundo| onundo.reform(|_| ()))) }
        </div>
    }
}
