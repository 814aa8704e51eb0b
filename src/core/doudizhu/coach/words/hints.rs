//! What speaks for a hint, in one short line.

use super::{Words, spaced};
use crate::core::doudizhu::coach::layout;
use crate::core::doudizhu::coach::reason::Reason;
use crate::core::doudizhu::{Call, Counts, Phase, Play, PlayView, Rank, Turn, View, Wild};
use crate::core::language::texts;

texts! {
    goes_out => "出了就赢", "It wins the game";
    sure_win => "这样出稳赢，对手拦不住", "Nothing can stop you from here";
    blocks(who: &str, cards: usize) => "{who}只剩 {cards} 张，别放他走", "It blocks {who}, who has {cards} left";
    stops(who: &str, cards: usize) => "{who}只剩 {cards} 张，得压住", "It stops {who}, who has {cards} left";
    starves(who: &str, cards: usize) => "{who}只剩 {cards} 张，别给他顺牌", "Nothing easy for {who}, who has {cards} left";
    feeds_partner(cards: usize) => "队友只剩 {cards} 张，让他走", "It helps your partner, who has {cards} left";
    spares_partner => "队友的牌，让他走", "That is your partner’s play";
    takes_over => "自己快走完了，接过来", "Take over: you are nearly out";
    wings => "把没用的小牌带走", "It sheds your lowest cards as wings";
    bombs => "该炸了，把出牌权抢过来", "Time to bomb for the lead";
    keeps(cards: &str) => "留着{cards}，先忍一手", "Keep your {cards} for later";
    keeps_whole(groups: &str) => "不拆{groups}", "It doesn’t break up {groups}";
    keeps_wild => "癞子留着有大用", "It saves a wild card";
    guards => "顶住地主，别让他过小牌", "It gives the landlord nothing cheap";
    holds => "除了炸弹没人管得住", "Only a bomb can beat it";
    free => "顺手过一手，不花大牌", "It goes for free";
    shorter => "这样出，剩下的牌最整", "It leaves the fewest plays";
    lighter => "少一手难走的小牌", "It leaves fewer weak plays";
    contests_lead(who: &str) => "压住{who}，争出牌权", "It contests the lead with {who}";
    weak_last(weak: &str) => "{weak}留到最后走", "{weak} can go last";
    regains(top: &str) => "手里有{top}可以收", "{top} can win the lead back";
    presses => "出大一点，才压得住", "It is high enough to count";
    long_first => "长牌趁有出牌权先走", "Long plays need the lead";
    partner_led => "队友出过这种牌，送他一手", "Your partner led this kind";
    passed_on => "对手刚才没要这种牌", "They have let this kind pass";
    low_first => "小牌先走，大牌留着收", "Low cards first, high ones to win the lead back";
    suffices => "够压就行", "It is just high enough";
    leaves_to_partner => "队友还没说话，先看他的", "Your partner has yet to answer";
    waits => "这一手不值得压，先忍一忍", "This trick is not worth your cards";
    sheds(plays: usize) => "出完还剩 {plays} 手", "Plays left after it: {plays}";

    hand(big: &str, plays: usize, weak: usize) => "手里有{big}；理出来 {plays} 手牌，有 {weak} 手小牌不好走",
        "You hold {big}. Plays: {plays}, of which {weak} weak";
    neat_hand(big: &str, plays: usize) => "手里有{big}；理出来 {plays} 手牌，没有难走的小牌", "You hold {big}. Plays: {plays}, none of them weak";
    bare_hand(plays: usize) => "没有王、2 和炸弹，理出来有 {plays} 手牌", "No joker, 2 or bomb, in a hand of {plays} plays";
    one_two => "一张 2", "a 2";
    wild_cards(count: usize) => "{count} 张癞子", { format!("{count} wild card{}", if count == 1 { "" } else { "s" }) };
    call_on(big: &str) => "有{big}，够硬", "You hold {big}";
    call_on_shape(plays: usize) => "牌很整，{plays} 手就能走完", "The hand takes only {plays} plays";
    decline_on(big: &str) => "只有{big}，还不够硬", "You hold only {big}";
    decline_on_shape(weak: usize) => "小单张、小对有 {weak} 手，不好走", "There are {weak} weak plays to shed";
    decline_bare => "没有王、2 和炸弹", "No joker, 2 or bomb";
}

/// How many plays the hand of `view` makes, and how many of them are weak.
fn shape(view: &View) -> (usize, usize) {
    let plays = layout::plays(view.hand().counts(), view.wild());
    (plays.len(), layout::weak(&plays).count())
}

