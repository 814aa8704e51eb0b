//! A drawing as a PNG, which is what chats take, and the ways to pass it on.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gloo::utils::{document, window};
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, Element, HtmlCanvasElement, ShareData};

const PNG_ADDRESS: &str = "data:image/png;base64,";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Element)]
    type Image;
    type Context;

    #[wasm_bindgen(method)]
    fn decode(this: &Image) -> Promise;

    #[wasm_bindgen(method, js_name = drawImage)]
    fn draw_image(this: &Context, image: &Image, x: u32, y: u32, width: u32, height: u32);
}

/// A `data:` address.
#[derive(Clone, PartialEq)]
pub struct Picture(pub String);

impl Picture {
    /// Paints a whole SVG document at so many pixels.
    pub async fn of(svg: &str, width: u32, height: u32) -> Option<Self> {
        let image: Image = document().create_element("img").ok()?.unchecked_into();
        image.set_attribute("src", &format!("data:image/svg+xml;base64,{}", STANDARD.encode(svg))).ok()?;
        JsFuture::from(image.decode()).await.ok()?;
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(width);
        canvas.set_height(height);
        canvas.get_context("2d").ok()??.unchecked_into::<Context>().draw_image(&image, 0, 0, width, height);
        canvas.to_data_url().ok().filter(|address| address.starts_with(PNG_ADDRESS)).map(Self)
    }

    /// Opens the share sheet where that takes files, and otherwise saves the picture as `name`.
    pub async fn share(&self, name: &str) {
        let bytes = STANDARD.decode(&self.0[PNG_ADDRESS.len()..]).unwrap_or_default();
        let file = gloo::file::File::new_with_options(name, bytes.as_slice(), Some("image/png"), None);
        let data = ShareData::new();
        let _ =
            js_sys::Reflect::set(&data, &"files".into(), &Array::of1(AsRef::<web_sys::File>::as_ref(&file)));
        if super::navigator_has("canShare") && window().navigator().can_share_with_data(&data) {
            let refusal = JsFuture::from(window().navigator().share_with_data(&data)).await.err();
            if refusal.is_none_or(|error| error.unchecked_into::<DomException>().name() == "AbortError") {
                return;
            }
        }
        super::file::download(name, bytes);
    }
}
