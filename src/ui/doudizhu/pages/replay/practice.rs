//! The choices before playing a recorded deal oneself.

use yew::prelude::*;

use super::text::use_text;
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::{Record, Seat};
use crate::platform::address;
use crate::ui::doudizhu::store::practice::Practice;
use crate::ui::kit::widgets::{Dialog, Look, ShareButton, labelled, segmented};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub record: Record,
    /// Where the replay stood. Like `seat` and `level`, it is read once.
    pub step: usize,
    pub seat: Seat,
    pub level: Level,
    pub onclose: Callback<()>,
}

#[component]
pub fn PracticeDialog(props: &Props) -> Html {
    let text = use_text();
    let words = text.words();
    let step = *use_state(|| props.step);
    let (seat, level, from) = (use_state(|| props.seat), use_state(|| props.level), use_state(|| 0));
    let table = props.record.rules().seats();
    let from_the_left = table.from(table.previous(props.seat));
    let seats: Vec<_> = from_the_left.map(|seat| (seat, words.seated(seat, props.seat))).collect();
    let underway = step > 0 && props.record.game_after(step).turn().is_some();
    let href = Practice::new(&props.record, *from, *seat, *level).href();
    let link = address::link(&href);
    html! {
        <Dialog title={text.play_title()} onclose={&props.onclose}>
            <div class="rows">
                { choice(text.seat(), &seats, &seat) }
                { underway.then(|| choice(text.start(), &[(0, text.at_the_deal()), (step, text.at_this_step())], &from)) }
                { choice(text.level(), &Level::ALL.map(|level| (level, words.level(level))), &level) }
            </div>
            <p class="muted">{ text.unscored() }</p>
            <div class="replay-practice-buttons">
                <ShareButton label={text.challenge()} content={move |()| link.clone()} />
                <a class={Look::Primary.class()} {href}>{ text.sit_down() }</a>
            </div>
        </Dialog>
    }
}

fn choice<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: &[(T, &'static str)],
    chosen: &UseStateHandle<T>,
) -> Html {
    let setter = chosen.setter();
    labelled(label, segmented(label, options, **chosen, Callback::from(move |value| setter.set(value))))
}
