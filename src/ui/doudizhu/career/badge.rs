//! A title's badge.

use yew::prelude::*;

use crate::core::doudizhu::career::Title;

/// Each three titles share a metal and an emblem: a bowl, an ear of rice, a coin and an ingot.
const EMBLEMS: [&str; 4] = [
    "M17 27h30c0 8-4 12-9 14v3H26v-3c-5-2-9-6-9-14zM21 25c1-5 6-8 11-8s10 3 11 8z",
    "M31 45V26h2v19zM32 13c4 4 4 8 0 12c-4-4-4-8 0-12zM21 21c6 0 9 4 9 10c-6 0-9-4-9-10zM43 21c0 6-3 10-9 10c0-6 3-10 9-10zM20 31c6 0 10 3 10 9c-6 0-10-3-10-9zM44 31c0 6-4 9-10 9c0-6 4-9 10-9z",
    "M18 30a14 14 0 1 0 28 0a14 14 0 1 0-28 0zM27 25h10v10H27z",
    "M14 24c5 0 8 3 11 5c4 2 10 2 14 0c3-2 6-5 11-5c-1 11-7 18-18 18s-17-7-18-18zM25 26c0-11 14-11 14 0c-4 3-10 3-14 0z",
];

/// A medal with one to three stars. It is as wide as the font is high, and says nothing to a screen reader.
pub fn badge(title: Title) -> Html {
    let (tier, stars) = (title.index() / 3, title.index() as i32 % 3 + 1);
    let star = |number| {
        format!(
            "M{} 47l2 4.4 4.8.5-3.6 3.2 1 4.7-4.2-2.4-4.2 2.4 1-4.7-3.6-3.2 4.8-.5z",
            39 - 7 * stars + 14 * number
        )
    };
    html! {
        <svg class="badge" data-tier={tier.to_string()} viewBox="0 0 64 64" aria-hidden="true">
            <path class="badge-rim" d="M32 1l8 5 9.5 .5 3.5 8.5 7 6.5-2 8.5 2 8.5-7 6.5-3.5 8.5h-35L11 45l-7-6.5 2-8.5-2-8.5 7-6.5 3.5-8.5L24 6z" />
            <circle class="badge-face" cx="32" cy="30" r="21" />
            <path class="badge-emblem" d={EMBLEMS[tier]} />
            <path class="badge-ribbon" d="M4 46h56l-4 7.5 4 7.5H4l4-7.5z" />
            <path class="badge-stars" d={(0..stars).map(star).collect::<String>()} />
        </svg>
    }
}
