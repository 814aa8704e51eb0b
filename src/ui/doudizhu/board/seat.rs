//! One player, and the moves that lie in front of them.

use yew::prelude::*;

use super::scene::Freshness;
use super::voice::{Bubble, Remark};
use super::{Character, Place, Player, Side, play_order, wild_first};
use crate::core::doudizhu::{Action, Call, Cards, Kind, Play};
use crate::ui::doudizhu::board::words::{Text, use_text};
use crate::ui::kit::cards::{Face, fan_of, wild_fan};

/// A player is warned of from this many cards down.
pub const FEW_CARDS: usize = 2;

/// Who is in a seat, where a page knows better than the [`Scene`](super::Scene).
#[derive(Clone, PartialEq)]
pub struct Person {
    pub name: AttrValue,
    pub character: Character,
    /// Only a bot has words put in its mouth.
    pub bot: bool,
    /// Drawn at the seat: a clock, say.
    pub extra: Html,
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub player: Player,
    pub name: AttrValue,
    pub extra: Html,
    pub remark: Option<Remark>,
    pub moves: Vec<(usize, Action, Freshness)>,
    pub in_turn: bool,
}

#[component]
pub(super) fn SeatView(props: &Props) -> Html {
    let text = use_text();
    let player = &props.player;
    let name = &props.name;
    let open = player.open.filter(|cards| !cards.is_empty()).map(|cards| wild_first(cards, player.wild));
    let landlord = player.side == Some(Side::Landlord);
    let class =
        classes!("seat", props.in_turn.then_some("seat-in-turn"), landlord.then_some("seat-landlord"));
    html! {
        <div {class} data-place={player.place.name()}
            role="group" aria-label={name}>
            <div class="seat-player">
                { player.figure().view() }
                <div class="seat-plate">
                    <span class="seat-name">{ name }</span>
                    if let Some(score) = player.score {
                        <span class="seat-score">{ text.points(&text.figure(score)) }</span>
                    }
                </div>
                <div class="seat-tags">
                    if player.partner {
                        <span class="tag tag-partner">{ text.partner() }</span>
                    } else {
                        { player.side.map(|side| side_tag(side, text)) }
                    }
                </div>
                <div class="seat-raises">
                    if player.doubling > 1 {
                        <span class="tag tag-doubled">{ text.doubled_tag(player.doubling) }</span>
                    }
                    if player.shown && player.place == Place::Near {
                        <span class="tag tag-doubled">{ text.shown_tag() }</span>
                    }
                </div>
                { count(player, open.is_some(), text) }
                <Bubble words={props.remark.map(|remark| remark.words(player.character, text.0))} />
                { props.extra.clone() }
                if props.in_turn && player.place != Place::Near {
                    <span class="seat-thinking" role="img" aria-label={text.thinking()}><i /><i /><i /></span>
                }
            </div>
            if let Some(cards) = open {
                <div class="seat-open">{ wild_fan(&cards, player.wild, text.cards()) }</div>
            }
            <div class="seat-moves">{ for props.moves.iter().map(|&laid| lay(laid, text)) }</div>
        </div>
    }
}

pub fn side_tag(side: Side, text: Text) -> Html {
    let class = if side == Side::Landlord { "tag tag-landlord" } else { "tag" };
    html! { <span {class}>{ text.side(side) }</span> }
}

/// Open cards need no alarm, which would cover them, and a handicap has its own.
fn count(player: &Player, open: bool, text: Text) -> Html {
    let left = player.cards_left;
    let few = (1..=FEW_CARDS).contains(&player.cards_to_go());
    html! {
        <span class={classes!("seat-count", few.then_some("seat-count-few"))} role="img" aria-label={text.cards_left(left)}>
            { left }
            if few && !open && player.may_keep == 0 {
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
    let named = !matches!(play.kind(), Kind::Single | Kind::Pair);
    html! {
        <span class="move-cards">
            { play_fan(cards, play, text) }
            if named {
                <span class="move-kind">{ text.kind_of(play) }</span>
            }
        </span>
    }
}

/// The cards of a play, with each wild one showing what it stands for.
pub fn play_fan(cards: Cards, play: Play, text: Text) -> Html {
    let names = text.cards();
    let laid = play_order(cards, play).into_iter().zip(play.parts()).map(|(card, (_, meant))| {
        if play.wild().is(card.rank()) {
            (Face::Wild(meant.symbol()), text.wild_as(names.rank(meant)))
        } else {
            (card.into(), names.rank(card.rank()).to_owned())
        }
    });
    let (faces, labels): (Vec<_>, Vec<_>) = laid.unzip();
    fan_of(&faces, labels.join(" "))
}
