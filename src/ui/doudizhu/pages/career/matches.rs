//! A match against the bots: its terms, the scoreboard between deals, and the podium.

use yew::prelude::*;

use super::sharing::SendChallenge;
use super::summary::{Summary, challenge_of};
use super::text::use_text;
use super::use_table;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::career::Match;
use crate::core::doudizhu::player::{History, MatchProgress, Occasion, PLAYER, Round, SavedGame};
use crate::core::doudizhu::{Game, Rules};
use crate::platform;
use crate::ui::doudizhu::board::{Character, Figure, Mood};
use crate::ui::doudizhu::career::{Column, Scoreboard, solo_contestants};
use crate::ui::doudizhu::seat::begin;
use crate::ui::doudizhu::store::{self, OptionsHandle, use_history, use_options, use_unfinished};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Frame, Look, Question, ask, labelled, segmented};

/// Sits down at a deal of the match, which is the one begun if there is one.
fn deal(rules: Rules, level: Level, round: Round) -> SavedGame {
    begin(&Game::deal(rules, &mut platform::random()), PLAYER, level, Occasion::Match(round))
}

#[component]
pub fn Page() -> Html {
    let (text, history, options) = (use_text(), use_history(), use_options());
    let unfinished = use_unfinished();
    let (table, sit) = use_table(Callback::from(|()| None));
    if let Some(table) = table {
        return table;
    }
    html! {
        <Frame title={text.career().matches()} back={Route::Doudizhu} class="career-narrow">
            if let Some((history, unfinished)) = history.zip(unfinished) {
                if let Some(progress) = unfinished.matches.first() {
                    <Standings {history} begun={unfinished.first(Occasion::Match(progress.round)).is_some()}
                        progress={progress.clone()} {sit} />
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
    sit: Callback<Option<SavedGame>>,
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
        Some(deal(chosen.rules, chosen.level, round))
    });
    let cast = chosen.rules.seats().all().map(|seat| Figure {
        character: Character::at(seat),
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
    progress: MatchProgress,
    /// Whether its next deal has been begun.
    begun: bool,
    sit: Callback<Option<SavedGame>>,
}

#[component]
fn Standings(StandingsProps { history, progress, begun, sit }: &StandingsProps) -> Html {
    let text = use_text();
    let MatchProgress { round, rules, level, score } = progress.clone();
    let over = progress.is_over();
    let onplay = sit.reform(move |()| Some(deal(rules, level, round)));
    let onend = Callback::from(move |()| store::end_match(round));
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
            <Scoreboard columns={Column::of_match(&score, rules.seats(), &players, PLAYER)} length={score.length()} {footnote} />
            <div class="cluster career-actions">
                if over {
                    { challenge.map(|challenge| html! { <SendChallenge {challenge} /> }) }
                    <Button label={text.new_match()} look={Look::Primary} onclick={onend.reform(|_| ())} />
                } else {
                    <Button label={text.give_up()} onclick={give_up} />
                    <Button label={if *begun { text.resume() } else { text.next_deal() }} look={Look::Primary} onclick={onplay.reform(|_| ())} />
                }
            </div>
        </section>
    }
}
