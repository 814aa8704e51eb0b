//! What is shown once as it is turned up: a wild rank, and the bottom on its way to the landlord.

use yew::prelude::*;

use crate::core::doudizhu::View;
use crate::ui::doudizhu::board::Place;
use crate::ui::doudizhu::board::words::Text;
use crate::ui::kit::cards::Face;

/// Each plays as it enters the page, and then shows nothing. Their motion is in `ceremony.css`.
pub fn ceremonies(view: &View, text: Text) -> Html {
    let latest_wild = view.wild().ranks().enumerate().last();
    let is_early = view.landlord().is_none();
    html! {
        if view.history().is_empty() {
            <div class="ceremony" aria-hidden="true">
                if let Some((landlord, bottom)) = view.landlord().zip(view.bottom()) {
                    <div class="ceremony-bottom" data-to={Place::of(landlord, view.seat(), view.seats()).name()}>
                        { for bottom.iter().rev().map(|card| Face::of(card, view.wild()).view()) }
                    </div>
                }
                for (place, rank) in latest_wild.into_iter() {
                    <div key={2 * usize::from(view.redeals()) + place} class={classes!("ceremony-wild", is_early.then_some("ceremony-sky"))}>
                        <div class="ceremony-card">{ Face::Back.view() }{ Face::Wild(rank.symbol()).view() }</div>
                        <b>{ text.wild_turned_up(view.rules().mode, place, rank) }</b>
                    </div>
                }
            </div>
        }
    }
}
