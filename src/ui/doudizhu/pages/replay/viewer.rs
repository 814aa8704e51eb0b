//! The table at the player's step, and the controls around it.

use yew::prelude::*;

use super::practice::PracticeDialog;
use super::text::{Text, use_text};
use crate::core::doudizhu::{Game, Phase, Record, Seat};
use crate::platform::address;
use crate::ui::doudizhu::board::{Counter, HandView, Scene, Stage, Table, hand_order, note, stakes, tool};
use crate::ui::doudizhu::coach::{self, Subject, use_review};
use crate::ui::doudizhu::store::link::Link;
use crate::ui::kit::player::{Controls, use_player};
use crate::ui::kit::widgets::{Button, Icon, Look, SettingsButton, ShareButton, back_link, use_title};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub record: Record,
    pub link: Link,
}

#[component]
pub fn Viewer(Props { record, link }: &Props) -> Html {
    let text = use_text();
    let (words, review_text) = (text.words(), coach::Text(text.0));
    let player = use_player((), record.events().len());
    let (open, choosing) = (use_state_eq(|| false), use_state_eq(|| false));
    let reviewing = use_state_eq(|| link.reviewing);
    let subject = Subject { record: record.clone(), seat: link.seat, level: link.level };
    let review = use_review(subject, *reviewing);
    let title = if *reviewing { review_text.title() } else { text.title() };
    use_title(title);
    use_effect_with(Link { reviewing: *reviewing, ..link.clone() }, |link| {
        address::replace_query(&link.query())
    });

    let (step, seat) = (player.step(), link.seat);
    let game = record.game_after(step);
    let view = game.view(seat);
    let mut scene = Scene::of(&view);
    for other in seat.others().into_iter().filter(|_| *open) {
        scene.players[other.index()].open = Some(game.cards(other));
    }
    let hand = game.cards(seat);
    let advice = review.advice_at(step, review_text);
    let selected = advice.as_ref().map(|(better, _)| hand.pick(*better)).unwrap_or_default();
    let line = match advice {
        Some((_, words)) => words,
        None => caption(&game, &scene, seat, step == record.events().len(), text),
    };

    let switch = |state: &UseStateHandle<bool>, on: bool| {
        let state = state.setter();
        Callback::from(move |()| state.set(on))
    };
    let bar = html! {
        <>
            { back_link(&link.back(), text.0) }
            <Counter unseen={view.unseen()} />
            { stakes(&view, words) }
            <SettingsButton />
        </>
    };
    let shared = link.clone();
    let actions = html! {
        <>
            <ShareButton content={move |()| shared.shared()} />
            <Button label={text.play_it()} look={Look::Secondary} onclick={switch(&choosing, true).reform(|_| ())} />
            if !*reviewing {
                <Button label={review_text.title()} look={Look::Primary} onclick={switch(&reviewing, true).reform(|_| ())} />
            }
        </>
    };
    let tools = tool(Icon::Eye, text.open_hands(), *open, switch(&open, !*open));
    let onshow = Callback::from({
        let (player, reviewing) = (player.clone(), reviewing.setter());
        move |step| {
            player.seek(step);
            if !coach::fits_beside() {
                reviewing.set(false);
            }
        }
    });
    html! {
        <main class={classes!("replay", reviewing.then_some("replay-reviewing"))}>
            <h1 class="visually-hidden">{ title }</h1>
            <div class="replay-board on-dark">
                <Stage>
                    <Table {scene} {bar} {actions} {tools} note={note(line, false)}>
                        <HandView cards={hand_order(hand, false)} {selected} />
                    </Table>
                </Stage>
                <Controls {player}>{ review.strip() }</Controls>
            </div>
            { reviewing.then(|| coach::panel(&review, step, link.back(), onshow, switch(&reviewing, false), review_text)) }
            if *choosing {
                <PracticeDialog record={record.clone()} {step} {seat} level={link.level} onclose={switch(&choosing, false)} />
            }
        </main>
    }
}

fn caption(game: &Game, scene: &Scene, seat: Seat, last: bool, text: Text) -> String {
    let words = text.words();
    match (game.phase(), scene.moves.last()) {
        (Phase::Over(end), _) => {
            text.ended(if end.landlord_won() { text.landlord() } else { text.farmers() }, end.scores()[seat])
        }
        _ if last => text.record_ends().to_owned(),
        (_, Some(&(place, made))) => {
            let what = made.play().map_or_else(|| words.made(made), |play| words.named(play));
            [words.name(place), &what].join(text.0.pick("：", ": "))
        }
        (_, None) => text.dealt().to_owned(),
    }
}
