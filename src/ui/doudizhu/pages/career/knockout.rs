//! The knock-out: entering, the standings between deals, and the other tables, which bots play meanwhile.

use std::rc::Rc;

use yew::prelude::*;

use super::matches::giving_up;
use super::text::{Text, use_text};
use crate::core::doudizhu::career::{Entrant, Knockout, contest};
use crate::core::doudizhu::player::{FinishedGame, History, Occasion, PLAYER, Persona, Round, SavedGame};
use crate::core::doudizhu::{BySeat, Deal};
use crate::platform;
use crate::ui::doudizhu::board::{Character, Figure, Mood};
use crate::ui::doudizhu::career::{Contestant, contestants};
use crate::ui::doudizhu::seat::{Fixture, begin};
use crate::ui::doudizhu::store;
use crate::ui::kit::figures::signed;
use crate::ui::kit::job::use_worker;
use crate::ui::kit::widgets::{Button, Look};
use crate::worker::Host;
use crate::worker::career::PlayOtherTables;

fn deal(round: Round) -> Option<SavedGame> {
    let game = contest(Deal::random(&mut platform::random()));
    Some(begin(&game, PLAYER, Knockout::level(round.number), Occasion::Match(round)))
}

/// Has the other tables play the first deal that is not counted yet, and stores their scores with the player's game
/// once that is over. Gives a notice while it fails.
#[hook]
pub fn use_other_tables(history: Option<Rc<History>>, round: Option<Round>) -> Html {
    let (text, worker) = (use_text(), use_worker(Host::Bots));
    let next = history.as_ref().zip(round).and_then(|(history, round)| {
        let knockout = history.knockout(round, round.deals);
        let is_needed = !knockout.is_over() && Knockout::cut(knockout.played()).is_some();
        is_needed.then_some(Round { number: knockout.played(), ..round })
    });
    let (attempt, played) = (use_state(|| 0_u32), use_state(|| None));
    use_effect_with((next, *attempt), {
        let played = played.setter();
        move |&(next, _)| {
            let Some(round) = next else { return };
            played.set(None);
            let job = PlayOtherTables { id: round.id, deal: round.number };
            worker.run(&job, drop, move |output| played.set(Some((round, output.ok().and_then(Result::ok)))));
        }
    });
    let tables = Option::clone(&played).filter(|&(round, _)| Some(round) == next).map(|(_, tables)| tables);
    let own = history.zip(next).and_then(|(history, round)| history.match_game(round).cloned());
    use_effect_with(own.zip(tables.clone().flatten()), |both| {
        if let Some((own, tables)) = both.clone() {
            store::amend(FinishedGame { tables, ..own.game() });
        }
    });
    html! {
        if tables == Some(None) {
            <div class="notice notice-error cluster" role="alert">
                <span>{ text.tables_failed() }</span>
                <Button label={text.retry()} onclick={move |_| attempt.set(*attempt + 1)} />
            </div>
        }
    }
}

fn contestant(entrant: Entrant, persona: &Persona, text: Text) -> Contestant {
    let own = contestants(persona, BySeat::from_fn(Character::at), PLAYER, text.words())[PLAYER].clone();
    let face = persona.sees(Character::LADDER[entrant.number % Character::LADDER.len()]);
    if entrant.number == 0 {
        own
    } else {
        Contestant { name: text.entrant(entrant.number).into(), character: face }
    }
}

/// How the player stands, once a deal has been counted.
fn standing(knockout: &Knockout, text: Text) -> Option<String> {
    let (next, place) = (knockout.played(), knockout.place());
    let last = next.checked_sub(1)?;
    Some(match Knockout::cut(last) {
        _ if knockout.is_won() => text.champion().to_owned(),
        _ if knockout.is_over() => text.finished(place, Knockout::ENTRANTS),
        _ if Knockout::stage(next) > Knockout::stage(last) => {
            text.through(place, text.stage(Knockout::stage(next)))
        }
        Some(cut) => text.standing(place, Knockout::field(last), cut),
        None => text.in_final(place),
    })
}

fn terms(deal: u8, text: Text) -> String {
    text.stage_terms(text.stage(Knockout::stage(deal)), Knockout::stake(deal))
}

