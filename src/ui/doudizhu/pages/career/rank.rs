//! The player's title, the ladder, and the way to a ranked game.

use yew::prelude::*;

use super::par::use_par;
use super::text::{Text, use_text};
use super::use_table;
use crate::core::doudizhu::career::{Placement, Rating, Title, ranked};
use crate::core::doudizhu::player::{Occasion, PLAYER, SavedGame};
use crate::core::doudizhu::{Deal, RuleSet};
use crate::platform;
use crate::ui::doudizhu::career::{badge, placement_games, ranked_games, rating};
use crate::ui::doudizhu::house_rules::rule_sets;
use crate::ui::doudizhu::seat::begin;
use crate::ui::doudizhu::store::{self, use_history, use_options, use_unfinished};
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Frame, Look, progress_bar};

/// No deal can be had in place of an unfinished one, so leaving a bad hand does not pay.
fn next_game(rule_set: RuleSet) -> Option<SavedGame> {
    let opponents = rating(&*store::history()?).opponents();
    let game = ranked(rule_set, Deal::random(&mut platform::random()));
    Some(begin(&game, PLAYER, opponents, Occasion::Ranked))
}

#[component]
pub fn Page() -> Html {
    let (text, history) = (use_text(), use_history());
    let begun = use_unfinished().is_some_and(|unfinished| unfinished.first(Occasion::Ranked).is_some());
    let unscored = history
        .iter()
        .flat_map(|history| ranked_games(history))
        .find(|it| it.game.facts.merit.is_none() || it.placing.is_some() && it.game.facts.slips.is_none());
    let trouble = use_par(unscored.map(|it| it.game.clone()));
    let options = use_options();
    let rule_set = if options.rules.everyone_doubles { RuleSet::Happy } else { RuleSet::Tournament };
    let choose = options.callback(|options, rule_set: RuleSet| {
        options.rules = rule_set.rules(options.rules.mode, options.rules.cap)
    });
    let (table, sit) = use_table(Callback::from(move |()| next_game(rule_set)));
    if let Some(table) = table {
        return table;
    }
    html! {
        <Frame title={text.career().ranked()} back={Route::Doudizhu}>
            { trouble }
            if let Some(rating) = history.as_deref().map(rating) {
                <div class="career">
                    <section class="career-hero felt">
                        { standing(rating, text) }
                        if let Some(played) = history.as_deref().and_then(placement_games) {
                            <p>{ text.placement_left(Placement::GAMES - played) }</p>
                        }
                        if !begun {
                            { rule_sets(Some(rule_set), &choose, text.0) }
                        }
                        <Button label={text.sit(begun)} look={Look::Primary} onclick={sit.reform(move |_| next_game(rule_set))} />
                        <p class="muted">{ text.against(text.words().level(rating.opponents())) }</p>
                    </section>
                    <section class="panel stack">
                        <h2>{ text.how_ranked() }</h2>
                        <ul class="career-terms">
                            for term in [text.rank_placement(), text.rank_luck(), text.rank_aids(), text.rank_leaving(), text.ranked_rules()] {
                                <li>{ term }</li>
                            }
                        </ul>
                    </section>
                    { ladder(rating.title(), text) }
                </div>
            }
        </Frame>
    }
}

fn standing(rating: Rating, text: Text) -> Html {
    let (words, title) = (text.career(), rating.title());
    let step = title.next().map(|next| {
        let [from, to] = [title, next].map(|title| title.threshold().points());
        (
            f64::from(rating.points() - from) / f64::from(to - from),
            words.to_next(to - rating.points(), words.title(next)),
        )
    });
    let (fraction, step) = step.unwrap_or((1.0, words.at_the_top().to_owned()));
    html! {
        <div class="rank-standing">
            { badge(title) }
            <h2>{ words.title(title) }{ " " }<small>{ rating.points() }</small></h2>
            { progress_bar(text.ladder(), fraction) }
            <p>{ step }</p>
        </div>
    }
}

fn ladder(own: Title, text: Text) -> Html {
    html! {
        <section class="panel stack career-wide">
            <h2>{ text.ladder() }</h2>
            <ol class="ladder">
                for title in Title::all() {
                    <li class={classes!((title > own).then_some("ladder-ahead"))} aria-current={(title == own).then_some("step")}>
                        { badge(title) }<b>{ text.career().title(title) }</b><small>{ title.threshold().points() }</small>
                    </li>
                }
            </ol>
        </section>
    }
}
