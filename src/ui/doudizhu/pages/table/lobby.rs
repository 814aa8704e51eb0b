//! Before a game: the opponents' level, the rules, and the way to the other pages.

use yew::prelude::*;

use super::bots::{Bots, Weights, weights_failure};
use super::menu::menu;
use super::text::{Text, use_text};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{Bidding, Card, Rank, Suit};
use crate::ui::doudizhu::board::{Character, Figure, Mood, Side};
use crate::ui::doudizhu::career;
use crate::ui::doudizhu::store::history::use_history;
use crate::ui::doudizhu::store::options::OptionsHandle;
use crate::ui::doudizhu::store::save::Save;
use crate::ui::doudizhu::store::sitting::Sitting;
use crate::ui::kit::cards::{Face, use_sound};
use crate::ui::kit::route::Route;
use crate::ui::kit::update::UpdateOffer;
use crate::ui::kit::widgets::{Button, Icon, Look, back_link, progress_bar, segmented, switch, use_painted};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub options: OptionsHandle,
    pub bots: Bots,
    pub onsit: Callback<Sitting>,
}

#[component]
pub fn Lobby(props: &Props) -> Html {
    let Props { options, bots, onsit } = props;
    let text = use_text();
    let words = text.words();
    // The tap that starts a game must already wake the speaker, for the deal to be heard.
    use_sound();
    let (save, history) = (use_state(Save::load), use_history());
    use_effect_with(save.setter(), |save| {
        let save = save.clone();
        let watcher = Save::watch(move || save.set(Save::load()));
        move || drop(watcher)
    });
    let resumed = save.sitting();
    let unfinished = resumed.as_ref().is_some_and(|sitting| sitting.settlement().is_none());
    let chosen = **options;
    let start = onsit.reform(move |_| Save::deal(&chosen));
    let levels = Level::ALL.map(|level| (level, words.level(level)));
    let biddings = [(Bidding::Points, text.by_points()), (Bidding::Grab, text.by_grab())];
    let links = [
        (Route::Puzzles, Icon::Bulb, text.puzzles()),
        (Route::History, Icon::Chart, text.history()),
        (Route::Judge, Icon::Scales, text.judge()),
        (Route::Rules, Icon::Book, text.rules()),
    ];
    html! {
        <div class="lobby">
            <div class="lobby-bar">
                { back_link(&Route::Home, text.0) }
                <span class="lobby-score">{ history.map(|history| words.total(history.totals().0[0])) }</span>
                { menu(options, text) }
            </div>
            <Hero />
            <div class="lobby-form">
                { segmented(text.level(), &levels, chosen.level, options.callback(|options, level| options.level = level)) }
                <div class="lobby-about" role="status">{ about_level(options, bots, text) }</div>
                <div class="lobby-rules">
                    { segmented(text.bidding(), &biddings, chosen.rules.bidding, options.callback(|options, bidding| options.rules.bidding = bidding)) }
                    { switch(words.double(), chosen.rules.doubling, options.callback(|options, on| options.rules.doubling = on)) }
                </div>
                <div class="lobby-start">
                    <Button label={text.start()} look={if resumed.is_some() { Look::Outline } else { Look::Primary }} onclick={start} />
                    if let Some(sitting) = resumed {
                        <Button label={text.resume()} look={Look::Primary} onclick={onsit.reform(move |_| sitting.clone())} />
                    }
                </div>
                <career::Strip />
                <UpdateOffer />
                if unfinished {
                    <p class="lobby-about">{ text.abandon_warning() }</p>
                }
            </div>
            <nav class="lobby-links">
                for (route, icon, label) in links {
                    <a class="table-tool" href={route.href()}>{ icon.view() }<span>{ label }</span></a>
                }
            </nav>
        </div>
    }
}

fn about_level(options: &OptionsHandle, bots: &Bots, text: Text) -> Html {
    match bots.weights() {
        Weights::Loading(percent) if options.level.needs_weights() => html! {
            <>{ text.loading(percent) }{ progress_bar(text.level(), f64::from(percent) / 100.0) }</>
        },
        Weights::Failed if options.level.needs_weights() => {
            weights_failure(bots, options.callback(|options, ()| options.level = Level::Normal), text)
        }
        _ => text.about(options.level).into(),
    }
}

/// The sign and its pictures, which cost more to draw than all the rest, and so come a frame later.
#[component]
fn Hero() -> Html {
    let (text, painted) = (use_text(), use_painted());
    let cast = [
        (Character::Fox, Side::Farmer, Mood::Calm),
        (Character::Panda, Side::Landlord, Mood::Happy),
        (Character::Tiger, Side::Farmer, Mood::Calm),
    ];
    let cards = [
        (Rank::JACK, Suit::Clubs),
        (Rank::QUEEN, Suit::Hearts),
        (Rank::KING, Suit::Spades),
        (Rank::ACE, Suit::Diamonds),
        (Rank::TWO, Suit::Spades),
        (Rank::SMALL_JOKER, Suit::Spades),
        (Rank::BIG_JOKER, Suit::Hearts),
    ];
    html! {
        <div class="lobby-hero">
            <h1>{ text.words().title() }</h1>
            <div class="lobby-cast">
                if painted {
                    { for cast.map(|(character, side, mood)| Figure { character, side: Some(side), mood }.view()) }
                }
            </div>
            <div class="lobby-cards">
                for (index, (rank, suit)) in (-3..).zip(cards).filter(|_| painted) {
                    <span ~style={format!("--index:{index}")}>{ Face::from(Card::new(rank, suit)).view() }</span>
                }
            </div>
        </div>
    }
}
