//! Games as amateurs play them, and what must hold of every review. The tests check a few, and the benchmark many.

use paizhuo::core::doudizhu::bot::network::Network;
use paizhuo::core::doudizhu::bot::{Bot, Level, arena, normal};
use paizhuo::core::doudizhu::coach::appraisal::{Appraisal, Depth};
use paizhuo::core::doudizhu::coach::review::{Grade, Report, Review, Subject, Topic};
use paizhuo::core::doudizhu::coach::words::Words;
use paizhuo::core::doudizhu::{Cap, Deal, Mode, Record, RuleSet, Seat};
use paizhuo::core::language::Language;
use paizhuo::core::random;

pub fn subject(record: &Record, seat: Seat) -> Subject {
    Subject { record: record.clone(), seat, level: Level::Normal, autopilot: Vec::new(), made_up: false }
}

/// Among `normal` bots, the reviewed seat takes one move in four as `easy` would.
pub fn amateur_game(mode: Mode, seed: u64) -> Subject {
    let (rng, seat) = (&mut random::seeded(seed), mode.seats().after(Seat::default(), seed as usize / 2));
    let (rules, deal) = (RuleSet::ALL[seed as usize % 2].rules(mode, Cap::None), Deal::in_mode(mode, rng));
    let mut bot = |own| if own == seat && random::below(rng, 4) == 0 { Bot::Easy } else { Bot::Normal };
    subject(arena::whole_game(rules, deal, seed, |view| bot(view.seat())).record(), seat)
}

pub fn reviewed(subject: Subject) -> (Review, Report) {
    let review = Review::of(Network::embedded(), subject, |_| ()).explained(Network::embedded());
    let report = Report::of(&review, Words(Language::Chinese));
    (review, report)
}

/// Panics if a review contradicts itself or the cards.
pub fn check(review: &Review, report: &Report) {
    let Subject { record, seat, level, .. } = &review.subject;
    let name = format!("{} from seat {}: {report:?}", record.code(), seat.index());
    for choice in &report.turns {
        let [before, after] = choice.chances;
        assert!(choice.grade.is_none_or(|grade| grade == Grade::of_turn(before - after)), "{name}");
    }
    for point in &report.points {
        let (view, verdict) = (record.game_after(point.step).play_view().unwrap(), &point.verdict);
        let [better, worse] = verdict.compared.unwrap();
        assert!(!verdict.why.is_empty() && Grade::of_turn(better.1 - worse.1).is_fault(), "{name}");
        // The chart, and the board that asks about another turn, show the same chances.
        let on_chart = report.turns.iter().find(|choice| choice.step == point.step);
        assert!(
            on_chart.is_none_or(|choice| choice.chances == [verdict.options[0].1, verdict.played.1]),
            "{name}"
        );
        let mut board = Appraisal::new(Network::embedded(), *level, &view, Depth::Full);
        assert!(
            [better, worse].into_iter().all(|(turn, chance)| board.price(turn).percent == chance),
            "{name}"
        );
        let is_sound = matches!(point.topic, Topic::Find | Topic::Crux);
        assert!(
            is_sound != verdict.grade.is_fault() && verdict.played == if is_sound { better } else { worse },
            "{name}"
        );
        assert!(
            point.topic != Topic::Find || worse.0 == normal::play(&view),
            "only a find is praised: {name}"
        );
        for (line, (turn, _)) in point.lines.iter().flatten().zip([better, worse]) {
            let mut game = record.game_after(point.step);
            line.turns.iter().for_each(|&(seat, turn)| game.apply(game.view(seat).taking(turn)).unwrap());
            let won = game.settlement().unwrap().won(view.seat());
            assert!(line.turns[0].1 == turn && won == line.won && won == (turn == better.0), "{name}");
        }
        assert!(
            !point.sequel.contains("必胜")
                || point.lines.iter().flatten().filter(|line| line.proven).count() == 2,
            "{name}"
        );
    }
    let worst = report.grades().max().unwrap_or(Grade::Best);
    let accuracy = report.marking.as_ref().map_or(0, |marking| marking.accuracy);
    assert!(!worst.is_fault() || accuracy < 95 && report.lesson.is_some(), "{name}");
    let says_faultless = ["没打错", "没犯错", "不怪你"].iter().any(|words| report.headline.contains(words));
    assert!(
        !(says_faultless && worst.is_fault() || report.headline.contains("没有大错") && worst.is_flagged()),
        "{name}"
    );
    let shared = report.shares.iter().flat_map(|shares| &shares.parts).map(|(_, share)| share).sum::<u8>();
    assert!(report.shares.is_none() || shared == 100, "{name}");
    let verdict = report.shares.as_ref().map_or("", |shares| &shares.verdict);
    assert!(!verdict.contains("怪自己") || worst.is_flagged(), "{name}");
    assert!(
        !verdict.contains("怪队友")
            || report.points.iter().any(|point| point.topic == Topic::Partner && point.lines.is_some()),
        "{name}"
    );
}
