//! A result as a picture, to send to a chat.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Button, Dialog, Icon, Look, warn};
use crate::platform::picture::Picture;
use crate::ui::kit::language::texts;

/// In the drawing's own units, each of which becomes [`PIXELS`] pixels.
const WIDTH: usize = 360;
const HEAD: usize = 104;
const FOOT: usize = 52;
const PIXELS: usize = 3;

texts! {
    picture_site => "牌桌 · 斗地主", "Paizhuo · Dou Dizhu";
    share_picture => "发送或保存", "Send or save";
    press_picture => "也可以长按图片发给朋友。", "Or press and hold the picture.";
    no_picture => "这个浏览器画不出图片，请直接截屏。", "This browser cannot draw the picture. Take a screenshot instead.";
}

/// What stands on the felt, under the title.
pub struct Poster {
    pub subtitle: String,
    /// SVG elements, 360 units wide and `height` high.
    pub body: String,
    pub height: usize,
}

/// `text` as the content of an SVG element.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

async fn paint(Poster { subtitle, body, height }: Poster, title: &str, text: Text) -> Option<Picture> {
    let (height, site) = (HEAD + height + FOOT, text.picture_site());
    let (frame, foot) = (height - 16, height - 26);
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"
        font-family="system-ui, 'PingFang SC', 'Noto Sans CJK SC', sans-serif">
        <radialGradient id="felt" cy=".2" r=".9"><stop stop-color="#1b775d"/><stop offset="1" stop-color="#0c3b30"/></radialGradient>
        <rect width="100%" height="100%" fill="url(#felt)"/>
        <rect x="8" y="8" width="344" height="{frame}" rx="16" fill="none" stroke="#dda63c" stroke-width="1.5"/>
        <g text-anchor="middle" fill="#dcede2"><text x="180" y="56" font-size="28" font-weight="800" fill="#efc25e">{title}</text>
        <text x="180" y="82" font-size="14">{subtitle}</text><text x="180" y="{foot}" font-size="13">{site}</text></g>
        <g transform="translate(0 {HEAD})">{body}</g></svg>"##
    );
    Picture::of(&svg, (WIDTH * PIXELS) as u32, (height * PIXELS) as u32).await
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub title: &'static str,
    pub file_name: &'static str,
    pub draw: Callback<(), Option<Poster>>,
}

/// The picture is shown first, since in WeChat a long press is the only way to send it.
#[component]
pub fn PictureButton(&Props { label, title, file_name, ref draw }: &Props) -> Html {
    let text = use_text();
    let picture = use_state(|| None::<Picture>);
    let (draw, show, hide) = (draw.clone(), picture.setter(), picture.setter());
    let onclick = move |_| {
        let (poster, show) = (draw.emit(()), show.clone());
        spawn_local(async move {
            match async { paint(poster?, title, text).await }.await {
                None => warn(text.no_picture()),
                painted => show.set(painted),
            }
        });
    };
    let dialog = Option::clone(&picture).map(|picture| {
        let address = picture.0.clone();
        let onshare = move |_| {
            let picture = picture.clone();
            spawn_local(async move { picture.share(file_name).await });
        };
        html! {
            <Dialog {title} class="poster" onclose={move |()| hide.set(None)}>
                <img src={address} alt={title} />
                <div class="stack">
                    <Button label={text.share_picture()} icon={Icon::Share} look={Look::Primary} onclick={onshare} />
                    <p class="muted">{ text.press_picture() }</p>
                </div>
            </Dialog>
        }
    });
    html! { <><Button {label} icon={Icon::Share} look={Look::Secondary} {onclick} />{ dialog }</> }
}