/// The player's table in a deal.
pub fn fixture(history: &History, round: Round, persona: &Persona, text: Text) -> Fixture {
    let (before, after) = (history.knockout(round, round.number), history.knockout(round, round.number + 1));
    let own = history.match_game(round).map(|game| game.facts.scores).unwrap_or_default();
    let (table, stake) = (before.table(), Knockout::stake(round.number));
    let line = standing(&after, text)
        .filter(|_| after.played() > round.number)
        .unwrap_or(text.other_tables().into());
    // The field has more entrants than there are faces.
    let mut cast = table.map(|entrant| contestant(entrant, persona, text));
    let taken = [cast.0[0].character, cast.0[1].character];
    if taken.contains(&cast.0[2].character) {
        cast.0[2].character =
            Character::LADDER.into_iter().find(|face| !taken.contains(face)).unwrap_or(Character::Tiger);
    }
    Fixture {
        cast,
        scores: BySeat::from_fn(|seat| table[seat].points.saturating_add(own[seat] * stake)),
        caption: terms(round.number, text).into(),
        outcome: html! { <p class="knockout-outcome" role="status">{ line }</p> },
    }
}

/// The standings of the knock-out that `round` belongs to, or else the way to enter one.
pub fn section(
    history: &History,
    round: Option<Round>,
    persona: &Persona,
    sit: &Callback<Option<SavedGame>>,
    text: Text,
) -> Html {
    let enter = sit.reform(move |_| {
        round.into_iter().for_each(store::end_match);
        deal(Round { id: platform::random_seed() as u32, deals: Knockout::DEALS, number: 0 })
    });
    let body = match round.map(|round| (round, history.knockout(round, round.deals))) {
        None => {
            html! { <><p>{ text.knockout_pitch() }</p><Button label={text.enter()} look={Look::Primary} onclick={enter} /></> }
        }
        Some((round, knockout)) => {
            let next = Round { number: knockout.played(), ..round };
            let is_waiting = !knockout.is_over() && history.match_game(next).is_some();
            let is_aided = history.match_games(round).any(|game| game.facts.aided);
            html! {
                <>
                    <p class="career-verdict" role="status">{ if is_waiting { Some(text.other_tables().into()) } else { standing(&knockout, text) } }</p>
                    if knockout.is_over() {
                        <Button label={text.enter_again()} look={Look::Primary} onclick={enter} />
                    } else {
                        <p class="muted">{ text.career().deal_of(usize::from(next.number) + 1, next.deals.into()) }{ " · " }{ terms(next.number, text) }</p>
                        <div class="cluster">
                            <Button label={text.withdraw()} onclick={giving_up(round, text)} />
                            <Button label={text.play_on()} look={Look::Primary} disabled={is_waiting} onclick={sit.reform(move |_| deal(next))} />
                        </div>
                    }
                    { ranking(&knockout, persona, is_aided, text) }
                    if is_aided {
                        <p class="muted">{ "* " }{ text.with_autopilot() }</p>
                    }
                </>
            }
        }
    };
    html! { <section class="career-hero felt"><h2>{ text.career().knockout() }</h2>{ body }</section> }
}

/// Those of the next deal, or of the player's last. The ones below the cut are marked.
fn ranking(knockout: &Knockout, persona: &Persona, is_aided: bool, text: Text) -> Html {
    let deal = knockout.played() - u8::from(knockout.is_over());
    let row = |(place, &entrant): (usize, &Entrant)| {
        let Contestant { name, character } = contestant(entrant, persona, text);
        let (is_own, is_below) = (entrant.number == 0, Knockout::cut(deal).is_some_and(|cut| place >= cut));
        let mood = if place == 0 { Mood::Happy } else { Mood::Calm };
        html! {
            <li class={classes!(is_own.then_some("knockout-own own-figure"), is_below.then_some("knockout-below"))}>
                { Figure { character, side: None, mood }.view() }
                <span>{ name }{ super::summary::star(is_own && is_aided) }</span><b>{ signed(entrant.points) }</b>
            </li>
        }
    };
    let field = &knockout.ranking()[..Knockout::field(deal)];
    html! { <ol class="knockout" aria-label={text.standings()}>{ for field.iter().enumerate().map(row) }</ol> }
}
