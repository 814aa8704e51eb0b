//! The pages' addresses.

use crate::platform::address;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Home,
    Doudizhu,
    Rules,
    Judge,
    History,
    /// A shared game, by its code.
    Replay(String),
    Puzzles,
    Fishing,
    Missiles,
    Polynomial,
}

const NAMED: [(&str, Route); 9] = [
    ("", Route::Home),
    ("doudizhu", Route::Doudizhu),
    ("rules", Route::Rules),
    ("judge", Route::Judge),
    ("history", Route::History),
    ("puzzles", Route::Puzzles),
    ("fishing", Route::Fishing),
    ("missiles", Route::Missiles),
    ("polynomial", Route::Polynomial),
];

impl Route {
    /// The page at a hash's path, if there is one.
    pub fn parse(path: &str) -> Option<Self> {
        let path = path.trim_matches('/');
        match path.split_once('/').unwrap_or((path, "")) {
            ("replay", code) => Some(Self::Replay(code.to_owned())),
            _ => NAMED.into_iter().find(|(name, _)| *name == path).map(|(_, route)| route),
        }
    }

    /// What a link to the page has as its `href`.
    pub fn href(&self) -> String {
        match self {
            Self::Replay(code) => format!("#/replay/{code}"),
            _ => format!("#/{}", NAMED.iter().find(|(_, route)| route == self).map_or("", |(name, _)| name)),
        }
    }

    pub fn open(&self) {
        address::go(&self.href());
    }

    /// A full link to the page with `query`, for sharing.
    pub fn link(&self, query: &[(&str, &str)]) -> String {
        address::link(&address::with_query(&self.href(), query))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_is_found_at_its_own_address() {
        for route in NAMED.map(|(_, route)| route).into_iter().chain([Route::Replay("AQ-_z".into())]) {
            assert_eq!(Route::parse(&route.href()[1..]), Some(route));
        }
    }

    #[test]
    fn slashes_are_optional_and_unknown_paths_are_refused() {
        assert_eq!(Route::parse(""), Some(Route::Home));
        assert_eq!(Route::parse("judge/"), Some(Route::Judge));
        assert_eq!(Route::parse("/replay"), Some(Route::Replay(String::new())));
        assert_eq!(Route::parse("/judge/more"), None);
    }
}
