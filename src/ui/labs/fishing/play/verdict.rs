//! How the game ended.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::core::fishing::{Ending, Outcome};
use crate::ui::labs::fishing::text::use_text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ending: Ending,
}

#[component]
pub fn Verdict(Props { ending }: &Props) -> Html {
    let text = use_text();
    let panel = use_node_ref();
    use_effect_with(panel.clone(), |panel| {
        panel.cast::<HtmlElement>().map(|panel| panel.focus());
    });
    let (headline, detail) = text.ending(ending);
    html! {
        <>
            if let Outcome::Won(_) = ending.outcome {
                <div class="fishing-shoal">
                    for fish in 0..12 {
                        <i ~style={format!("--fish:{fish};--lane:{}", fish * 5 % 12)} />
                    }
                </div>
            }
            <section ref={panel} class="fishing-verdict paper" tabindex="-1" aria-label={format!("{headline} {detail}")}>
                <h2>{ headline }</h2>
                <p>{ detail }</p>
            </section>
        </>
    }
}
