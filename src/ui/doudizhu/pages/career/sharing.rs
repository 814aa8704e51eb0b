//! Sending a result to a friend, as a link and as a picture. Neither shows a card.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};
use yew::prelude::*;

use super::text::{Text, use_text};
use crate::core::doudizhu::career::Challenge;
use crate::platform::file;
use crate::ui::doudizhu::store::history::Played;
use crate::ui::kit::figures::signed;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Dialog, Icon, Look, ShareButton};

const SIZE: f64 = 720.0;
/// How many deals' scores stand in one row of the picture.
const ROW: usize = 6;

/// The games as a challenge, at the first one's seat and level.
pub fn challenge_of<'a>(games: impl Iterator<Item = &'a Rc<Played>>) -> Option<Challenge> {
    let entries: Vec<_> = games.map(|game| game.entry()).collect();
    let first = entries.first()?;
    Challenge::new(
        first.seat,
        first.level.unwrap_or_default(),
        entries.iter().map(|it| it.game.clone()).collect(),
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub challenge: Challenge,
    /// What was played.
    pub subject: AttrValue,
    /// The result, in a few characters.
    pub headline: AttrValue,
}

#[component]
pub fn SendChallenge(props: &Props) -> Html {
    let (text, open) = (use_text(), use_state(|| false));
    let setter = open.setter();
    let show = Callback::from(move |open| setter.set(open));
    let dialog = || {
        let (link, picture) =
            (Route::Challenge(props.challenge.code()).link(&[]), picture(props, text).unwrap_or_default());
        let save = {
            let png =
                picture.split_once(',').and_then(|(_, png)| BASE64.decode(png).ok()).unwrap_or_default();
            move |_| file::download("paizhuo.png", &png)
        };
        html! {
            <Dialog title={text.send()} onclose={show.reform(|()| false)}>
                <div class="sharing">
                    <img src={picture} alt={format!("{} {}", props.subject, props.headline)} />
                    <div class="stack">
                        <p class="muted">{ text.send_note() }</p>
                        <div class="cluster career-actions">
                            <Button label={text.save_picture()} icon={Icon::Download} onclick={save} />
                            <ShareButton label={text.send_link()} look={Look::Primary} content={move |()| link.clone()} />
                        </div>
                    </div>
                </div>
            </Dialog>
        }
    };
    html! {
        <>
            <Button label={text.send()} icon={Icon::Share} look={Look::Secondary} onclick={show.reform(|_| true)} />
            if *open {
                { dialog() }
            }
        </>
    }
}

/// A PNG as a `data:` address, which WeChat lets a long press save or send.
fn picture(props: &Props, text: Text) -> Option<String> {
    let canvas: HtmlCanvasElement = gloo::utils::document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(SIZE as u32);
    canvas.set_height(SIZE as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let block = |colour, x, y, width, height| {
        pen.set_fill_style_str(colour);
        pen.fill_rect(x, y, width, height);
    };
    let write = |words: &str, colour, size: u32, (x, y), width| {
        pen.set_fill_style_str(colour);
        pen.set_font(&format!("700 {size}px system-ui, sans-serif"));
        let _ = pen.fill_text_with_max_width(words, x, y, width);
    };
    for (inset, colour) in
        [(0.0, "#47281a"), (18.0, "#dda63c"), (22.0, "#104c3d"), (36.0, "#855a0e"), (38.0, "#15604c")]
    {
        block(colour, inset, inset, SIZE - 2.0 * inset, SIZE - 2.0 * inset);
    }
    pen.set_text_align("center");
    pen.set_text_baseline("middle");
    let middle = SIZE / 2.0;
    block("#bd3222", middle - 170.0, 74.0, 340.0, 64.0);
    write(text.site(), "#fffcf3", 34, (middle, 107.0), 310.0);
    write(&props.subject, "#cfe3d7", 34, (middle, 190.0), 600.0);
    write(&props.headline, "#efc25e", 150, (middle, 315.0), 600.0);
    let scores = props.challenge.scores();
    let top = if scores.len() > ROW { 415.0 } else { 450.0 };
    for (y, row) in [top, top + 80.0].into_iter().zip(scores.chunks(ROW)) {
        for (column, &score) in (0..).zip(row) {
            let x = middle + 100.0 * (f64::from(column) - (row.len() as f64 - 1.0) / 2.0);
            block("#fffcf3", x - 44.0, y, 88.0, 68.0);
            write(&signed(score), if score > 0 { "#bd3222" } else { "#2b5391" }, 32, (x, y + 35.0), 78.0);
        }
    }
    write(text.dare(), "#fae6ab", 36, (middle, 618.0), 600.0);
    canvas.to_data_url().ok()
}
