//! The illustrated rules, for someone who has never played.

mod modes;
mod text;

use text::{Text, use_text};
use yew::prelude::*;

use crate::core::doudizhu::{Action, Card, Cards, Counts, Kind, Play, Rank, Suit};
use crate::ui::doudizhu::board::words;
use crate::ui::doudizhu::board::{Character, Figure, Mood, Side, move_view, plain_order, side_tag};
use crate::ui::doudizhu::seat::keys;
use crate::ui::kit::cards::fan;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::Frame;

const LANDLORD: Figure = Figure { character: Character::Panda, side: Some(Side::Landlord), mood: Mood::Calm };
const FARMERS: [Figure; 2] = [
    Figure { character: Character::Tiger, side: Some(Side::Farmer), mood: Mood::Calm },
    Figure { character: Character::Fox, side: Some(Side::Farmer), mood: Mood::Calm },
];

#[component]
pub fn Page() -> Html {
    let text = use_text();
    let scoring = [text.score_bombs(), text.score_spring(), text.score_counter_spring(), text.score_calls()];
    let sections = [
        (text.goal_title(), goal(text)),
        (text.ranks_title(), ranks(text)),
        (text.start_title(), start(text)),
        (text.trick_title(), trick(text)),
        (text.kinds_title(), kinds(text)),
        (text.pitfalls_title(), pitfalls(text)),
        (
            text.score_title(),
            html! { <><p>{ text.score() }</p>{ list(&scoring) }<p class="notice">{ text.score_example() }</p><p>{ text.score_cap() }</p></> },
        ),
    ];
    let table = [text.table_pick(), text.table_play(), text.table_hint(), text.table_counter()];
    let table = (text.table_title(), html! { <>{ list(&table) }{ keys(text.0) }</> });
    html! {
        <Frame title={text.title()} back={Route::Doudizhu} class="rules">
            for (title, body) in sections.into_iter().chain(modes::sections(text.0)).chain([table]) {
                <section class="panel stack"><h2>{ title }</h2>{ body }</section>
            }
            <div class="cluster rules-onward">
                <a class="button button-primary" href={Route::Doudizhu.href()}>{ text.play() }</a>
                <a class="button" href={Route::Judge.href()}>{ text.judge() }</a>
            </div>
        </Frame>
    }
}

/// Cards of `ranks`, in mixed suits.
fn laid(ranks: &str) -> Action {
    Action::of(ranks.parse().ok(), cards(ranks))
}

fn cards(ranks: &str) -> Cards {
    let hand: Counts = ranks.parse().expect("the examples are written in rank letters");
    hand.iter().zip(Suit::ALL.into_iter().rev().cycle()).map(|(rank, suit)| Card::new(rank, suit)).collect()
}

fn list(items: &[&'static str]) -> Html {
    html! { <ul class="rules-list">{ for items.iter().map(|&item| html! { <li>{ item }</li> }) }</ul> }
}

fn goal(text: Text) -> Html {
    let member = |figure: Figure| {
        html! { <span>{ figure.view() }{ figure.side.map(|side| side_tag(side, words::Text(text.0))) }</span> }
    };
    html! {
        <>
            <div class="rules-felt rules-sides felt">
                { member(LANDLORD) }<b>{ text.versus() }</b>{ for FARMERS.map(member) }
            </div>
            <p>{ text.goal() }</p>
        </>
    }
}

fn ranks(text: Text) -> Html {
    let ladder: Vec<_> = cards(&Rank::all().map(Rank::letter).collect::<String>()).iter().collect();
    html! {
        <>
            <div class="rules-felt rules-ladder felt">{ fan(&ladder, words::Text(text.0).cards()) }</div>
            <p>{ text.ranks() }</p>
        </>
    }
}

fn start(text: Text) -> Html {
    let steps = [
        (text.dealing_step(), text.dealing()),
        (text.bidding_step(), text.bidding()),
        (text.bottom_step(), text.bottom()),
        (text.doubling_step(), text.doubling()),
    ];
    html! {
        <>
            <ol class="rules-steps">
                for (name, step) in steps {
                    <li><b>{ name }</b>{ step }</li>
                }
            </ol>
            <p class="muted">{ text.tournament() }</p>
        </>
    }
}

fn trick(text: Text) -> Html {
    let turns = [
        (LANDLORD, laid("55"), text.trick_lead()),
        (FARMERS[0], laid("KK"), text.trick_follow()),
        (FARMERS[1], Action::Pass, text.trick_pass()),
        (LANDLORD, Action::Pass, text.trick_end()),
    ];
    html! {
        <>
            <p>{ text.trick() }</p>
            <ol class="rules-felt rules-trick felt">
                for (figure, made, remark) in turns {
                    <li>{ figure.view() }<span>{ move_view(made, words::Text(text.0)) }</span><p>{ remark }</p></li>
                }
            </ol>
        </>
    }
}

fn kinds(text: Text) -> Html {
    html! { <><p>{ text.kinds() }</p>{ gallery(&Kind::ALL.map(|kind| text.shape(kind)), text) }</> }
}

fn pitfalls(text: Text) -> Html {
    let examples = [
        ("JQKA2", text.two_in_run()),
        ("3344", text.short_run()),
        ("33358", text.two_singles()),
        ("7777BR", text.jokers_attached()),
        ("33344455", text.pair_as_wings()),
        ("333344", text.not_a_bomb()),
    ];
    gallery(&examples, text)
}

/// Each example under the name that the rules themselves give it.
fn gallery(examples: &[(&str, &'static str)], text: Text) -> Html {
    let words = words::Text(text.0);
    let item = |&(ranks, remark): &(&str, &'static str)| {
        let cards = cards(ranks);
        let name = Play::read(cards.counts()).map(|play| words.kind(play.kind()));
        html! {
            <li class={classes!(name.is_none().then_some("rules-illegal"))}>
                <h3>{ name.unwrap_or(text.not_a_play()) }</h3>
                { fan(&plain_order(cards), words.cards()) }
                <p class="muted">{ remark }</p>
            </li>
        }
    };
    html! { <ul class="rules-gallery">{ for examples.iter().map(item) }</ul> }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::kit::language::Language;

    #[test]
    fn each_example_is_of_its_kind() {
        for kind in Kind::ALL {
            let (example, _) = Text(Language::English).shape(kind);
            assert_eq!(cards(example).len(), example.len());
            assert_eq!(Play::read(cards(example).counts()).map(Play::kind), Some(kind));
        }
    }
}
