//! A finished challenge: both results side by side.

use std::cmp::Ordering;
use std::rc::Rc;

use yew::prelude::*;

use super::score_link;
use super::sharing::SendChallenge;
use super::summary::{Summary, challenge_of, star};
use super::text::Text;
use crate::core::doudizhu::career::Challenge;
use crate::core::doudizhu::player::Played;
use crate::ui::doudizhu::store::link::Link;
use crate::ui::kit::figures::signed;

/// `None` until the bots have played each of the player's daily deals.
pub fn comparison(challenge: &Challenge, own_games: &[Rc<Played>], text: Text) -> Option<Html> {
    let pars: Vec<_> = own_games.iter().filter_map(|game| game.game().par).collect();
    let answer = challenge_of(own_games.iter(), challenge.day())?;
    let own_total = answer.total()?;
    let challenge = challenge.clone().measured_by(&pars);
    let verdict = match own_total.cmp(&challenge.total()?) {
        Ordering::Greater => text.ahead(),
        Ordering::Equal => text.level_pegging(),
        Ordering::Less => text.behind(),
    };
    let own = Summary::of(&answer, &challenge, text);
    let theirs = Summary::of(&challenge, &challenge, text);
    let footnotes = [own.footnote_of(text.you(), text), theirs.footnote_of(text.friend(), text)];
    let widest = challenge.widest_gap(&answer);
    let parted = widest.map(|number| text.parted(number + 1, challenge.shared_moves(&answer, number) + 1));

    let matchpoints = |games: &Challenge, number: usize| {
        let points = games.attempts()[number].matchpoints.filter(|_| games.day().is_some());
        points.map(|points| html! { <small>{ text.points_won(points) }</small> })
    };
    let their_scores = challenge.scores();
    let their_link = |number: usize| {
        let attempt = &challenge.attempts()[number];
        let link = Link { level: attempt.opponents, ..Link::new(attempt.record.code(), challenge.seat()) };
        html! { <a href={link.href()}>{ signed(their_scores[number]) }{ star(theirs.marked[number]) }</a> }
    };
    Some(html! {
        <>
            <section class="career-hero felt">
                <h2>{ verdict }</h2>
                <p class="career-headline">{ format!("{} : {}", own.total, theirs.total) }</p>
                for footnote in footnotes.iter().flatten() {
                    <p class="muted">{ footnote }</p>
                }
                <SendChallenge challenge={answer.clone()} answered={challenge.clone()} />
            </section>
            <section class="panel stack">
                <table class="career-sheet">
                    <tr><th scope="col">{ text.deal() }</th><th scope="col">{ text.you() }</th><th scope="col">{ text.friend() }</th></tr>
                    for (number, game) in own_games.iter().enumerate() {
                        <tr class={classes!((widest == Some(number)).then_some("career-parting"))}>
                            <th scope="row">{ number + 1 }</th>
                            <td>{ score_link(game, own.marked[number]) }{ matchpoints(&answer, number) }</td>
                            <td>{ their_link(number) }{ matchpoints(&challenge, number) }</td>
                        </tr>
                    }
                    <tr><th scope="row">{ text.total() }</th><td><b>{ &own.total }</b></td><td><b>{ &theirs.total }</b></td></tr>
                </table>
                { parted.map(|parted| html! { <p class="muted">{ parted }</p> }) }
            </section>
        </>
    })
}
