//! Reasons in words: a short one for a hint, and a whole sentence that sets two turns against each other.

use crate::core::doudizhu::coach::layout;
use crate::core::doudizhu::coach::reason::{Reason, ranks_above};
use crate::core::doudizhu::{Counts, Kind, Play, PlayView, Role, Turn};
use crate::ui::doudizhu::board::words;
use crate::ui::kit::language::texts;

texts! {
    landlord => "地主", "the landlord";
    farmer => "农民", "a farmer";
    with_wings(body: &str, wings: &str) => "{body} 带 {wings}", "{body} with {wings}";
    with_wild(play: &str) => "{play}（用癞子）", "{play} (wild)";
    pair(rank: &str) => "对 {rank}", "pair of {rank}s";
    three(rank: &str) => "三个 {rank}", "three {rank}s";
    four(rank: &str) => "四个 {rank}", "four {rank}s";
    quoted(turn: &str) => "「{turn}」", "“{turn}”";

    goes_out => "这一手出了就赢", "It wins the game";
    runs_out => "没人压得过，再一手就出完", "Nothing beats it, and one play is left";
    blocks(who: &str, cards: usize) => "{who}只剩 {cards} 张，别放他走", "It blocks {who}, who has {cards} left";
    stops(who: &str, cards: usize) => "{who}只剩 {cards} 张，要压住", "It stops {who}, who has {cards} left";
    helps_partner(cards: usize) => "队友只剩 {cards} 张，让他走", "It helps your partner, who has {cards} left";
    keeps_whole(group: &str) => "不拆{group}", "It doesn’t break up your {group}";
    unbeatable => "对手不可能压过这一手", "No opponent can beat it";
    spares_partner => "这是队友出的牌", "That is your partner’s play";
    keeps_bomb(bomb: &str) => "留住{bomb}", "It keeps your {bomb}";
    only_bombs_beat => "对手只有用炸弹才压得过", "Opponents need a bomb to beat it";
    contests_lead(who: &str) => "不压的话，就由{who}先出", "A pass gives {who} the lead";
    keeps_top(rank: &str) => "留住 {rank}，外面没有更大的单牌", "It keeps your {rank}, the top single";

    why_goes_out(better: &str) => "{better}就是全部手牌，出了就赢。", "{better} is the whole hand, and wins at once.";
    why_runs_out(better: &str) => "数一数出过的牌：{better}已经没人压得过，出完它再一手就走完。",
        "Count what has been played: nobody can beat {better}, and one more play then empties the hand.";
    why_blocks(who: &str, cards: usize, better: &str, worse: &str) =>
        "{who}只剩 {cards} 张，{worse}容易让他直接走掉，{better}留给他的机会更少。",
        "With {cards} left, {who} has more ways to go out over {worse} than over {better}.";
    why_stops(who: &str, cards: usize, better: &str) => "{who}只剩 {cards} 张，再让他拿到出牌权就晚了，要用{better}压住。",
        "With only {cards} left, {who} must not get the lead. {better} contests it.";
    why_lets_partner(cards: usize, worse: &str) => "队友只剩 {cards} 张，{worse}会挡住他的路，让他先走。",
        "The partner has only {cards} left, and {worse} gets in their way.";
    why_feeds_partner(cards: usize, better: &str, worse: &str) => "队友只剩 {cards} 张，要送牌：{better}比{worse}更容易让他接上。",
        "The partner has only {cards} left, and can go out over {better} more easily than over {worse}.";
    why_spares_partner(worse: &str) => "桌上是队友的牌。{worse}压的是自己人，还花掉了自己的牌。",
        "The play on the table is the partner’s. {worse} spends cards to beat your own side.";
    why_keeps_whole(group: &str, better: &str, worse: &str) => "{worse}会拆散{group}，{better}不会。",
        "{worse} breaks up {group}, and {better} does not.";
    why_plays_whole(better: &str, worse: &str) => "{better}本来能整手走掉，{worse}把它拆了，剩下的就成了散牌。",
        "{better} goes in one play. {worse} breaks it up, and leaves loose cards behind.";
    why_takes_lead(better: &str, plays: usize) => "该把出牌权拿过来：{better}只有炸弹才压得过，之后剩下的 {plays} 手牌由你先出。",
        "Take the lead here: only a bomb beats {better}, and you then start on the plays that are left ({plays}).";
    why_holds(better: &str) => "按出过的牌算，{better}谁也压不过，一定拿到出牌权。",
        "By the cards already seen, nobody can beat {better}, so it is sure to win the lead.";
    why_bombs_only(better: &str) => "按出过的牌算，{better}已经最大，对手只有炸弹才压得过。",
        "By the cards already seen, only a bomb can beat {better}.";
    still_above(worse: &str, ranks: &str) => "而{worse}上面，对手可能还有 {ranks}。", " Above {worse}, an opponent may still hold {ranks}.";
    why_keeps_bomb(bomb: &str, plays: usize) => "现在用掉{bomb}太早：之后还有 {plays} 手牌要走。炸弹要留到炸完能走、或者非拦不可的时候。",
        "It is too early to spend {bomb}, with {plays} more to play after it. A bomb is for going out, or for stopping someone who would.";
    why_not_bomb(bomb: &str, worse: &str) => "{worse}会用掉{bomb}，留着它还能抢回一次出牌权。",
        "{worse} spends {bomb}, which could still win back a lead.";
    why_bombs(better: &str, plays: usize) => "该炸了：{better}抢下出牌权，之后还剩 {plays} 手牌。",
        "This is the time to bomb: {better} takes the lead, with {plays} more to play.";
    why_contests(who: &str, better: &str) => "后面没有人能再压，不出就是把出牌权白送给{who}。{better}压得住。",
        "Nobody else is left to answer, so a pass hands {who} the lead. {better} contests it.";
    why_sheds(better: &str, after: usize, before: usize) => "{better}是顺手就能过的牌：过掉它，手牌从 {before} 手减到 {after} 手。",
        "{better} goes for free: it cuts the hand from {before} plays to {after}.";
    why_shorter(better: &str, advised: usize, worse: &str, rival: usize) =>
        "{better}之后 {advised} 手就能出完，{worse}之后还要 {rival} 手。",
        "The rest takes {advised} after {better}, and {rival} plays after {worse}.";
    why_leads_control(cards: &str, better: &str) => "「{cards}」是用来收回出牌权的，先打出去就白花了。先走{better}，大牌留在后面。",
        "Big cards ({cards}) are for winning the lead back, and leading them wastes that. Shed {better} first.";
    why_attaches_control(cards: &str) => "「{cards}」是能抢出牌权的大牌，当带牌带走太可惜。", "Big cards ({cards}) can win a lead, and are wasted as wings.";
    why_waits(cards: &str) => "这一轮不值得花掉「{cards}」。先让一手，把大牌留到更要紧的时候。",
        "This trick is not worth your {cards}. Let it go, and keep the big cards for when they matter.";
    why_lower_suffices(cards: &str, better: &str) => "{better}就压得住，不必花掉「{cards}」，它以后还能抢一次出牌权。",
        "{better} is enough here, and keeps {cards} to win a later lead.";
    weak_left(cards: &str) => "手里的「{cards}」要靠它带出去。", " The weak {cards} will need that lead.";
    why_keeps_wild(better: &str, worse: &str) => "{worse}比{better}多花癞子。癞子留着能补顺子、凑炸弹。",
        "{worse} spends more wild cards than {better}. Kept, they can fill a run or make a bomb.";
    why_wings(shed: &str, kept: &str) => "带牌要带最没用的：带走 {shed}，留下更大的 {kept}。",
        "Attach the least useful cards: shed {shed}, and keep the higher {kept}.";
    why_guards(low: &str, better: &str) => "下一个就是地主，{low}放过去，他能顺手过小牌。用{better}顶住，他要么花大牌，要么不出。",
        "The landlord plays next, and can shed a low card on {low}. {better} makes them pay or pass.";
    why_regains(better: &str, top: &str) => "有打有收：出{better}，手里的{top}能收回来，只有炸弹压得过。",
        "Lead what you can win back: after {better} there is still {top}, which only a bomb beats.";
    why_passed_on(old: &str, better: &str) => "对手之前连{old}都没要，多半缺这种牌，{better}正打在弱处。",
        "The other side has already let {old} pass, so {better} probes a likely weakness.";
    why_partner_led(old: &str, better: &str) => "队友上次先出的是{old}，多半还想走这种牌，{better}正好送给他。",
        "The partner last led {old}, and may want more of that kind. {better} feeds them.";
    why_leaves(worse: &str) => "队友在后面还没表态，不必急着用{worse}去压，先看他的。",
        "The partner has yet to answer, so there is no hurry to spend {worse}.";
    why_presses(better: &str, advised: usize, worse: &str, rival: usize) =>
        "要出就出够大：对手可能压过{worse}的牌有 {rival} 种，压过{better}的只有 {advised} 种。",
        "Play high enough: {rival} of the ranks still out beat {worse}, and only {advised} beat {better}.";
    why_long_first(better: &str, cards: usize) => "长牌很难跟着别人出，要趁有出牌权先走：{better}一次走掉 {cards} 张。",
        "A long play seldom gets to follow, so use the lead for it: {better} sheds {cards} cards.";
    why_low_first(rank: &str, better: &str, worse: &str) => "小牌越留越难走。{better}先把 {rank} 走掉，{worse}会把它留在手里。",
        "Low cards only get harder to shed. {better} gets rid of the {rank}, and {worse} leaves it in hand.";
}

