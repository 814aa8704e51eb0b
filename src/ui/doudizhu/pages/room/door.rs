//! Outside a room: opening one, knocking at one, and being told why not. Nothing here opens a socket.

use yew::prelude::*;

use super::saved::Rooms;
use super::text::use_text;
use crate::core::doudizhu::room::{Invitation, LinkError, Phone, Profile};
use crate::platform::relays::now;
use crate::ui::doudizhu::board::{Character, Figure, Mood};
use crate::ui::doudizhu::profile::{ProfileForm, any_face};
use crate::ui::kit::route::Route;
use crate::ui::kit::update::UpdateOffer;
use crate::ui::kit::widgets::{Frame, Look, warn};

#[derive(PartialEq, Properties)]
pub struct PorchProps {
    pub heading: AttrValue,
    pub detail: AttrValue,
    /// Of the innkeeper, who stands over a page that has only a message.
    #[prop_or_default]
    pub mood: Option<Mood>,
    #[prop_or_default]
    pub children: Html,
}

/// One card on the felt.
#[component]
pub fn Porch(props: &PorchProps) -> Html {
    let text = use_text();
    html! {
        <Frame title={text.title()} felt=true>
            <section class="room-porch panel paper">
                <div class="room-porch-words" role="status">
                    { props.mood.map(|mood| Figure { character: Character::Panda, side: None, mood }.view()) }
                    <h2>{ &props.heading }</h2>
                    <p>{ &props.detail }</p>
                </div>
                <div class="room-porch-ways">{ props.children.clone() }<UpdateOffer /></div>
            </section>
        </Frame>
    }
}

pub fn route(invitation: Invitation) -> Route {
    Route::Room(invitation.to_string())
}

#[component]
pub fn Create() -> Html {
    let text = use_text();
    let latest = *use_memo((), |()| Rooms::load().latest());
    let create = |profile: Profile| {
        let phone = Phone::host(crate::platform::random_bytes(), profile, Rooms::load().settings, now());
        Rooms::edit(|rooms| rooms.keep(&phone));
        route(phone.invitation()).open();
    };
    html! {
        <Porch heading={text.create_heading()} detail={text.create_detail()}>
            <ProfileForm action={text.create()} look={if latest.is_some() { Look::Outline } else { Look::Primary }}
                suggested={Character::Tiger} onsubmit={create}>
                if let Some(invitation) = latest {
                    <a class={Look::Primary.class()} href={route(invitation).href()}>{ text.go_back() }</a>
                }
            </ProfileForm>
        </Porch>
    }
}

#[derive(PartialEq, Properties)]
pub struct JoinProps {
    pub invitation: Invitation,
    /// This device now has a place in the room.
    pub onenter: Callback<()>,
}

#[component]
pub fn Join(props: &JoinProps) -> Html {
    let text = use_text();
    let (invitation, onenter) = (props.invitation, props.onenter.clone());
    let join = move |profile| {
        let Ok(phone) = Phone::guest(crate::platform::random_bytes(), invitation, profile) else {
            return warn(text.cut_link());
        };
        // Another tab may have sat down meanwhile.
        Rooms::edit(|rooms| rooms.keep(&rooms.phone(invitation).unwrap_or(phone)));
        onenter.emit(());
    };
    html! {
        <Porch heading={text.join_heading()} detail={text.join_detail()}>
            <ProfileForm action={text.sit()} look={Look::Primary} suggested={any_face()} onsubmit={join} />
        </Porch>
    }
}

#[derive(PartialEq, Properties)]
pub struct BadLinkProps {
    pub error: LinkError,
}

#[component]
pub fn BadLink(props: &BadLinkProps) -> Html {
    let text = use_text();
    let (heading, detail) = match props.error {
        LinkError::Damaged => (text.cut_link(), text.cut_link_detail()),
        LinkError::Older => (text.older(), text.older_detail()),
        LinkError::Newer => (text.other_version(), text.other_version_detail()),
    };
    html! {
        <Porch {heading} {detail} mood={Mood::Sad}>
            if props.error == LinkError::Older {
                <a class={Look::Primary.class()} href={Route::Room(String::new()).href()}>{ text.open_new() }</a>
                <a class={Look::Outline.class()} href={Route::History.href()}>{ text.history() }</a>
            } else {
                <a class={Look::Outline.class()} href={Route::Room(String::new()).href()}>{ text.open_own() }</a>
            }
        </Porch>
    }
}
