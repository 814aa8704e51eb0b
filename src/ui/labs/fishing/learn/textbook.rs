//! Why the textbook's printed program names the other winner on the textbook's own deal.

use std::rc::Rc;

use yew::prelude::*;

use super::text::Text;
use super::{Action, MAX_PLAYS, Shared};
use crate::core::fishing::{Deal, Deck, Game, Rules, Trace};
use crate::ui::kit::widgets::Button;

/// Nothing, unless `deal` is the textbook's.
pub fn view(deal: &Deal, act: &Callback<Action>, text: Text) -> Html {
    if Deck::of(deal) != Some(Deck::Textbook) {
        return Html::default();
    }
    let shared = Shared(text.0);
    // The two games are the same until the first catch.
    let mut game = Game::new(&Deck::Textbook.unshuffled());
    let plays = (1..).zip(std::iter::from_fn(|| game.play()));
    let Some((number, catch)) = { plays }.find(|(_, play)| play.matched) else { return Html::default() };
    let side = |rules, rule: &'static str, label: &'static str| {
        let deal = Rc::new(deal.clone().under(rules));
        let trace = Trace::new(&deal, MAX_PLAYS);
        let (step, (headline, detail)) = (trace.steps_after(number), shared.ending(trace.ending()));
        let onclick = act.reform(move |_| {
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            Action::Study(Rc::clone(&deal), step)
        });
        html! {
            <div class="stack">
                <p>{ rule }</p>
                <p><strong>{ headline }</strong>{ " " }{ detail }</p>
                <Button {label} {onclick} />
            </div>
        }
    };
    html! {
        <section class="panel stack fishing-textbook">
            <h2>{ text.two_winners() }</h2>
            <p>{ text.they_part(number, shared.name(catch.kitten), catch.card.label()) }</p>
            <div class="fishing-sides">
                { side(Rules::PLAIN, text.prose_rule(), text.see_prose()) }
                { side(Rules::AHA, text.program_rule(), text.see_program()) }
            </div>
        </section>
    }
}
