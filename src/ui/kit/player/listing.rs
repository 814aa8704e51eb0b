use yew::prelude::*;

/// Numbered lines of pseudocode, with the one at index `lit` marked. Leading spaces indent a line.
pub fn listing(lines: &[&str], lit: Option<usize>) -> Html {
    html! {
        <ol class="player-listing">
            for (index, &line) in lines.iter().enumerate() {
                <li aria-current={(lit == Some(index)).then_some("step")}><code>{ line }</code></li>
            }
        </ol>
    }
}
