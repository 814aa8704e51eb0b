//! Writing a sheet. Whatever it holds reads back as it was, faults included.

use super::names::{CALLS, FORCED, MODES, OPTIONS, SEATS, label, name, spelled};
use crate::core::doudizhu::analysis::{Entry, Field, Sheet};
use crate::core::doudizhu::{Call, Counts, Mode, Rank, Rules, Seat, words};
use crate::core::language::Language;

impl Sheet {
    /// For people: an entry a line, with each turn's seat.
    pub fn write(&self, language: Language) -> String {
        let rank = |rank: Rank| language.pick(words::Text(language).rank(rank), rank.symbol());
        let cards = |cards: Counts| cards.iter().map(rank).collect::<Vec<_>>().join(" ");
        let landlord = self.auction().ok().and_then(|auction| auction.landlord());
        let landlord = landlord.filter(|&landlord| self.landlord.is_none_or(|named| named == landlord));
        let seat = |number| landlord.map(|landlord| self.mode.seats().after(landlord, number));
        let lines = self.entries(language, &cards, &seat).into_iter();
        lines.map(|[label, value]| joined(&label, language.pick("：", ": "), &value) + "\n").collect()
    }

    /// For a link: one short line of ASCII.
    pub fn code(&self) -> String {
        let cards = |cards: Counts| cards.iter().map(Rank::letter).collect();
        let entries = self.entries(Language::English, &cards, &|_| None).into_iter();
        entries.map(|[label, value]| joined(&label, ":", &value)).collect::<Vec<_>>().join(";")
    }

    fn entries(
        &self,
        language: Language,
        cards: &dyn Fn(Counts) -> String,
        seat_at: &dyn Fn(usize) -> Option<Seat>,
    ) -> Vec<[String; 2]> {
        let seat = |seat| name(SEATS, seat, language).to_owned();
        let entry = |entry: Entry| {
            [Some(entry.cards), entry.meant].into_iter().flatten().map(cards).collect::<Vec<_>>().join("=")
        };
        let wild: Vec<_> = self.wild.ranks().map(Rank::symbol).collect();
        let mut fields = vec![
            (
                Field::Mode,
                if self.mode == Mode::Classic { "" } else { name(MODES, self.mode, language) }.to_owned(),
            ),
            (Field::Wild, wild.join(" ")),
            (Field::Hand, cards(self.hand)),
            (Field::Rules, self.rules.map(|rules| self.options(rules, language)).unwrap_or_default()),
            (Field::Calls, self.calls_in(language)),
            (Field::Landlord, self.landlord.map(seat).unwrap_or_default()),
            (Field::Handicap, if self.handicap > 0 { self.handicap.to_string() } else { String::new() }),
            (Field::Bottom, cards(self.bottom)),
        ];
        fields.extend(Seat::ALL.map(|seat| (Field::Shown(seat), cards(self.shown[seat]))));
        let pass = language.pick("过", "P");
        let turn = |(number, &turn): (usize, &Entry)| {
            (Field::Turn(number), if turn.cards.is_empty() { pass.into() } else { entry(turn) })
        };
        fields.extend(self.turns.iter().enumerate().map(turn));
        fields.extend(Seat::ALL.map(|seat| (Field::Left(seat), cards(self.left[seat]))));
        if let Some(position) = &self.position {
            fields.push((Field::Gone, cards(position.gone)));
            for other in Seat::ALL {
                let count = position.counts[other].map(|count| count.to_string()).unwrap_or_default();
                fields
                    .extend([(Field::Count(other), count), (Field::Has(other), cards(position.has[other]))]);
            }
            let beat = joined(&position.owner.map(seat).unwrap_or_default(), " ", &entry(position.beat));
            fields.extend([(Field::Beat, beat), (Field::ToMove, seat(position.turn))]);
        }
        let labelled = |(field, value)| match field {
            Field::Turn(number) => [seat_at(number).map(seat).unwrap_or_default(), value],
            field => [label(field, language), value],
        };
        fields.into_iter().filter(|(_, value)| !value.is_empty()).map(labelled).collect()
    }

    fn options(&self, rules: Rules, language: Language) -> String {
        let is_on = |set: fn(&mut Rules)| {
            let mut with = rules;
            set(&mut with);
            with == rules
        };
        let on = OPTIONS.iter().filter(|&&(set, _)| is_on(set)).map(|&(_, names)| names);
        on.chain(self.forced.then_some(FORCED))
            .map(|names| spelled(names, language))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// In Chinese, each answer has the word that its question takes.
    pub fn calls_in(&self, language: Language) -> String {
        let auction = self.auction().ok().filter(|_| language == Language::Chinese);
        let call = |(place, &(seat, call)): (usize, &(Seat, Call))| {
            let asked =
                auction.as_ref().map(|auction| words::Text(language).call(auction.said()[place].1, call));
            [name(SEATS, seat, language), asked.unwrap_or(name(CALLS, call, language))].join(" ")
        };
        self.calls.iter().enumerate().map(call).collect::<Vec<_>>().join(language.pick("，", ", "))
    }
}

fn joined(label: &str, mark: &str, value: &str) -> String {
    if label.is_empty() { value.to_owned() } else { [label, mark, value].concat().trim_end().to_owned() }
}
