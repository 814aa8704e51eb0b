//! 这把怪谁: what the deal, each player and luck did for the result, on the page and as a picture.

use std::fmt::Write;

use yew::prelude::*;

use super::Text;
use crate::core::doudizhu::coach::review::Shares;
use crate::ui::kit::widgets::{PictureButton, Poster, escaped};

const ROW: usize = 44;
const LINE: usize = 24;

pub fn blame(shares: &Shares, won: bool, text: Text) -> Html {
    let (title, drawn) = (if won { text.credit() } else { text.blame() }, shares.clone());
    html! {
        <section class="panel stack" aria-label={title}>
            <h2>{ title }</h2>
            <p>{ &shares.verdict }</p>
            <ul class={classes!("review-shares", (!won).then_some("review-lost"))}>
                for (name, share) in &shares.parts {
                    <li>{ name }<i ~style={format!("--filled:{share}%")} /><b>{ format!("{share}%") }</b></li>
                }
            </ul>
            <p class="muted">{ text.blame_about() }</p>
            <PictureButton label={text.picture()} {title} file_name="paizhuo-review.png" draw={move |()| Some(poster(&drawn, won, text))} />
        </section>
    }
}

fn poster(shares: &Shares, won: bool, text: Text) -> Poster {
    let mut body = String::new();
    let lines = lines(&shares.verdict, text.0.pick(18, 38));
    for (number, line) in lines.iter().enumerate() {
        let (y, line) = (LINE * number + 14, escaped(line));
        let _ = write!(
            body,
            r##"<text x="180" y="{y}" font-size="16" font-weight="700" text-anchor="middle" fill="#fffcf3">{line}</text>"##
        );
    }
    let mut top = LINE * lines.len() + 10;
    let ink = if won { "#15604c" } else { "#bd3222" };
    for (name, share) in &shares.parts {
        let width = 13 * usize::from(*share) / 10 + 1;
        let _ = write!(
            body,
            r##"<g transform="translate(20 {top})" font-size="15" font-weight="700"><rect width="320" height="38" rx="10" fill="#f5eedc"/>
            <text x="12" y="25" fill="#24130b">{name}</text><rect x="120" y="12" width="{width}" height="14" fill="{ink}"/>
            <text x="308" y="25" text-anchor="end" fill="{ink}">{share}%</text></g>"##
        );
        top += ROW;
    }
    Poster { subtitle: text.title().to_owned(), body, height: top }
}

/// SVG does not wrap. A line ends after a space or a Chinese mark.
fn lines(sentence: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in sentence.split_inclusive([' ', '，', '。', '：', '、']) {
        match lines.last_mut().filter(|line| line.chars().chain(part.chars()).count() <= width) {
            Some(line) => line.push_str(part),
            None => lines.push(part.to_owned()),
        }
    }
    lines
}
