//! The table at the player's step, and the controls around it.

use yew::prelude::*;

use super::practice::PracticeDialog;
use super::text::{Text, use_text};
use crate::core::doudizhu::{Event, Game, Phase, Record, Seat};
use crate::platform::address;
use crate::ui::doudizhu::board::{
    self, Counter, HandView, Person, Scene, Stage, Table, handicap_plaque, note, stakes, tool, tool_button,
    wild_first,
};
use crate::ui::doudizhu::coach::{self, Sheet, Tab, use_review};
use crate::ui::doudizhu::store::link::Link;
use crate::ui::doudizhu::store::use_history;
use crate::ui::kit::player::{Controls, Player, use_player};
use crate::ui::kit::route::Route;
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
    let tab = use_state_eq(|| match address::token("view").as_deref() {
        Some("steps") => Some(Tab::Steps),
        _ => link.reviewing.then_some(Tab::Overview),
    });
    let (step, seat, reviewing) = (player.step(), link.seat, tab.is_some());
    let subject = link.subject(record.clone());
    let first_choice = *use_memo((), |()| subject.first_choice());
    let review = use_review(subject, reviewing);
    let title = if reviewing { review_text.title() } else { text.title() };
    use_title(title);
    use_place(link, &player, *tab, first_choice);

    let game = record.game_after(step);
    let view = game.view(seat);
    let mut scene = Scene::of(&view);
    for other in game.seats().others(seat).filter(|_| *open || link.made_up) {
        scene.players[other.index()].open = (!link.made_up).then(|| game.cards(other));
    }
    // The history knows the names of a room's players.
    let names = use_history().and_then(|history| history.find(record, seat)?.game().names);
    let person = |(name, player): (String, &board::Player)| Person {
        name: name.into(),
        character: player.character,
        bot: false,
        extra: Html::default(),
    };
    let people: Vec<_> = names.into_iter().flatten().zip(&scene.players).map(person).collect();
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
            { back_link(&Route::Doudizhu, text.0) }
            <Counter unseen={view.unseen()} wild={view.wild()} mode={view.rules().mode} />
            { stakes(&view, words) }
            <SettingsButton />
        </>
    };
    let shared = link.clone();
    let onseek = player.clone();
    let onseek = Callback::from(move |step| onseek.seek(step));
    let is_explained = |event: &Event| event.action.turn().is_some() && (!link.made_up || event.seat == seat);
    let start = first_choice.filter(|_| !record.events().get(step).is_some_and(is_explained));
    let ontab = Callback::from({
        let (set, onseek) = (tab.setter(), onseek.clone());
        move |tab| {
            start.filter(|_| tab == Some(Tab::Steps)).into_iter().for_each(|step| onseek.emit(step));
            set.set(tab);
        }
    });
    let onwhy = Callback::from({
        let (set, onseek) = (tab.setter(), onseek.clone());
        move |()| {
            onseek.emit(step - 1);
            set.set(Some(Tab::Steps));
        }
    });
    let actions = html! {
        <>
            <ShareButton content={move |()| shared.shared()} />
            if !link.made_up {
                <Button label={text.play_it()} look={Look::Secondary} onclick={switch(&choosing, true).reform(|_| ())} />
            }
            if !reviewing {
                <Button label={review_text.title()} look={Look::Primary} onclick={ontab.reform(|_| Some(Tab::Overview))} />
            }
        </>
    };
    let tools = html! {
        <>
            if game.events().last().is_some_and(is_explained) && *tab != Some(Tab::Steps) {
                { tool_button(Icon::Bulb, review_text.why(), onwhy) }
            }
            if !link.made_up {
                { tool(Icon::Eye, text.open_hands(), *open, switch(&open, !*open)) }
            }
        </>
    };
    let onshow = onseek.reform({
        let ontab = ontab.clone();
        move |step| {
            if !coach::fits_beside() {
                ontab.emit(None);
            }
            step
        }
    });
    let sheet = tab.map(|tab| Sheet { tab, step, ontab, onseek, onshow });
    html! {
        <main class={classes!("replay", reviewing.then_some("replay-reviewing"))}>
            <h1 class="visually-hidden">{ title }</h1>
            <div class="replay-board on-dark">
                <Stage>
                    <Table {scene} {people} caption={words.mode(view.rules().mode)} {bar} {actions} {tools} note={note(line, false)}>
                        { handicap_plaque(&view, |other| words.seated(other, seat).into(), words) }
                        <HandView cards={wild_first(hand, view.wild())} wild={view.wild()} {selected} />
                    </Table>
                </Stage>
                <Controls {player}>{ review.strip() }</Controls>
            </div>
            { sheet.map(|sheet| coach::panel(&review, &sheet, review_text)).unwrap_or_default() }
            if *choosing {
                <PracticeDialog record={record.clone()} {step} {seat} level={link.level} onclose={switch(&choosing, false)} />
            }
        </main>
    }
}

/// Keeps the step and the review's tab in the address, so that a reload comes back to them.
#[hook]
fn use_place(link: &Link, player: &Player, tab: Option<Tab>, first_choice: Option<usize>) {
    let (asked, seeking) =
        (*use_state(|| address::token("step").and_then(|step| step.parse().ok())), player.clone());
    let asked = asked.or(first_choice.filter(|_| tab == Some(Tab::Steps)));
    use_effect_with((), move |()| asked.into_iter().for_each(|step| seeking.seek(step)));
    let link = Link { reviewing: tab == Some(Tab::Overview), ..link.clone() };
    use_effect_with((player.step(), tab), move |&(step, tab)| {
        let mut query = link.query();
        query.extend((tab == Some(Tab::Steps)).then(|| ("view", "steps".to_owned())));
        query.extend((step > 0).then(|| ("step", step.to_string())));
        address::replace_query(&query.iter().map(|(key, value)| (*key, value.as_str())).collect::<Vec<_>>());
    });
}

fn caption(game: &Game, scene: &Scene, seat: Seat, last: bool, text: Text) -> String {
    let words = text.words();
    match (game.phase(), scene.moves.last()) {
        (Phase::Over(end), _) => {
            text.ended(if end.landlord_won() { text.landlord() } else { text.farmers() }, end.scores()[seat])
        }
        _ if last => text.record_ends().to_owned(),
        (_, Some(&(_, made))) => {
            let what = made.play().map_or_else(|| words.made(made), |play| words.named(play));
            [words.seated(game.events().last().map_or(seat, |event| event.seat), seat), &what]
                .join(text.0.pick("：", ": "))
        }
        (_, None) => text.dealt().to_owned(),
    }
}
