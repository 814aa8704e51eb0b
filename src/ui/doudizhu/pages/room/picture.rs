//! The evening's scoreboard as a picture, to send to the group's chat.

use std::fmt::Write;
use std::rc::Rc;

use gloo::utils::document;
use tiny_sort::stable::sort_by_key;
use yew::prelude::*;

use super::cast;
use super::text::Text;
use crate::core::doudizhu::room::Snapshot;
use crate::ui::doudizhu::board::Character;
use crate::ui::doudizhu::career::Column;
use crate::ui::kit::figures::signed;
use crate::ui::kit::widgets::{PictureButton, Poster, escaped};

const ROW: usize = 76;

fn row(svg: &mut String, top: usize, column: &Column) {
    let Column { contestant, place, total, .. } = column;
    let (paper, mood) = match place {
        1 => ("#fae6ab", "happy"),
        _ => ("#f5eedc", if *total < 0 { "sad" } else { "calm" }),
    };
    let jacket = contestant.character.jacket();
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

/// `sprites` defines the characters.
fn drawing(snapshot: &Snapshot, sprites: &str, text: Text) -> Poster {
    let mut columns = cast::columns(snapshot, text);
    sort_by_key(&mut columns, |column| column.place);
    let mut body = sprites.to_owned();
    for (index, column) in columns.iter().enumerate() {
        row(&mut body, ROW * index, column);
    }
    Poster { subtitle: text.deal_count(snapshot.score.lines.len() as u8), body, height: ROW * columns.len() }
}

pub fn picture_button(snapshot: &Rc<Snapshot>, text: Text) -> Html {
    let snapshot = snapshot.clone();
    let draw = Callback::from(move |()| {
        let sprites = document().get_element_by_id(Character::Panda.animal())?.parent_element()?.outer_html();
        Some(drawing(&snapshot, &sprites, text))
    });
    html! { <PictureButton label={text.picture()} title={text.picture_title()} file_name="paizhuo-scores.png" {draw} /> }
}
