//! What is shown once as the auction ends: the wild rank is turned up, and the bottom goes to the landlord.

use yew::prelude::*;

use crate::core::doudizhu::View;
use crate::ui::doudizhu::board::Place;
use crate::ui::doudizhu::board::words::Text;
use crate::ui::kit::cards::Face;

/// Each plays as it enters the page, and then shows nothing. Their motion is in `ceremony.css`.
pub fn ceremonies(view: &View, text: Text) -> Html {
    let landlord = view.landlord().filter(|_| view.history().is_empty());
    html! {
        if let Some(landlord) = landlord {
            <div class="ceremony" aria-hidden="true">
                if let Some(bottom) = view.bottom() {
                    <div class="ceremony-bottom" data-to={Place::of(landlord, view.seat()).name()}>
                        { for bottom.iter().rev().map(|card| Face::of(card, view.wild()).view()) }
                    </div>
                }
                if let Some(rank) = view.wild().ranks().next() {
                    <div class="ceremony-wild">
                        <div class="ceremony-card">{ Face::Back.view() }{ Face::Wild(rank.symbol()).view() }</div>
                        <b>{ text.wild_is(rank.symbol()) }</b>
                    </div>
                }
            </div>
        }
    }
}
