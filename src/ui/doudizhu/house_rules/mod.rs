//! The controls for the next game's mode and rules, in the lobby and in a room.

mod entrances;
mod text;

pub use entrances::Entrances;
use text::{Text, use_text};
use yew::prelude::*;

use crate::core::doudizhu::{Bidding, Call, Question, Rules};
use crate::ui::kit::language::Language;
use crate::ui::kit::widgets::{Dialog, Icon, labelled, segmented, switch};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub onchange: Callback<Rules>,
}

/// A button that names the rules in force, and a sheet to change them.
#[component]
pub fn HouseRules(Props { rules, onchange }: &Props) -> Html {
    let text = use_text();
    let open = use_state_eq(|| false);
    let show = open.setter();
    let show = Callback::from(move |wanted| show.set(wanted));
    // 明牌 has a button of its own beside this one.
    let call = if rules.super_doubling { Call::Super } else { Call::Accept };
    let doubling = rules.doubling.then(|| text.words().call(Question::Double, call));
    let in_force: Vec<_> = [text.by(rules.bidding)].into_iter().chain(doubling).collect();
    html! {
        <>
            <button type="button" class="button lobby-rules" aria-haspopup="dialog" onclick={show.reform(|_| true)}>
                <b>{ text.house_rules() }</b><span>{ in_force.join(" · ") }</span>{ Icon::Forward.view() }
            </button>
            if *open {
                <Dialog title={text.house_rules()} onclose={show.reform(|()| false)}>
                    <div class="rows">{ rule_rows(*rules, onchange, text.0) }</div>
                </Dialog>
            }
        </>
    }
}

/// The bidding, 加倍, 超级加倍 and 明牌, for a `.rows` list.
pub fn rule_rows(rules: Rules, onchange: &Callback<Rules>, language: Language) -> Html {
    let text = Text(language);
    let words = text.words();
    let biddings = [Bidding::Points, Bidding::Grab].map(|bidding| (bidding, text.by(bidding)));
    let set_bidding = onchange.reform(move |bidding| Rules { bidding, ..rules });
    let row = |name, about: &'static str, on, toggled: Rules| {
        html! { <div class="house-rule">{ switch(name, on, onchange.reform(move |_| toggled)) }<p class="muted">{ about }</p></div> }
    };
    let Rules { doubling, super_doubling, open_hands, .. } = rules;
    html! {
        <>
            { labelled(text.bidding(), segmented(text.bidding(), &biddings, rules.bidding, set_bidding)) }
            { row(words.double(), text.about_doubling(), doubling, Rules { doubling: !doubling, super_doubling: false, ..rules }) }
            { row(words.call(Question::Double, Call::Super), text.about_super(), super_doubling,
                Rules { doubling: true, super_doubling: !super_doubling, ..rules }) }
            { row(text.open_hands(), text.about_open_hands(), open_hands, Rules { open_hands: !open_hands, ..rules }) }
        </>
    }
}
