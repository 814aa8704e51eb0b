//! `paizhuo review`: the coach's review of a game that is written as text, or its advice on a hand or a position.

use std::io::{self, Write};

use super::Failure;
use super::input::Input;
use crate::core::doudizhu::analysis::{self, Advice, Cause, MAX_TEXT_BYTES, ME, Sheet, Standing};
use crate::core::doudizhu::bot::Level;
use crate::core::doudizhu::bot::network::Network;
use crate::core::doudizhu::bot::solver::{Budget, Solver};
use crate::core::doudizhu::coach::appraisal::Depth;
use crate::core::doudizhu::coach::puzzle::Setup;
use crate::core::doudizhu::coach::review::{Point, Report, Review, Subject};
use crate::core::doudizhu::coach::words::Words;
use crate::core::doudizhu::{Turn, words};
use crate::core::language::Language;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object, for programs
    #[arg(long)]
    json: bool,
    /// Speak Chinese
    #[arg(long)]
    chinese: bool,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let language = if args.chinese { Language::Chinese } else { Language::English };
    let (text, words) = (analysis::words::Text(language), Words(language));
    let sheet = Sheet::read(&args.input.read(MAX_TEXT_BYTES)?).map_err(|misread| match &misread.place {
        Some(place) => Failure::at(place, text.slip(&misread)),
        None => Failure::Refused(text.slip(&misread)),
    })?;
    let refusal = |fault| Failure::Refused(text.fault(&sheet, fault));
    let is_hand_alone = |fault: &analysis::Fault| {
        fault.cause == Cause::Missing && sheet.landlord.is_none() && sheet.turns.is_empty()
    };
    match sheet.position.map(|position| sheet.standing(&position)).transpose().map_err(refusal)? {
        Some(Standing::Open(setup)) => return solve(&setup, args.json, words, out),
        Some(Standing::Hidden(_)) => {}
        None => match sheet.subject(Level::default()) {
            Ok(subject) if !sheet.turns.is_empty() => return Ok(review(subject, args.json, words, out)?),
            Ok(_) => {}
            Err(fault) if is_hand_alone(&fault) => drop(sheet.before_bidding().map_err(refusal)?),
            Err(fault) => return Err(refusal(fault)),
        },
    }
    Ok(advise(&Advice::of(Network::embedded(), &sheet, Depth::Full, words), args.json, words, out)?)
}

fn json(value: &impl serde::Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn named(turn: Turn, words: Words) -> String {
    words::Text(words.0).turn(turn)
}

fn solve(setup: &Setup, as_json: bool, words: Words, out: &mut impl Write) -> Result<(), Failure> {
    let solved =
        Solver::default().winning_turns(setup.endgame(), &mut Budget::new(super::engine::SOLVE_NODES));
    let winning = solved.map_err(|unknown| Failure::Refused(unknown.to_string()))?;
    let names: Vec<_> = winning.iter().map(|&turn| named(turn, words)).collect();
    Ok(match &names[..] {
        _ if as_json => json(&serde_json::json!({ "winning": winning }), out),
        [] => writeln!(out, "{}", words.0.pick("轮到的一方赢不了。", "The seat to move cannot force a win.")),
        names => {
            writeln!(out, "{}\n  {}", words.0.pick("必胜的出法：", "These force a win:"), names.join("\n  "))
        }
    }?)
}

fn advise(advice: &Advice, as_json: bool, words: Words, out: &mut impl Write) -> io::Result<()> {
    if as_json {
        return json(advice, out);
    }
    advice.call.iter().try_for_each(|(_, why)| writeln!(out, "{why}"))?;
    for option in &advice.options {
        writeln!(out, "{:3}%  {}  {}", option.chance, named(option.play, words), option.why)?;
    }
    for &(seat, cards) in advice.probable.iter().filter(|(_, cards)| !cards.is_empty()) {
        let (seat, cards) = (analysis::words::Text(words.0).seat(seat), words::Text(words.0).listed(cards));
        writeln!(out, "{seat}{}{cards}", words.0.pick("多半有：", " probably holds: "))?;
    }
    Ok(())
}

fn review(subject: Subject, as_json: bool, words: Words, out: &mut impl Write) -> io::Result<()> {
    let network = Network::embedded();
    let review = Review::of(network, subject, |_| ()).explained(network);
    let (report, record) = (Report::of(&review, words), &review.subject.record);
    if as_json {
        return json(&report, out);
    }
    writeln!(out, "{}", report.headline)?;
    report
        .marking
        .iter()
        .try_for_each(|it| writeln!(out, "{} {}%", words.0.pick("准确率", "Accuracy"), it.accuracy))?;
    for (call, why) in report.calls.iter().filter(|(call, _)| call.grade.is_fault()) {
        let made = words::Text(words.0).call(call.question, call.made);
        writeln!(out, "\n{made} · {}\n  {why}", words.grade(call.grade))?;
    }
    for Point { step, verdict, sequel, .. } in &report.points {
        let view = record.game_after(*step).play_view().expect("a point is a turn");
        writeln!(
            out,
            "\n{} · {}",
            words.step(record, *step, ME).unwrap_or_default(),
            words.grade(verdict.grade)
        )?;
        writeln!(out, "  {}", words.situation(view.tricks(), ME).join(" · "))?;
        writeln!(out, "  {}", words::Text(words.0).ranks(view.hand().iter().rev()))?;
        for &(turn, chance) in verdict.compared.iter().flatten() {
            let mark = if turn == verdict.played.0 { words.0.pick("（实战）", " (played)") } else { "" };
            writeln!(out, "  {chance:3}%  {}{mark}", named(turn, words))?;
        }
        [&verdict.why, sequel]
            .into_iter()
            .filter(|line| !line.is_empty())
            .try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    report.habit.iter().try_for_each(|(_, habit)| writeln!(out, "\n{habit}"))?;
    report.shares.iter().try_for_each(|shares| {
        let parts: Vec<_> = shares.parts.iter().map(|(name, share)| format!("{name} {share}%")).collect();
        writeln!(out, "\n{}\n  {}", shares.verdict, parts.join(" · "))
    })
}
