//! What bots do for the player's own hand: 提示 and 理牌.

use yew::prelude::*;

use super::bots::Bots;
use crate::core::doudizhu::bot::{Level, Planner, normal};
use crate::core::doudizhu::coach::reason::Reason;
use crate::core::doudizhu::{Cards, Play, Turn, View, Wild};
use crate::ui::doudizhu::coach;
use crate::ui::kit::language::Language;

/// The network's turns for `view`, best first, once they have come. It is asked only if it is `wanted`.
#[hook]
pub fn use_advice(view: &View, bots: &Bots, wanted: bool) -> Vec<Turn> {
    let advice = use_state(|| None::<(View, Vec<Turn>)>);
    let wanted = wanted && bots.can_play(Level::Expert) && view.is_own_turn() && view.tricks().is_some();
    let setter = advice.setter();
    let bots = bots.clone();
    use_effect_with((wanted.then(|| view.clone()), bots.attempt()), move |(view, _)| {
        if let Some(view) = view.clone() {
            bots.advise(view.clone(), move |turns| setter.set(Some((view, turns))));
        }
    });
    advice.iter().filter(|(advised, _)| advised == view).flat_map(|(_, turns)| turns.clone()).collect()
}

/// The network's `advice`, or without any, `normal`'s.
pub fn hints(view: &View, advice: Vec<Turn>) -> Callback<(), Vec<Turn>> {
    let view = view.play_view();
    Callback::from(move |()| match &view {
        Some(view) if advice.is_empty() => normal::hints(view),
        _ => advice.clone(),
    })
}

/// A hint, with a fact that speaks for it.
pub fn explain(view: &View, language: Language) -> Callback<Turn, Option<String>> {
    let view = view.play_view();
    let text = coach::Text(language);
    Callback::from(move |turn| {
        let reason = Reason::for_hint(view.as_ref()?, turn)?;
        Some([text.turn(turn), text.reason(reason)].join(language.pick("：", ". ")))
    })
}

/// 理牌: the wild cards, and then the plays that the others are best split into.
pub fn hand_groups(hand: Cards, wild: Wild) -> Vec<Cards> {
    let (mut rest, naturals) = (hand, wild.naturals(hand.counts()));
    let plays = Planner::default().groups(naturals).into_iter().map(Play::cards);
    let take = |group| {
        let cards = rest.pick(group);
        rest = rest - cards;
        cards
    };
    std::iter::once(hand.counts() - naturals).chain(plays).map(take).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_put_wild_cards_bombs_and_runs_before_loose_cards() {
        let groups = |ranks: &str, wild| {
            let groups = hand_groups(Cards::DECK.pick(ranks.parse().unwrap()), wild);
            groups.iter().map(|group| group.counts().to_string()).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(groups("3333567889K2", Wild::NONE), " 3333 56789 2 K 8");
        assert_eq!(groups("3456789KK2", Wild::ALL[1]), "4 56789 KK 2 3");
    }
}
