//! One player, and the moves that lie in front of them.

use yew::prelude::*;

use super::scene::Freshness;
use super::{Place, Player, Side, play_order};
use crate::core::doudizhu::{Action, Call, Kind};
use crate::ui::doudizhu::board::words::{Text, use_text};
use crate::ui::kit::cards::fan;

/// A player is warned of from this many cards down.
pub const FEW_CARDS: usize = 2;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub player: Player,
    pub moves: Vec<(usize, Action, Freshness)>,
    pub in_turn: bool,
}

#[component]
pub(super) fn SeatView(props: &Props) -> Html {
    let text = use_text();
    let player = &props.player;
    let name = text.name(player.place);
    let open =
        player.open.filter(|cards| !cards.is_empty()).map(|cards| cards.iter().rev().collect::<Vec<_>>());
    html! {
        <div class={classes!("seat", props.in_turn.then_some("seat-in-turn"))} data-place={player.place.name()}
            role="group" aria-label={name}>
            <div class="seat-player">
                { player.figure().view() }
                <div class="seat-plate">
                    <span class="seat-name">{ name }</span>
                    if let Some(score) = player.score {
                        <span class="seat-score">{ text.points(score) }</span>
                    }
                </div>
                <div class="seat-tags">
                    { player.side.map(|side| side_tag(side, text)) }
                    if player.doubled {
                        <span class="tag tag-doubled">{ text.doubled_tag() }</span>
                    }
                </div>
                { count(player, open.is_some(), text) }
                if props.in_turn && player.place != Place::Near {
                    <span class="seat-thinking" role="img" aria-label={text.thinking()}><i /><i /><i /></span>
                }
            </div>
            if let Some(cards) = open {
                <div class="seat-open">{ fan(&cards, text.cards()) }</div>
            }
            <div class="seat-moves">{ for props.moves.iter().map(|&laid| lay(laid, text)) }</div>
        </div>
    }
}

pub fn side_tag(side: Side, text: Text) -> Html {
    let class = if side == Side::Landlord { "tag tag-landlord" } else { "tag" };
    html! { <span {class}>{ text.side(side) }</span> }
}

/// Open cards need no alarm, which would cover them.
fn count(player: &Player, open: bool, text: Text) -> Html {
    let left = player.cards_left;
    let few = (1..=FEW_CARDS).contains(&left);
    html! {
        <span class={classes!("seat-count", few.then_some("seat-count-few"))} role="img" aria-label={text.cards_left(left)}>
            { left }
            if few && !open {
                <span key={left} class="seat-alarm">{ text.only_left(left) }</span>
            }
        </span>
    }
}

fn lay((number, made, freshness): (usize, Action, Freshness), text: Text) -> Html {
    let class = match freshness {
        Freshness::Fresh => "move",
        Freshness::Stale => "move move-stale",
        Freshness::Collected => "move move-collected",
    };
    html! { <div key={number} {class}>{ move_view(made, text) }</div> }
}

/// A play's cards with the name of its kind, or the words of any other move.
pub fn move_view(made: Action, text: Text) -> Html {
    let Action::Play(cards, play) = made else {
        let bold =
            matches!(made, Action::Call(_, Call::Accept | Call::Bid(_) | Call::Super) | Action::Show(_));
        return html! { <span class={classes!("move-words", bold.then_some("move-bold"))}>{ text.made(made) }</span> };
    };
    let named = Some(play.kind()).filter(|kind| !matches!(kind, Kind::Single | Kind::Pair));
    html! {
        <span class="move-cards">
            { fan(&play_order(cards, play), text.cards()) }
            { named.map(|kind| html! { <span class="move-kind">{ text.kind(kind) }</span> }) }
        </span>
    }
}
