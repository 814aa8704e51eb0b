//! A friend's challenge: the same deals to play, and then both results side by side.

use std::cmp::Ordering;
use std::rc::Rc;

use yew::prelude::*;

use super::sharing::{SendChallenge, challenge_of};
use super::text::{Text, use_text};
use super::{score_link, use_table};
use crate::core::doudizhu::career::Challenge;
use crate::ui::doudizhu::store::history::{self, History, Occasion, Played, deal_id, use_history};
use crate::ui::doudizhu::store::link::Link;
use crate::ui::doudizhu::store::save::Save;
use crate::ui::doudizhu::store::sitting::Sitting;
use crate::ui::kit::figures::signed;
use crate::ui::kit::route::Route;
use crate::ui::kit::update::UpdateOffer;
use crate::ui::kit::widgets::{Button, Frame, Look};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub code: AttrValue,
}

/// The player's first attempt at each deal, wherever it was made.
fn attempts(history: &History, challenge: &Challenge) -> Vec<Option<Rc<Played>>> {
    let deals = challenge.games().iter().map(|game| deal_id(game.deal(), challenge.seat()));
    deals.map(|deal| history.first_attempt(deal).cloned()).collect()
}

/// The first deal that has not been finished, and whether it has been begun.
fn next_deal(history: &History, challenge: &Challenge) -> Option<(Sitting, bool)> {
    let number = attempts(history, challenge).iter().position(Option::is_none)?;
    let (game, seat) = (challenge.fresh_games().swap_remove(number), challenge.seat());
    Some(match Save::load().attempt(deal_id(game.record().deal(), seat)) {
        Some(begun) => (begun, true),
        None => (Sitting::scored(game, seat, challenge.opponents(), Occasion::Challenge), false),
    })
}

#[component]
pub fn Page(props: &Props) -> Html {
    let (text, history) = (use_text(), use_history());
    let read = use_memo(props.code.clone(), |code| Challenge::from_code(code));
    let next = Callback::from({
        let read = read.clone();
        move |()| {
            next_deal(&*history::current()?, (*read).as_ref().ok()?).map(|(sitting, _)| Save::begin(sitting))
        }
    });
    let (table, sit) = use_table(next.clone());
    if let Some(table) = table {
        return table;
    }
    let body = match (&*read, history) {
        (Err(fault), _) => html! {
            <section class="panel stack" role="alert"><p>{ text.bad_link(*fault) }</p><UpdateOffer /></section>
        },
        (Ok(_), None) => Html::default(),
        (Ok(challenge), Some(history)) => {
            let own: Vec<_> = attempts(&history, challenge).into_iter().flatten().collect();
            match next_deal(&history, challenge) {
                None => comparison(challenge, &own, text),
                Some((_, begun)) => html! {
                    <section class="career-hero felt">
                        <h2>{ text.dare() }</h2>
                        <p>{ text.invited(challenge.games().len()) }</p>
                        <p class="career-headline">{ signed(challenge.scores().iter().sum()) }</p>
                        <Button label={text.sit(begun || !own.is_empty())} look={Look::Primary} onclick={sit.reform(move |_| next.emit(()))} />
                        <p class="muted">
                            { text.against(text.words().level(challenge.opponents())) }{ " · " }
                            { text.daily_progress(own.len(), challenge.games().len()) }
                        </p>
                    </section>
                },
            }
        }
    };
    html! { <Frame title={text.career().challenge()} back={Route::Doudizhu} class="career-narrow">{ body }</Frame> }
}

fn comparison(challenge: &Challenge, own: &[Rc<Played>], text: Text) -> Html {
    let (theirs, scores): (_, Vec<_>) =
        (challenge.scores(), own.iter().map(|game| game.facts.score()).collect());
    let [own_total, their_total] = [&scores, &theirs].map(|scores| scores.iter().sum::<i64>());
    let verdict = match own_total.cmp(&their_total) {
        Ordering::Greater => text.ahead(),
        Ordering::Equal => text.level_pegging(),
        Ordering::Less => text.behind(),
    };
    let parting = challenge.parting(&scores);
    let parted = parting.map(|number| {
        let (played, sent) = (own[number].entry().game, &challenge.games()[number]);
        let shared = played.events().iter().zip(sent.events()).take_while(|(own, sent)| {
            own.action.turn() == sent.action.turn() && (own.action.turn().is_some() || own == sent)
        });
        text.parted(number + 1, shared.count() + 1)
    });
    let their_link = |number: usize| {
        Link { level: challenge.opponents(), ..Link::new(challenge.games()[number].code(), challenge.seat()) }
            .href()
    };
    html! {
        <>
            <section class="career-hero felt">
                <h2>{ verdict }</h2>
                <p class="career-headline">{ format!("{} : {}", signed(own_total), signed(their_total)) }</p>
                if let Some(challenge) = challenge_of(own.iter()) {
                    <SendChallenge {challenge} subject={text.career().challenge()} headline={signed(own_total)} />
                }
            </section>
            <section class="panel stack">
                <table class="career-sheet">
                    <tr><th scope="col">{ text.deal() }</th><th scope="col">{ text.you() }</th><th scope="col">{ text.friend() }</th></tr>
                    for (number, game) in own.iter().enumerate() {
                        <tr class={classes!((parting == Some(number)).then_some("career-parting"))}>
                            <th scope="row">{ number + 1 }</th>
                            <td>{ score_link(game) }</td>
                            <td><a href={their_link(number)}>{ signed(theirs[number]) }</a></td>
                        </tr>
                    }
                    <tr><th scope="row">{ text.total() }</th><td><b>{ signed(own_total) }</b></td><td><b>{ signed(their_total) }</b></td></tr>
                </table>
                { parted.map(|parted| html! { <p class="muted">{ parted }</p> }) }
            </section>
        </>
    }
}
