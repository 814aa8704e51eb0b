//! The evening's scoreboard as a picture, to send to the group's chat.

use std::fmt::Write;
use std::rc::Rc;

use gloo::utils::document;
use tiny_sort::stable::sort_by_key;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::cast;
use super::text::{Text, use_text};
use crate::core::doudizhu::room::Snapshot;
use crate::platform::picture::Picture;
use crate::ui::doudizhu::board::Character;
use crate::ui::doudizhu::career::Column;
use crate::ui::kit::figures::signed;
use crate::ui::kit::widgets::{Button, Dialog, Icon, Look, warn};

/// In the drawing's own units, each of which becomes [`PIXELS`] pixels.
const WIDTH: usize = 360;
const HEAD: usize = 104;
const ROW: usize = 76;
const FOOT: usize = 52;
const PIXELS: usize = 3;

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

fn row(svg: &mut String, top: usize, column: &Column) {
    let Column { contestant, place, total, .. } = column;
    let (paper, mood) = match place {
        1 => ("#fae6ab", "happy"),
        _ => ("#f5eedc", if *total < 0 { "sad" } else { "calm" }),
    };
    let jacket = match contestant.character {
        Character::Tiger => "#b5562b",
        Character::Fox => "#8a4b9c",
        Character::Panda => "#2c7a8a",
    };
    let (animal, name) = (contestant.character.animal(), escaped(&contestant.name));
    let deals = column.points.iter().flatten().map(|&points| signed(points)).collect::<Vec<_>>().join(" ");
    // Both lines shrink to fit: a Chinese character is one em wide, and any other at most about 0.7.
    let tenths_of_em: usize = contestant.name.chars().map(|c| if c.is_ascii() { 7 } else { 10 }).sum();
    let (name_size, deals_size) = ((1400 / tenths_of_em.max(1)).min(18), (390 / deals.len().max(1)).min(12));
    let (ink, total) = (if *total > 0 { "#b52c25" } else { "#24130b" }, signed(*total));
    let total_size = (115 / total.len()).min(26);
    let _ = write!(
        svg,
        r##"<g transform="translate(20 {top})"><rect width="320" height="68" rx="12" fill="{paper}"/>
        <text x="20" y="42" font-size="22" font-weight="800" text-anchor="middle" fill="#855a0e">{place}</text>
        <g transform="translate(34 8) scale(.5)" color="{jacket}"><use href="#{animal}"/><use href="#{mood}"/></g>
        <text x="100" y="33" font-size="{name_size}" font-weight="700" fill="#24130b">{name}</text>
        <text x="100" y="55" font-size="{deals_size}" fill="#7a4a2a">{deals}</text>
        <text x="310" y="35" font-size="{total_size}" font-weight="800" text-anchor="end" fill="{ink}">{total}</text></g>"##
    );
}

/// The SVG document, and its height. `sprites` defines the characters.
fn drawing(snapshot: &Snapshot, sprites: &str, text: Text) -> (String, usize) {
    let mut columns = cast::columns(snapshot, text);
    sort_by_key(&mut columns, |column| column.place);
    let height = HEAD + ROW * columns.len() + FOOT;
    let (title, site) = (text.picture_title(), text.picture_site());
    let (deals, frame, foot) = (text.deal_count(snapshot.score.lines.len() as u8), height - 16, height - 26);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"
        font-family="system-ui, 'PingFang SC', 'Noto Sans CJK SC', sans-serif">{sprites}
        <radialGradient id="felt" cy=".2" r=".9"><stop stop-color="#1b775d"/><stop offset="1" stop-color="#0c3b30"/></radialGradient>
        <rect width="100%" height="100%" fill="url(#felt)"/>
        <rect x="8" y="8" width="344" height="{frame}" rx="16" fill="none" stroke="#dda63c" stroke-width="1.5"/>
        <g text-anchor="middle" fill="#dcede2"><text x="180" y="56" font-size="28" font-weight="800" fill="#efc25e">{title}</text>
        <text x="180" y="82" font-size="14">{deals}</text><text x="180" y="{foot}" font-size="13">{site}</text></g>"##
    );
    for (index, column) in columns.iter().enumerate() {
        row(&mut svg, HEAD + ROW * index, column);
    }
    (svg + "</svg>", height)
}

async fn paint(snapshot: &Snapshot, text: Text) -> Option<Picture> {
    let sprites = document().get_element_by_id(Character::Panda.animal())?.parent_element()?.outer_html();
    let (svg, height) = drawing(snapshot, &sprites, text);
    Picture::of(&svg, (WIDTH * PIXELS) as u32, (height * PIXELS) as u32).await
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub snapshot: Rc<Snapshot>,
}

/// The picture is shown first, since in WeChat a long press is the only way to send it.
#[component]
pub fn PictureButton(Props { snapshot }: &Props) -> Html {
    let text = use_text();
    let picture = use_state(|| None::<Picture>);
    let (snapshot, show, hide) = (snapshot.clone(), picture.setter(), picture.setter());
    let onclick = move |_| {
        let (snapshot, show) = (snapshot.clone(), show.clone());
        spawn_local(async move {
            paint(&snapshot, text)
                .await
                .map_or_else(|| warn(text.no_picture()), |painted| show.set(Some(painted)));
        });
    };
    let dialog = Option::clone(&picture).map(|picture| {
        let address = picture.0.clone();
        let onshare = move |_| {
            let picture = picture.clone();
            spawn_local(async move { picture.share("paizhuo-scores.png").await });
        };
        html! {
            <Dialog title={text.picture_title()} class="room-picture" onclose={move |()| hide.set(None)}>
                <img src={address} alt={text.picture_title()} />
                <div class="stack">
                    <Button label={text.share_picture()} icon={Icon::Share} look={Look::Primary} onclick={onshare} />
                    <p class="muted">{ text.press_picture() }</p>
                </div>
            </Dialog>
        }
    });
    html! { <><Button label={text.picture()} icon={Icon::Share} look={Look::Secondary} {onclick} />{ dialog }</> }
}
