//! The home page: Dou Dizhu first, then the way to every other task.

mod scene;
mod text;

use text::{Text, use_text};
use yew::prelude::*;

use super::data::DataRow;
use crate::platform::offline::Status;
use crate::ui::kit::language::Language;
use crate::ui::kit::preferences::use_chooser;
use crate::ui::kit::route::Route;
use crate::ui::kit::update::{UpdateOffer, use_offline_status};
use crate::ui::kit::widgets::{Button, Icon, Look, SettingsButton, use_title};

#[component]
pub fn Page() -> Html {
    let text = use_text();
    let kept = use_offline_status() != Status::Online;
    let other = text.0.pick(Language::English, Language::Chinese);
    let choose = use_chooser().callback(|choices, language| choices.language = Some(language));
    use_title(text.site());
    html! {
        <div class="home felt">
            <header class="home-header">
                <h1><span class="seal" lang="zh-CN">{ "牌桌" }</span>{ text.motto() }</h1>
                <Button label={other.name()} icon={Icon::Globe} look={Look::Quiet} onclick={choose.reform(move |_| other)} />
                <SettingsButton><DataRow /></SettingsButton>
            </header>
            <main class="home-main">
                <UpdateOffer />
                { hero(text) }
                <section class="home-learn">
                    <h2>{ text.learn() }</h2>
                    { tile(Route::Fishing, "home-art-fishing", text.fishing(), text.fishing_pitch()) }
                    { tile(Route::Missiles, "home-art-missiles", text.missiles(), text.missiles_pitch()) }
                    { tile(Route::Polynomial, "home-art-polynomial", text.polynomial(), text.polynomial_pitch()) }
                </section>
            </main>
            <footer class="home-footer muted">
                <p>{ text.promise() }</p>
                if kept {
                    <p>{ Icon::Check.view() }{ " " }{ text.kept() }</p>
                }
            </footer>
        </div>
    }
}

fn hero(text: Text) -> Html {
    let companions = [
        (Route::Puzzles, Icon::Bulb, text.puzzles()),
        (Route::History, Icon::Chart, text.history()),
        (Route::Judge, Icon::Scales, text.judge()),
        (Route::Rules, Icon::Book, text.rules()),
    ];
    html! {
        <section class="home-hero">
            { scene::view() }
            <div class="home-invitation">
                <h2>{ text.doudizhu() }</h2>
                <p>{ text.doudizhu_pitch() }</p>
                <a class="button button-primary home-play" href={Route::Doudizhu.href()}>
                    <span class="visually-hidden">{ text.doudizhu() }{ " " }</span>
                    { text.play() }
                </a>
                <nav class="home-companions" aria-label={text.more_doudizhu()}>
                    for (route, icon, name) in companions {
                        <a href={route.href()}>{ icon.view() }{ name }</a>
                    }
                </nav>
            </div>
        </section>
    }
}

fn tile(route: Route, art: &'static str, name: &'static str, pitch: &'static str) -> Html {
    html! {
        <a class="home-tile paper" href={route.href()}>
            <span class={classes!("home-art", art)} />
            <div><h3>{ name }</h3><p class="muted">{ pitch }</p></div>
            { Icon::Forward.view() }
        </a>
    }
}
