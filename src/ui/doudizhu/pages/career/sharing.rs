//! Sending a result to a friend, as a link and as a picture that holds the link. Neither shows a card.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::picture::{self, Row, TILES_A_ROW, Tile};
use super::summary::{Summary, star};
use super::text::{Text, use_text};
use crate::core::doudizhu::career::{Challenge, Day};
use crate::platform::{address, file};
use crate::ui::kit::figures::signed;
use crate::ui::kit::route::Route;
use crate::ui::kit::widgets::{Button, Dialog, Icon, Look, ShareButton};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The player's games.
    pub challenge: Challenge,
    /// The friend's, if the player's are an answer to them.
    #[prop_or_default]
    pub answered: Option<Challenge>,
}

#[component]
pub fn SendChallenge(props: &Props) -> Html {
    let (text, open) = (use_text(), use_state(|| false));
    let setter = open.setter();
    let show = Callback::from(move |open| setter.set(open));
    let label = if props.answered.is_some() { text.send_answer() } else { text.send() };
    html! {
        <>
            <Button {label} icon={Icon::Share} look={Look::Secondary} onclick={show.reform(|_| true)} />
            if *open {
                <Dialog title={label} onclose={show.reform(|()| false)}>{ ways_to_send(props, text) }</Dialog>
            }
        </>
    }
}

fn ways_to_send(Props { challenge, answered }: &Props, text: Text) -> Html {
    let link = Route::Challenge(challenge.code()).link(&[]);
    let subject = match (challenge.day(), answered) {
        (Some(day), _) => text.contest_of(day),
        (None, Some(_)) => text.career().challenge().to_owned(),
        (None, None) => text.career().matches().to_owned(),
    };
    let own = Summary::of(challenge, answered.as_ref().unwrap_or(challenge), text);
    let theirs = answered.as_ref().map(|answered| Summary::of(answered, answered, text));
    let against = theirs.as_ref().map(|theirs| format!(" : {}", theirs.total)).unwrap_or_default();
    let alt = format!("{subject} {}{against}", own.total);

    let mut rows = vec![Row::Banner(text.site().into()), Row::Line(subject)];
    rows.extend(match &theirs {
        Some(theirs) => both_results(&own, theirs, text),
        None => one_result(challenge, &own, text),
    });
    rows.extend(way_in(&link, text));
    let picture = picture::draw(&rows).unwrap_or_default();
    let png = picture.split_once(',').and_then(|(_, png)| BASE64.decode(png).ok()).unwrap_or_default();
    html! {
        <div class="sharing">
            <img src={picture} {alt} />
            <div class="stack">
                <p class="muted">{ if answered.is_some() { text.answer_note() } else { text.send_note() } }</p>
                <div class="cluster career-actions">
                    <Button label={text.save_picture()} icon={Icon::Download} onclick={move |_| file::download("paizhuo.png", &png)} />
                    <ShareButton label={text.send_link()} look={Look::Primary} content={move |()| link.clone()} />
                </div>
            </div>
        </div>
    }
}

fn one_result(challenge: &Challenge, summary: &Summary, text: Text) -> Vec<Row> {
    let tile = |(result, &marked): (i64, &bool)| match challenge.day() {
        Some(_) => Tile {
            words: format!("{result}/{}{}", Day::TOP, star(marked)),
            good: 2 * result > Day::TOP.into(),
        },
        None => Tile { words: signed(result) + star(marked), good: result > 0 },
    };
    let tiles: Vec<_> = challenge.results().into_iter().flatten().zip(&summary.marked).map(tile).collect();
    let mut rows = vec![Row::Totals(vec![summary.total.clone()])];
    rows.extend(tiles.chunks(TILES_A_ROW).map(|row| Row::Tiles(row.to_vec())));
    rows.extend(summary.footnote.as_ref().map(|footnote| Row::SmallPrint(format!("* {footnote}"))));
    rows.push(Row::Call(text.dare().into()));
    rows
}

fn both_results(own: &Summary, theirs: &Summary, text: Text) -> Vec<Row> {
    let mut rows = vec![
        Row::Names(vec![text.me().into(), text.challenger().into()]),
        Row::Totals(vec![own.total.clone(), theirs.total.clone()]),
    ];
    rows.extend(own.footnote_of(text.me(), text).map(Row::SmallPrint));
    rows.extend(theirs.footnote_of(text.challenger(), text).map(Row::SmallPrint));
    rows.push(Row::Call(text.compare().into()));
    rows
}

/// The link as a QR code, above the site's address.
fn way_in(link: &str, text: Text) -> Vec<Row> {
    let mut rows = Vec::new();
    if let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) {
        rows.extend([Row::Code(code), Row::SmallPrint(text.scan().into())]);
    }
    rows.push(Row::SmallPrint(address::link("")));
    rows
}