impl Words {
    /// What speaks for the legal turn `advised`. Only a forced pass has nothing.
    pub fn hint(self, view: &PlayView, advised: Turn) -> Option<String> {
        let (text, who) = (Text(self.0), |role| self.opponent(role, view.tricks()));
        let line = match Reason::for_hint(view, advised)? {
            Reason::GoesOut => text.goes_out().into(),
            Reason::SureWin => text.sure_win().into(),
            Reason::Blocks(role, cards) => text.blocks(who(role), cards),
            Reason::Stops(role, cards) => text.stops(who(role), cards),
            Reason::Starves(role, cards) => text.starves(who(role), cards),
            Reason::FeedsPartner(cards) => text.feeds_partner(cards),
            Reason::SparesPartner => text.spares_partner().into(),
            Reason::TakesOver => text.takes_over().into(),
            Reason::Wings { .. } => text.wings().into(),
            Reason::Bombs => text.bombs().into(),
            Reason::KeepsBomb(bomb) => text.keeps(&self.game().turn(Some(bomb))),
            Reason::KeepsControl(cards) => text.keeps(&self.game().listed(cards)),
            Reason::KeepsWhole(groups) => text.keeps_whole(&self.plays(groups.first().copied())),
            Reason::KeepsWild => text.keeps_wild().into(),
            Reason::Guards(_) => text.guards().into(),
            Reason::Holds => text.holds().into(),
            Reason::Shorter => {
                if view.tricks().to_beat().is_some() { text.free() } else { text.shorter() }.into()
            }
            Reason::Lighter => text.lighter().into(),
            Reason::ContestsLead(role) => text.contests_lead(who(role)),
            Reason::Regains(top) => text.regains(&self.turn(Some(top))),
            Reason::WeakLast(weak) => text.weak_last(&self.turn(Some(weak))),
            Reason::Presses => text.presses().into(),
            Reason::LongFirst => text.long_first().into(),
            Reason::PartnerLed(_) => text.partner_led().into(),
            Reason::PassedOn(_) => text.passed_on().into(),
            Reason::LowFirst(_) => text.low_first().into(),
            Reason::Suffices => text.suffices().into(),
            Reason::LeavesToPartner => text.leaves_to_partner().into(),
            Reason::Waits => text.waits().into(),
            Reason::Sheds => text.sheds(layout::plays(view.after(advised), view.wild()).len()),
        };
        Some(spaced(&line))
    }

    /// The same for a call of the seat of `view`, after the call's name.
    pub fn call_hint(self, view: &View, advised: Call) -> Option<String> {
        let Phase::Asking(_, question) = view.phase() else { return None };
        let (text, (plays, weak), (count, big)) =
            (Text(self.0), shape(view), self.big_cards(view.hand().counts(), view.wild()));
        let line = match advised {
            Call::Decline if count == 0 => text.decline_bare().into(),
            Call::Decline if weak > count.max(2) => text.decline_on_shape(weak),
            Call::Decline => text.decline_on(&big),
            _ if count < 2 => text.call_on_shape(plays),
            _ => text.call_on(&big),
        };
        Some(spaced(&[self.game().call(question, advised), &line].join(self.0.pick("：", ". "))))
    }

    /// All that counts for a call, for or against.
    pub(super) fn hand(self, view: &View) -> String {
        let (text, (plays, weak)) = (Text(self.0), shape(view));
        match self.big_cards(view.hand().counts(), view.wild()) {
            (0, _) => text.bare_hand(plays),
            (_, big) if weak == 0 => text.neat_hand(&big, plays),
            (_, big) => text.hand(&big, plays, weak),
        }
    }

    /// How many of the cards in `hand` are jokers, 2s, wild or in a bomb, and their names.
    pub(super) fn big_cards(self, hand: Counts, wild: Wild) -> (usize, String) {
        let (plain, wilds) = (wild.naturals(hand), wild.count(hand));
        let fours =
            plain.ranks().rev().filter(|&rank| plain.count(rank) == 4).map(|rank| Counts::of(rank, 4));
        let bombs: Vec<_> =
            Some(Counts::JOKERS).filter(|&rocket| plain.contains(rocket)).into_iter().chain(fours).collect();
        let loose = bombs.iter().fold(plain, |rest, &bomb| rest - bomb);
        let top = loose.ranks().above(Rank::ACE).rev().map(|rank| Counts::of(rank, loose.count(rank)));
        let groups: Vec<_> = bombs.into_iter().chain(top).collect();
        let names = groups
            .iter()
            .map(|&group| {
                if group == Counts::of(Rank::TWO, 1) {
                    Text(self.0).one_two().to_owned()
                } else {
                    self.game().turn(Play::read(group))
                }
            })
            .chain((wilds > 0).then(|| Text(self.0).wild_cards(wilds)));
        (
            groups.iter().map(|group| group.len()).sum::<usize>() + wilds,
            names.collect::<Vec<_>>().join(self.0.pick("、", ", ")),
        )
    }
}
