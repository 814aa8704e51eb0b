//! Every move of the game so far.

use yew::prelude::*;

use super::text::Text;
use crate::ui::doudizhu::board::{Person, Scene, Side, move_view, name_at, side_tag};
use crate::ui::kit::widgets::Dialog;

/// The bidding, the doubling and each trick, one under another.
pub fn log(scene: &Scene, people: &[Person], onclose: Callback<()>, text: Text) -> Html {
    let words = text.words();
    let entry = |&number: &usize| {
        let (place, made) = scene.moves[number];
        let landlord =
            scene.player(place).and_then(|player| player.side).filter(|&side| side == Side::Landlord);
        html! {
            <li>
                <small>{ name_at(place, scene, people, words) }{ landlord.map(|side| side_tag(side, words)) }</small>
                { move_view(made, words) }
            </li>
        }
    };
    let numbers: Vec<_> = (0..scene.moves.len()).collect();
    html! {
        <Dialog title={words.log()} class="log" {onclose}>
            <div>
                for round in numbers.chunk_by(|_, &next| !scene.opens_round(next)) {
                    <ol>{ for round.iter().map(entry) }</ol>
                }
                { scene.moves.is_empty().then(|| text.empty_log()) }
            </div>
        </Dialog>
    }
}
