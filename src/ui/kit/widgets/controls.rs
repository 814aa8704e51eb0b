//! Choices, switches and progress.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// A choice of one among a few named values. `label` names the group for screen readers.
pub fn segmented<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: &[(T, &'static str)],
    chosen: T,
    onchange: Callback<T>,
) -> Html {
    let segments =
        options.iter().map(|&(value, name)| segment(name, value == chosen, onchange.reform(move |_| value)));
    group(label, segments.collect())
}

fn group(label: &'static str, segments: Vec<Html>) -> Html {
    html! { <div class="segmented" role="group" aria-label={label}>{ segments }</div> }
}

fn segment(name: &'static str, chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" aria-pressed={chosen.to_string()} {onclick}>{ name }</button> }
}

/// A row with a label and a switch.
pub fn switch(label: &'static str, on: bool, onchange: Callback<bool>) -> Html {
    let onclick = onchange.reform(move |_| !on);
    html! {
        <button type="button" class="labelled switch" role="switch" aria-checked={on.to_string()} {onclick}>
            <span>{ label }</span>
            <span class="switch-track" />
        </button>
    }
}

/// A row with a label and a control that has its own accessible name.
pub fn labelled(label: &'static str, control: Html) -> Html {
    html! { <div class="labelled"><span>{ label }</span>{ control }</div> }
}

/// A bar filled from 0 to 1.
pub fn progress_bar(label: &'static str, fraction: f64) -> Html {
    let percent = (fraction.clamp(0.0, 1.0) * 100.0) as u32;
    html! {
        <div class="progress" role="progressbar" aria-label={label} aria-valuenow={percent.to_string()}>
            <div ~style={format!("width:{percent}%")} />
        </div>
    }
}

/// A labelled choice among more values than fit side by side.
pub fn select<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: Vec<(T, AttrValue)>,
    chosen: T,
    onchange: &Callback<T>,
) -> Html {
    let (values, names): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let chosen = values.iter().position(|&value| value == chosen).unwrap_or(0);
    html! { <Select {label} {names} {chosen} onchange={onchange.reform(move |index: usize| values[index])} /> }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: &'static str,
    names: Vec<AttrValue>,
    chosen: usize,
    onchange: Callback<usize>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let (node, chosen) = (use_node_ref(), props.chosen as i32);
    // Once the user has picked an option, the `selected` attribute no longer moves the choice.
    let shown = node.clone();
    use_effect(move || shown.cast::<HtmlSelectElement>().iter().for_each(|it| it.set_selected_index(chosen)));
    let onchange = props.onchange.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    html! {
        <label class="select">
            <span>{ props.label }</span>
            <select ref={node} class="input" aria-label={props.label} {onchange}>
                for name in &props.names { <option>{ name }</option> }
            </select>
        </label>
    }
}
