//! The place of the judge, which is `static/scripts/judge/panel.js`, and the sources that it is given.

use serde::{Deserialize, Serialize};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::text::Text;
use crate::core::check::MAX_SOURCE_BYTES;
use crate::platform::asset_url;
use crate::platform::storage::{self, Document};
use crate::ui::labs::frame;

/// Each lab's name, and the source that was last typed there.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Sources(Vec<(String, String)>);

impl Document for Sources {
    const NAME: &'static str = "local.sources";
    const VERSION: u32 = 1;
}

/// The sources of the other labs, and this one's.
fn stored(lab: &str) -> (Sources, String) {
    let mut sources = storage::load::<Sources>().unwrap_or_default();
    let own = sources.0.iter().position(|(of, _)| of == lab).map(|at| sources.0.remove(at).1);
    (sources, own.unwrap_or_default())
}

pub fn view([lab, format]: [&'static str; 2], text: Text) -> Html {
    let oninput = move |event: InputEvent| {
        let source = event.target_dyn_into::<HtmlTextAreaElement>().map(|field| field.value());
        if let Some(source) = source.filter(|source| source.len() <= MAX_SOURCE_BYTES) {
            let mut sources = stored(lab).0;
            sources.0.push((lab.to_owned(), source));
            storage::save(&sources);
        }
    };
    html! {
        <>
            <paizhuo-judge {lab} {format} lang={text.0.tag()} source={stored(lab).1} {oninput}
                data-loading={frame::Text(text.0).working()} />
            <script type="module" src={asset_url("scripts/judge/panel.js")} />
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_still_opens() {
        let Sources(sources) =
            storage::decode(include_str!("../../../../../tests/fixtures/sources-v1.json")).unwrap();
        assert_eq!(sources, [("missiles".to_owned(), "print(\"你好\")\n".to_owned())]);
    }
}
