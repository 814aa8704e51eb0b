use yew::prelude::*;

use super::Icon;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// Gold, for the one main action in view.
    Primary,
    /// Jade.
    Secondary,
    #[default]
    Outline,
    /// No border, for minor actions.
    Quiet,
}

impl Look {
    pub fn class(self) -> &'static str {
        match self {
            Self::Primary => "button button-primary",
            Self::Secondary => "button button-secondary",
            Self::Outline => "button",
            Self::Quiet => "button button-quiet",
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub look: Look,
    #[prop_or_default]
    pub icon: Option<Icon>,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let class = classes!(props.look.class(), props.class.clone());
    html! {
        <button type="button" {class} disabled={props.disabled} onclick={&props.onclick}>
            { props.icon.map(Icon::view) }
            { &props.label }
        </button>
    }
}

/// A round button that shows only its icon. Without a callback it is disabled.
pub fn icon_button(icon: Icon, label: &'static str, onclick: Option<Callback<MouseEvent>>) -> Html {
    let disabled = onclick.is_none();
    html! {
        <button type="button" class="icon-button" aria-label={label} title={label} {disabled} {onclick}>
            { icon.view() }
        </button>
    }
}
