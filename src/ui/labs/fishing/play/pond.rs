//! The table's stack, laid out on a pond. Styles work out every position from a card's row and column.

use yew::prelude::*;

use super::round::{Beat, Round};
use super::text::Text;
use crate::core::fishing::Card;
use crate::ui::kit::cards::Face;
use crate::ui::labs::fishing::art::{side, suit};

/// The most cards in a row.
const ROW: usize = 7;

/// The columns and rows that hold `slots` cards.
fn shape(slots: usize) -> (usize, usize) {
    let rows = slots.div_ceil(ROW);
    (slots.div_ceil(rows).max(4), rows)
}

/// The style that tells the scene the pond's shape.
pub fn grid(slots: usize) -> String {
    let (columns, rows) = shape(slots);
    format!("--columns:{columns};--rows:{rows}")
}

pub fn view(round: &Round, slots: usize, text: Text) -> Html {
    let cards: Vec<Card> = round.table().iter().copied().chain(round.run()).collect();
    let (columns, _) = shape(slots);
    let beat = round.showing().map(|(_, beat)| beat);
    let card = |(index, &card): (usize, &Card)| {
        let state = match (beat, index.checked_sub(round.table().len())) {
            (Some(Beat::Turning), _) if index + 1 == cards.len() => "fishing-turning",
            (_, Some(in_run)) if round.is_reeled(in_run) => "fishing-caught fishing-reeled",
            (Some(Beat::Lit | Beat::Reeling(_)), Some(_)) => "fishing-caught",
            _ => "fishing-resting",
        };
        let matching = round.showing().is_some_and(|(play, _)| play.card.rank == card.rank);
        html! {
            <div key={index} class={classes!("fishing-card", state, matching.then_some("fishing-match"))}
                data-card={card.label()} ~style={format!("--column:{};--row:{}", index % columns, index / columns)}>
                <div>{ Face::Suited(card.label(), suit(card)).view() }{ Face::Back.view() }</div>
            </div>
        }
    };
    let label = if cards.is_empty() { text.empty_table().into() } else { text.table(&Card::join(&cards)) };
    let catching = beat.is_some_and(|beat| beat != Beat::Turning).then_some("fishing-catch");
    let over = round.ending().map(|_| "fishing-over");
    html! {
        <>
            <div class="fishing-pond">
                <div class="fishing-water" ~style={format!("--plays:{}", round.turned())}><i /><i /><i /></div>
                <div class="fishing-reeds" />
            </div>
            <div class={classes!("fishing-spread", side(round.active()), catching, over)} role="img" aria-label={label}>
                { for cards.iter().enumerate().map(card) }
            </div>
        </>
    }
}
