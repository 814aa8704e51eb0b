//! Buttons that turn the pages of a long list.

use yew::prelude::*;

use super::grouped;
use super::text::Text;
use crate::ui::kit::widgets::{Icon, icon_button};

/// Nothing if all `total` items fit one page. Pages count from 0.
pub fn pager(page: usize, per_page: usize, total: usize, onturn: Callback<usize>, text: Text) -> Html {
    if total <= per_page {
        return Html::default();
    }
    let last = (total - 1) / per_page;
    let turn =
        |icon, label, to: usize| icon_button(icon, label, (to != page).then(|| onturn.reform(move |_| to)));
    let [from, to, total] = [page * per_page + 1, total.min((page + 1) * per_page), total].map(grouped);
    let shown = if from == to { from } else { format!("{from}–{to}") };
    html! {
        <div class="lab-pager">
            { turn(Icon::ToStart, text.first_page(), 0) }
            { turn(Icon::Back, text.previous_page(), page.saturating_sub(1)) }
            <span aria-live="polite">{ format!("{shown} / {total}") }</span>
            { turn(Icon::Forward, text.next_page(), last.min(page + 1)) }
            { turn(Icon::ToEnd, text.last_page(), last) }
        </div>
    }
}
