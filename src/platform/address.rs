//! The page's address, `#/path?query`. The query holds the input that a link restores.

use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

/// The hash's path and query, without their `#` and `?`.
fn parts() -> (String, String) {
    let hash = window().location().hash().unwrap_or_default();
    let hash = hash.trim_start_matches('#');
    let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
    (path.to_owned(), query.to_owned())
}

pub fn path() -> String {
    parts().0
}

/// The value of `key` in the query.
pub fn query(key: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&parts().1).ok()?.get(key)
}

/// `hash` followed by a query of `pairs`.
pub fn with_query(hash: &str, pairs: &[(&str, &str)]) -> String {
    match UrlSearchParams::new() {
        Ok(query) if !pairs.is_empty() => {
            pairs.iter().for_each(|(key, value)| query.append(key, value));
            format!("{hash}?{}", String::from(query.to_string()))
        }
        _ => hash.to_owned(),
    }
}

/// Rewrites the query in place: the page stays as it is, and the back button skips the change.
pub fn replace_query(pairs: &[(&str, &str)]) {
    let hash = with_query(&format!("#{}", path()), pairs);
    // Safari refuses rapid rewrites; the next one catches up.
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&hash)));
}

/// Opens the page at `hash`, as a link would.
pub fn go(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// The full link to `hash` on this site.
pub fn link(hash: &str) -> String {
    let location = window().location();
    format!("{}{}{hash}", location.origin().unwrap_or_default(), location.pathname().unwrap_or_default())
}
