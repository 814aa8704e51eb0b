//! A match against the bots: its terms, the scoreboard between deals, and the podium.

use yew::prelude::*;

use super::sharing::SendChallenge;
use super::summary::{Summary, challenge_of};
use super::text::use_text;
use super::use_table;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::career::Match;
use crate::core::doudizhu::{Game, Rules};
use crate::platform;
use crate::ui::doudizhu::board::{Figure, Mood};
use crate::ui::doudizhu::career::{Scoreboard, solo_contestants};
use crate::ui::doudizhu::store::history::{History, Occasion, Round, use_history};
use crate::ui::doudizhu::store::options::{OptionsHandle, use_options};
use crate::ui::doudizhu::store::save::{PLAYER, Save};
use crate::ui::doudizhu::store::sitting::Sitting;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Frame, Look, Question, ask, labelled, segmented};

/// The deal of the match that is being played, or that was played last.
fn last_deal() -> Option<Sitting> {
    Save::load().find(|occasion| matches!(occasion, Occasion::Match(_)))
}

fn deal(rules: Rules, level: Level, round: Round) -> Sitting {
    Save::begin(Sitting::scored(
        Game::deal(rules, &mut platform::random()),
        PLAYER,
        level,
        Occasion::Match(round),
    ))
}

/// The deal in progress, or else the next, if there is one.
fn go_on() -> Option<Sitting> {
    let last = last_deal()?;
    let round = last.round()?;
    let next = Round { number: round.number.saturating_add(1), ..round };
    match last.settlement() {
        None => Some(last),
        Some(_) => (next.number < next.deals).then(|| deal(last.game().rules(), last.level, next)),
    }
}

#[component]
pub fn Page() -> Html {
    let (text, history, options) = (use_text(), use_history(), use_options());
    let (table, sit) = use_table(Callback::from(|()| None));
    let redraw = use_force_update();
    use_memo((), |()| {
        let redraw = redraw.clone();
        Save::watch(move || redraw.force_update())
    });
    if let Some(table) = table {
        return table;
    }
    let onend = Callback::from(move |()| {
        Save::end_match();
        redraw.force_update();
    });
    html! {
        <Frame title={text.career().matches()} back={Route::Doudizhu} class="career-narrow">
            if let Some(history) = history {
                if let Some(last) = last_deal() {
                    <Standings {history} {last} onplay={sit.reform(|()| go_on())} {onend} />
                } else {
                    <Terms {options} {sit} />
                }
            }
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct TermsProps {
    options: OptionsHandle,
    sit: Callback<Option<Sitting>>,
}

#[component]
fn Terms(TermsProps { options, sit }: &TermsProps) -> Html {
    let text = use_text();
    let length = use_state(|| Match::LENGTHS[0]);
    let lengths: Vec<_> = Match::LENGTHS.into_iter().zip(["3", "6", "12"]).collect();
    let levels = Level::ALL.map(|level| (level, text.words().level(level)));
    let (chosen, deals) = (**options, *length);
    let start = sit.reform(move |_| {
        let round = Round { id: platform::random_seed() as u32, deals, number: 0 };
        go_on().or_else(|| Some(deal(chosen.rules, chosen.level, round)))
    });
    let cast = solo_contestants(text.words()).0.map(|it| Figure {
        character: it.character,
        side: None,
        mood: Mood::Happy,
    });
    html! {
        <section class="career-hero felt">
            <div class="career-cast">{ for cast.map(Figure::view) }</div>
            <p>{ text.match_pitch() }</p>
            <div class="career-choices">
                { labelled(text.length(), segmented(text.length(), &lengths, deals, Callback::from(move |deals| length.set(deals)))) }
                { labelled(text.level(), segmented(text.level(), &levels, chosen.level, options.callback(|options, level| options.level = level))) }
            </div>
            <Button label={text.start()} look={Look::Primary} onclick={start} />
            <p class="muted">{ text.match_terms() }</p>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct StandingsProps {
    history: std::rc::Rc<History>,
    last: Sitting,
    onplay: Callback<()>,
    onend: Callback<()>,
}

#[component]
fn Standings(StandingsProps { history, last, onplay, onend }: &StandingsProps) -> Html {
    let text = use_text();
    let Some(round) = last.round() else { return Html::default() };
    let (score, between) = (history.match_score(round), last.settlement().is_some());
    let over = between && round.number >= round.deals.saturating_sub(1);
    let challenge = challenge_of(history.match_games(round), None);
    let summary = challenge.as_ref().map(|challenge| Summary::of(challenge, challenge, text));
    let mut players = solo_contestants(text.words());
    let footnote = summary.and_then(|summary| summary.footnote_of(text.you(), text));
    if footnote.is_some() {
        players[PLAYER].name = format!("{}*", players[PLAYER].name).into();
    }
    let give_up = {
        let onend = onend.clone();
        move |_| {
            let (onend, title) = (onend.clone(), text.give_up().into());
            ask(
                Question { title, detail: text.give_up_question().into(), action: text.end_it().into() },
                move || onend.emit(()),
            );
        }
    };
    html! {
        <section class="career-hero career-standings felt">
            <Scoreboard {score} {players} own={PLAYER} {footnote} />
            <div class="cluster career-actions">
                if over {
                    { challenge.map(|challenge| html! { <SendChallenge {challenge} /> }) }
                    <Button label={text.new_match()} look={Look::Primary} onclick={onend.reform(|_| ())} />
                } else {
                    <Button label={text.give_up()} onclick={give_up} />
                    <Button label={if between { text.next_deal() } else { text.resume() }} look={Look::Primary} onclick={onplay.reform(|_| ())} />
                }
            </div>
        </section>
    }
}
