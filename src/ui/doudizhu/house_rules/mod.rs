//! The controls for the next game's mode and rules, in the lobby and in a room.

mod entrances;
mod text;

pub use entrances::Entrances;
use text::{Text, use_text};
use yew::prelude::*;

use crate::core::doudizhu::{Bidding, Call, Cap, Question, RuleSet, Rules, Seats};
use crate::ui::kit::language::Language;
use crate::ui::kit::widgets::{Dialog, labelled, segmented, switch};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub onchange: Callback<Rules>,
}

/// The two rule sets, and a button for the sheet of single options.
#[component]
pub fn HouseRules(&Props { rules, ref onchange }: &Props) -> Html {
    let text = use_text();
    let open = use_state_eq(|| false);
    let show = open.setter();
    let show = Callback::from(move |wanted| show.set(wanted));
    let rule_set = RuleSet::of(rules);
    let note = rules
        .cap
        .factor()
        .map(|cap| text.words().capped(cap))
        .or(rule_set.is_none().then(|| text.custom().to_owned()));
    html! {
        <>
            { rule_sets(rule_set, &onchange.reform(move |set: RuleSet| set.rules(rules.mode, rules.cap)), text.0) }
            <button type="button" class="button lobby-rules" aria-haspopup="dialog" onclick={show.reform(|_| true)}>
                <b>{ text.house_rules() }</b>
                if let Some(note) = note {
                    <small>{ note }</small>
                }
            </button>
            if *open {
                <Dialog title={text.house_rules()} onclose={show.reform(|()| false)}>
                    <div class="rows">{ rule_rows(rules, onchange, text.0) }</div>
                </Dialog>
            }
        </>
    }
}

/// 欢乐 or 竞技. House rules are neither.
pub fn rule_sets(chosen: Option<RuleSet>, onchange: &Callback<RuleSet>, language: Language) -> Html {
    let text = Text(language);
    let sets = RuleSet::ALL.map(|set| (Some(set), text.rule_set(set)));
    let onchange = onchange.clone();
    let choose =
        Callback::from(move |set: Option<RuleSet>| set.into_iter().for_each(|set| onchange.emit(set)));
    segmented(text.rule_sets(), &sets, chosen, choose)
}

/// The rule set and each option that the mode has a use for, for a `.rows` list.
pub fn rule_rows(rules: Rules, onchange: &Callback<Rules>, language: Language) -> Html {
    let text = Text(language);
    let words = text.words();
    let choose_set = onchange.reform(move |set: RuleSet| set.rules(rules.mode, rules.cap));
    let biddings = [Bidding::Points, Bidding::Grab].map(|bidding| (bidding, text.by(bidding)));
    let set_bidding = onchange.reform(move |bidding| Rules { bidding, ..rules });
    let caps = Cap::ALL.map(|cap| (cap, text.cap_name(cap)));
    let row = |name, about: &'static str, on, toggled: Rules| {
        html! { <div class="house-rule">{ switch(name, on, onchange.reform(move |_| toggled)) }<p class="muted">{ about }</p></div> }
    };
    let Rules { doubling, everyone_doubles, super_doubling, open_hands, .. } = rules;
    html! {
        <>
            { labelled(text.rule_sets(), rule_sets(RuleSet::of(rules), &choose_set, language)) }
            if rules.seats() == Seats::TWO {
                <p class="muted">{ text.fixed_for_two() }</p>
            } else {
                { labelled(text.bidding(), segmented(text.bidding(), &biddings, rules.bidding, set_bidding)) }
                { row(words.double(), text.about_doubling(), doubling,
                    Rules { doubling: !doubling, everyone_doubles: false, super_doubling: false, ..rules }) }
                { row(text.everyone_doubles(), text.about_everyone(), everyone_doubles,
                    Rules { doubling: true, everyone_doubles: !everyone_doubles, ..rules }) }
                { row(words.call(Question::Double, Call::Super), text.about_super(), super_doubling,
                    Rules { doubling: true, super_doubling: !super_doubling, ..rules }) }
            }
            { row(text.open_hands(), text.about_open_hands(), open_hands, Rules { open_hands: !open_hands, ..rules }) }
            { labelled(text.cap(), segmented(text.cap(), &caps, rules.cap, onchange.reform(move |cap| Rules { cap, ..rules }))) }
        </>
    }
}