impl Text {
    fn words(self) -> words::Text {
        words::Text(self.0)
    }

    fn who(self, role: Role) -> &'static str {
        if role == Role::Landlord { self.landlord() } else { self.farmer() }
    }

    fn listed(self, cards: Counts) -> String {
        self.words().cards().ranks(cards.iter().rev())
    }

    /// A turn as a player says it, wings included: `三个 3 带 4 4`.
    pub fn turn(self, turn: Turn) -> String {
        let words = self.words();
        let Some(play) = turn else { return words.pass().to_owned() };
        let rank = words.cards().rank(play.rank());
        let body = match play.kind() {
            Kind::Single => rank.to_owned(),
            Kind::Pair => self.pair(rank),
            Kind::Triple | Kind::TripleWithSingle | Kind::TripleWithPair => self.three(rank),
            Kind::FourWithSingles | Kind::FourWithPairs => self.four(rank),
            Kind::AirplaneWithSingles | Kind::AirplaneWithPairs => {
                [words.kind(Kind::Airplane), &words.body(play)].join(" ")
            }
            Kind::Rocket => words.kind(Kind::Rocket).to_owned(),
            kind => [words.kind(kind), &words.body(play)].join(" "),
        };
        let wings = words.cards().ranks(play.wings().iter());
        let whole = if wings.is_empty() { body } else { self.with_wings(&body, &wings) };
        if play.plain() == play.cards() { whole } else { self.with_wild(&whole) }
    }

    /// What speaks for a hint, in one short line.
    pub fn short(self, reason: Reason) -> String {
        match reason {
            Reason::GoesOut(_) => self.goes_out().to_owned(),
            Reason::RunsOut(_) => self.runs_out().to_owned(),
            Reason::Blocks(role, cards) => self.blocks(self.who(role), cards),
            Reason::Stops(role, cards) => self.stops(self.who(role), cards),
            Reason::HelpsPartner(cards) => self.helps_partner(cards),
            Reason::KeepsWhole(play) => self.keeps_whole(&self.turn(Some(play))),
            Reason::Unbeatable(_) => self.unbeatable().to_owned(),
            Reason::SparesPartner => self.spares_partner().to_owned(),
            Reason::KeepsBomb(play) => self.keeps_bomb(&self.turn(Some(play))),
            Reason::OnlyBombsBeat(_) => self.only_bombs_beat().to_owned(),
            Reason::ContestsLead(role) => self.contests_lead(self.who(role)),
            Reason::KeepsTop(rank) => self.keeps_top(self.words().cards().rank(rank)),
            // No hint has one of the other reasons.
            _ => String::new(),
        }
    }

    /// Why `advised` rather than `rival`, for the `reason` between them.
    pub fn sentence(self, reason: Reason, view: &PlayView, advised: Turn, rival: Turn) -> String {
        let named = |play: Play| self.quoted(&self.turn(Some(play)));
        let [better, worse] = &[advised, rival].map(|turn| self.quoted(&self.turn(turn)));
        let rank = |rank| self.words().cards().rank(rank);
        let still_above = || {
            let above =
                rival.map(|play| ranks_above(view, play)).filter(|ranks| (1..=4).contains(&ranks.len()));
            let ranks = above.map(|ranks| self.words().cards().ranks(ranks.into_iter()));
            ranks.map(|ranks| self.still_above(worse, &ranks)).unwrap_or_default()
        };
        match reason {
            Reason::GoesOut(_) => self.why_goes_out(better),
            Reason::RunsOut(_) => self.why_runs_out(better),
            Reason::Blocks(role, cards) => self.why_blocks(self.who(role), cards, better, worse),
            Reason::Stops(role, cards) => self.why_stops(self.who(role), cards, better),
            Reason::HelpsPartner(cards) if advised.is_none() => self.why_lets_partner(cards, worse),
            Reason::HelpsPartner(cards) => self.why_feeds_partner(cards, better, worse),
            Reason::SparesPartner => self.why_spares_partner(worse),
            Reason::KeepsWhole(group) if advised == Some(group) => self.why_plays_whole(better, worse),
            Reason::KeepsWhole(group) => self.why_keeps_whole(&named(group), better, worse),
            Reason::Unbeatable(_) => self.why_holds(better) + &still_above(),
            Reason::OnlyBombsBeat(_) if rival.is_none() => {
                self.why_takes_lead(better, layout::plays(view.after(advised), view.wild()).len())
            }
            Reason::OnlyBombsBeat(_) => self.why_bombs_only(better) + &still_above(),
            Reason::KeepsBomb(bomb) => match layout::plays(view.after(rival), view.wild()).len() {
                plays @ 2.. if rival == Some(bomb) => self.why_keeps_bomb(&named(bomb), plays),
                _ => self.why_not_bomb(&named(bomb), worse),
            },
            Reason::Bombs { plays_left } => self.why_bombs(better, plays_left),
            Reason::ContestsLead(role) => self.why_contests(self.who(role), better),
            Reason::Shorter { advised, rival: before } if rival.is_none() => {
                self.why_sheds(better, advised, before)
            }
            Reason::Shorter { advised, rival } => self.why_shorter(better, advised, worse, rival),
            Reason::KeepsTop(top) => self.control(Counts::of(top, 1), view, advised, rival),
            Reason::KeepsControl(cards) => self.control(cards, view, advised, rival),
            Reason::KeepsWild => self.why_keeps_wild(better, worse),
            Reason::Wings { shed, kept } => self.why_wings(&self.listed(shed), &self.listed(kept)),
            Reason::Guards(low) => self.why_guards(&named(low), better),
            Reason::Regains(top) => self.why_regains(better, &named(top)),
            Reason::PassedOn(old) => self.why_passed_on(&named(old), better),
            Reason::PartnerLed(old) => self.why_partner_led(&named(old), better),
            Reason::LeavesToPartner => self.why_leaves(worse),
            Reason::Presses { advised, rival } => self.why_presses(better, advised, worse, rival),
            Reason::LongFirst(cards) => self.why_long_first(better, cards),
            Reason::LowFirst(low) => self.why_low_first(rank(low), better, worse),
        }
    }

    /// How `rival` wastes the big `cards`, and which weak ones are left to need them.
    fn control(self, cards: Counts, view: &PlayView, advised: Turn, rival: Turn) -> String {
        let (spent, better) = (&self.listed(cards), &self.quoted(&self.turn(advised)));
        let waste = match advised {
            _ if rival.is_some_and(|play| play.wings().contains(cards)) => self.why_attaches_control(spent),
            None => self.why_waits(spent),
            _ if view.tricks().to_beat().is_none() => self.why_leads_control(spent, better),
            _ => self.why_lower_suffices(spent, better),
        };
        let rest = layout::plays(view.after(advised), view.wild()).into_iter();
        let weak = rest.filter(|&play| layout::Part::of(play) == layout::Part::Weak);
        let weak: Vec<_> = weak.map(|play| self.turn(Some(play))).collect();
        if weak.is_empty() { waste } else { waste + &self.weak_left(&weak.join(self.0.pick("、", ", "))) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::kit::language::Language;

    #[test]
    fn a_play_is_named_whole() {
        for (play, words) in [
            ("33344", "三个 3 带 4 4"),
            ("3KKK", "三个 K 带 3"),
            ("57TTTJJJ", "飞机 10–J 带 5 7"),
            ("445566", "连对 4–6"),
            ("3467K=34567@K", "顺子 3–7（用癞子）"),
            ("B", "小王"),
        ] {
            assert_eq!(Text(Language::Chinese).turn(Some(play.parse().unwrap())), words);
        }
    }
}
