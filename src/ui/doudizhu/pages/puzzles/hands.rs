//! An endgame that an address gives hand by hand: `?hands=3&a=…&b=…&c=…&beat=…&seat=0&turn=0&by=2`.

/// It in the analysis board's notation, with the cards as they were typed.
pub fn sheet_text(value: impl Fn(&str) -> Option<String>) -> Option<String> {
    let count = if value("hands")? == "3" { 3 } else { 2 };
    let seat = |key| value(key)?.parse::<usize>().ok().filter(|&seat| seat < count);
    let cards = |key| value(key).unwrap_or_default().replace([';', '；', '|', '\n', '\r'], " ");
    let [player, turn] = ["seat", "turn"].map(|key| seat(key).unwrap_or_default());
    let name = |seat: usize| ["me", "next", "previous"][(seat + count - player) % count];
    let mut lines = vec![format!("landlord:{};turn:{}", name(0), name(turn))];
    lines.extend((count == 2).then(|| "mode:two players".to_owned()));
    lines.extend((0..count).map(|seat| format!("{} has:{}", name(seat), cards(["a", "b", "c"][seat]))));
    if !cards("beat").trim().is_empty() {
        let owner = seat("by").or(Some(0)).filter(|&owner| owner != turn);
        lines.push(format!("beat:{} {}", owner.map_or("", name), cards("beat")));
    }
    Some(lines.join(";"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::analysis::{Sheet, Standing};

    #[test]
    fn it_is_the_same_endgame_on_the_board() {
        for (query, code) in [
            ("hands=2&a=３，３、a&b=k 大王&c=unused&beat=10", "33A-KR.0.0.1.T"),
            ("hands=2&a=3 3 A&b=K;2&beat=5&seat=1&turn=1&by=0", "33A-K2.1.1.0.5"),
            ("hands=3&a=4 5 10 SJ BJ&b=3 K K&c=K&beat=3 3&seat=2&turn=1&by=2", "45TBR-3KK-K.2.1.2.33"),
        ] {
            let value = |key: &str| {
                query.split('&').find_map(|pair| Some(pair.strip_prefix(key)?.strip_prefix('=')?.to_owned()))
            };
            let sheet = Sheet::read(&sheet_text(value).unwrap()).unwrap();
            assert_eq!(sheet.standing(&sheet.position.unwrap()), Ok(Standing::Open(code.parse().unwrap())));
        }
    }
}
