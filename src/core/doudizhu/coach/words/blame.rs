//! What is said of why a game was won or lost.

use super::{Words, spaced};
use crate::core::doudizhu::coach::review::{Culprit, Decision, Finish, Review, Shares};
use crate::core::doudizhu::{Seat, Tricks};
use crate::core::language::texts;

/// More plays than this are counted, and not named.
const NAMED_PLAYS: usize = 4;

texts! {
    deal => "起手牌", "The deal";
    luck => "运气", "Luck";
    lost_by_deal => "这把主要怪牌不好。", "Mostly, the deal lost it.";
    lost_by_luck => "这把主要怪运气。", "Mostly, the hidden cards lay badly.";
    lost_by_you => "这把得怪自己。", "This one is on you.";
    lost_by_little => "这把本来能赢，就差一点。", "This one was within reach.";
    lost_though_open => "牌不算好，可这把本来能赢。", "The deal was poor, but it could have been won.";
    lost_by_both => "这把牌不好，运气也差。", "A poor deal, and poor luck.";
    lost_by_all => "这把输，牌和打法都有份。", "The cards and the play both had a part.";
    won_by_both => "这把牌不错，运气也好。", "A good deal, and good luck.";
    lost_by_partner => "这把主要怪队友。", "This one is mostly on your partner.";
    won_by_deal => "这把赢在牌好。", "The deal won it.";
    won_by_luck => "这把牌运不错。", "The cards fell your way.";
    won_by_you => "这把是你自己打出来的。", "You earned this one.";
    won_by_gift => "这把多亏对手打错了。", "The other side gave it away.";
    gift(step: &str, played: &str, better: &str) => "{step}{played}，要是{better}，高手接着打就能赢你。", "{step}, {played}, should have been {better}, after which an expert wins.";

    held(who: &str, big: &str) => "{who}手里有{big}。", "{who} held {big}.";
    beat(who: &str, play: &str, beaten: &str) => "最后{who}用{play}压住{beaten}", "In the end, {who} beat {beaten} with {play}";
    went_out => "，正好走完。", ", and was out.";
    then_ran(who: &str, plays: &str) => "，{who}接着出{plays}走完。", ", and {who} ran out with {plays}.";
    ran(who: &str, plays: &str) => "{who}出{plays}走完，输的一方一张牌都没出。", "{who} ran out with {plays}, and the losers never played.";
    plays(count: usize) => "了 {count} 手牌", "{count} plays";
    helpless => "这中间你一手也插不上。", "You had no chance to get in.";
}

impl Words {
    pub(in crate::core::doudizhu::coach) fn shares(self, review: &Review) -> Option<Shares> {
        let (text, own, shares, won) = (Text(self.0), review.subject.seat, review.blame()?, review.won()?);
        let (tricks, finish) = (review.turns[0].view.tricks(), review.finish()?);
        let share =
            |wanted| shares.iter().find(|(culprit, _)| *culprit == wanted).map_or(0, |&(_, share)| share);
        let culprit = tricks.seats().all().find(|&seat| share(Culprit::Player(seat)) >= 50);
        let (deal, luck) = (share(Culprit::Deal), share(Culprit::Luck));
        let verdict = match (culprit, won) {
            (None, true) if deal + luck < 50 => "",
            (None, true) if deal >= luck => text.won_by_deal(),
            (None, true) if deal >= 30 => text.won_by_both(),
            (None, true) => text.won_by_luck(),
            (None, false) if deal >= 50 && review.faults().any(Decision::was_decisive) => {
                text.lost_though_open()
            }
            (None, false) if deal + luck < 50 => text.lost_by_all(),
            (None, false) if deal >= luck => text.lost_by_deal(),
            (None, false) if deal >= 30 => text.lost_by_both(),
            (None, false) => text.lost_by_luck(),
            (Some(seat), true) if seat == own => text.won_by_you(),
            (Some(_), true) => text.won_by_gift(),
            (Some(seat), false) if seat != own => text.lost_by_partner(),
            _ if review.faults().any(|fault| fault.assessed.grade().is_flagged()) => text.lost_by_you(),
            _ if review.faults().any(Decision::was_decisive) => text.lost_by_little(),
            _ => text.lost_by_all(),
        };
        let cause = match culprit {
            None if won && deal < 30 => None,
            None => self.big_hand(review, tricks, finish.plays[finish.plays.len() - 1].0),
            Some(seat) => self.gift(review, seat).filter(|_| won),
        };
        let helpless = finish.helpless.then(|| text.helpless().to_owned()).filter(|_| !won);
        let sentences = [Some(verdict.to_owned()), cause, Some(self.finish(&finish, own, tricks)), helpless];
        let name = |culprit| match culprit {
            Culprit::Deal => text.deal(),
            Culprit::Player(seat) => self.who(seat, own, tricks),
            Culprit::Luck => text.luck(),
        };
        Some(Shares {
            verdict: spaced(
                sentences.into_iter().flatten().collect::<Vec<_>>().join(self.0.pick("", " ")).trim_start(),
            ),
            parts: shares.iter().map(|&(culprit, share)| (name(culprit).to_owned(), share)).collect(),
        })
    }

    /// The top cards with which `winner` began, if they were many.
    fn big_hand(self, review: &Review, tricks: &Tricks, winner: Seat) -> Option<String> {
        let game = review.subject.record.game();
        let hand = game.tricks()?.played(winner) + game.cards(winner).counts();
        let (count, big) = self.big_cards(hand, game.wild());
        (count >= 3 && !review.subject.made_up)
            .then(|| Text(self.0).held(self.who(winner, review.subject.seat, tricks), &big))
    }

    /// The worst turn of the opponent at `seat`.
    fn gift(self, review: &Review, seat: Seat) -> Option<String> {
        let faults = review.others.iter().filter(|fault| fault.view.seat() == seat);
        let Decision { step, assessed, .. } = faults.max_by_key(|fault| fault.assessed.loss())?;
        let step = self.step(&review.subject.record, *step, review.subject.seat)?;
        Some(Text(self.0).gift(&step, &self.doing(assessed.played.turn), &self.doing(assessed.best().turn)))
    }

    fn finish(self, Finish { beaten, plays, .. }: &Finish, own: Seat, tricks: &Tricks) -> String {
        let (text, who) = (Text(self.0), |seat| self.who(seat, own, tricks));
        let ((taker, taking), (last, _)) = (plays[0], plays[plays.len() - 1]);
        let run =
            plays.iter().skip(beaten.iter().count()).filter(|(seat, _)| *seat == last).map(|&(_, play)| play);
        let run: Vec<_> = run.collect();
        let named = if run.len() > NAMED_PLAYS { text.plays(run.len()) } else { self.all_plays(&run) };
        let Some(beaten) = *beaten else { return text.ran(who(last), &named) };
        let subject = if last == taker { self.0.pick("", "then") } else { who(last) };
        let end = if run.is_empty() { text.went_out().to_owned() } else { text.then_ran(subject, &named) };
        text.beat(who(taker), &self.turn(Some(taking)), &self.turn(Some(beaten))) + &end
    }
}
