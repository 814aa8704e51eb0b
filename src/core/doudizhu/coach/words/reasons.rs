//! Whole sentences that set a better turn against a worse one.

use super::{Words, spaced};
use crate::core::doudizhu::coach::endings::{Evidence, Sequel};
use crate::core::doudizhu::coach::layout;
use crate::core::doudizhu::coach::reason::{Reason, ranks_above};
use crate::core::doudizhu::coach::review::{Assessment, Contrast, Grade};
use crate::core::doudizhu::{Counts, Kind, Play, PlayView, Turn};
use crate::core::language::texts;

texts! {
    goes_out(better: &str) => "{better}一出就赢了。", "{better} wins at once.";
    sure_win(better: &str) => "数一数外面的牌：出{better}，剩下的牌对手怎么都拦不住，稳赢。", "Count the cards that are out: after {better}, nobody can stop the rest.";
    one_play_left(rest: &str) => "出完正好只剩一手{rest}。", " It leaves one play: {rest}.";
    starves(who: &str, cards: usize, better: &str, worse: &str) => "{who}只剩 {cards} 张，别给他顺牌：单张{worse}他很容易接，{better}就难了。",
        "With only {cards} left, {who} wants an easy single such as {worse}. {better} is harder to answer.";
    lighter(better: &str, worse: &str, weak: &str, rest: &str) => "出{worse}，还剩{weak}不好走；出{better}，剩下的是{rest}，难走的小牌少了。",
        "{worse} leaves {weak}, which will be hard to shed. {better} leaves {rest}, with fewer such plays.";
    shortens(group: &str, worse: &str) => "{worse}本来能跟着{group}一起走，单独打出去就白费一手。", "{worse} can go as part of {group}, so playing it apart wastes a turn.";
    holds_lead(better: &str) => "{better}除了炸弹没人管得住，出完多半还是自己出。", "Only a bomb can beat {better}, so it is likely to keep the lead.";
    leads_high(better: &str, worse: &str) => "{worse}太容易被顺过，先出{better}，对手要管就得花大牌。", "{worse} is too easy to answer. To beat {better} costs more.";
    nearly_out(who: &str, cards: usize) => "{who}只剩 {cards} 张了。", "Mind that {who} has only {cards} left.";
    at_a_price(bomb: &str) => "为这个拆{bomb}也值得。", "That is worth breaking up {bomb} for.";
    nearly_best(best: &str, chance: u8) => "这样也行，最好是{best}，胜率 {chance}%", "That will do. The best is {best}, at {chance}%";
    rightly => "这一手打得对。", "That is the right choice.";
    blocks(who: &str, cards: usize, better: &str, worse: &str) => "{who}只剩 {cards} 张，{worse}等于给他递牌，要出{better}卡住他。",
        "With {cards} left, {who} has more ways to go out after {worse} than after {better}.";
    stops(who: &str, cards: usize, better: &str) => "{who}只剩 {cards} 张，再让他先出就晚了，得用{better}压住。",
        "With only {cards} left, {who} must not get the lead. {better} contests it.";
    feeds_partner(cards: usize, better: &str, worse: &str) => "队友只剩 {cards} 张，该送他走：{better}比{worse}好接。",
        "The partner has only {cards} left, and can go out after {better} more easily than after {worse}.";
    lets_partner(cards: usize, worse: &str) => "队友只剩 {cards} 张，{worse}挡了他的路。", "The partner has only {cards} left, and {worse} gets in their way.";
    spares_partner(cards: usize, worse: &str) => "桌上是队友的牌，他还剩 {cards} 张。用{worse}去压，压的是自己人，还白搭一手牌。",
        "That is the play of the partner, who has {cards} left. {worse} spends cards to beat one’s own side.";
    takes_over(better: &str, rest: &str) => "虽然是队友的牌，也该用{better}接过来：自己只剩{rest}了。",
        "It is the partner’s play, but {better} should take over: only {rest} would be left.";
    wings(shed: &str, kept: &str) => "带牌要带最没用的：带走{shed}，把{kept}留下。", "Attach the least useful cards: shed {shed}, and keep {kept}.";
    bombs(better: &str, rest: &str) => "该炸了：用{better}抢下出牌权，手里就只剩{rest}。", "This is the time to bomb: {better} takes the lead, with only {rest} left.";
    bombs_early(better: &str, cards: usize) => "对手剩 {cards} 张，放他接着出更吃亏：该用{better}把出牌权抢过来。",
        "An opponent has {cards} left, and it costs more to let them lead on. {better} takes the lead.";
    keeps_bomb(bomb: &str, plays: usize) => "现在用{bomb}还太早，炸完还有 {plays} 手牌要走。留到炸完能走、或者非拦不可的时候。",
        "It is too early for {bomb}, with {plays} plays to come after it. A bomb is for going out, or for stopping someone who would.";
    keeps_last_bomb(bomb: &str) => "{bomb}先别用，留着它，出牌权丢了还能抢回来。", "Keep {bomb}, which can still win back a lost lead.";
    keeps_whole_by_passing(groups: &str) => "别拆{groups}，先忍一手。", "Don’t break up {groups}. Let this one go.";
    keeps_whole(groups: &str, better: &str, worse: &str) => "出{worse}要拆{groups}，出{better}能把它留住。", "{worse} breaks up {groups}, and {better} does not.";
    plays_whole(better: &str, worse: &str) => "{better}能整手走掉，出{worse}就拆散了。", "{better} goes in one play, and {worse} breaks it up.";
    leaves_loose(cards: &str) => "拆完多出单张{cards}。", " That leaves {cards} loose.";
    guards(low: &str, better: &str) => "下一个就是地主，{low}太小，他正好顺手过牌。用{better}顶住，他要么花大牌，要么不出。",
        "The landlord plays next, and can shed a low card on {low}. {better} makes them pay or pass.";
    keeps_wild(worse: &str, more: usize) => "{worse}要多花 {more} 张癞子。癞子留着能凑炸弹、补顺子。", "{worse} spends {more} more of the wild cards. Kept, they can make a bomb or fill a run.";
    attaches_control(cards: &str) => "{cards}能抢出牌权，当带牌带走太可惜。", "Big cards ({cards}) can win a lead, and are wasted as wings.";
    leads_control(cards: &str, better: &str) => "有出牌权时先走{better}。{cards}留着去管对手的牌，自己先打出去就浪费了。",
        "Use the lead to shed {better}. Big cards ({cards}) are for beating the other side’s plays, and leading them wastes that.";
    waits_with(cards: &str, plays: usize) => "这一手不值得花{cards}：就算压住，后面还有 {plays} 手牌要走。先忍一手。",
        "This trick is not worth {cards}, with {plays} plays still to come. Let it go.";
    keeps_last_control(cards: &str) => "{cards}先留着，它还得管住对手后面的牌。", "Keep {cards} to answer what the other side plays next.";
    suffices(better: &str, worse: &str) => "{better}就够了，{worse}留着还能再抢一次出牌权。", "{better} is enough here, and keeps {worse} to win a later lead.";
    holds(better: &str) => "{better}除了炸弹没人管得住，多半能拿到出牌权。", "Only a bomb can beat {better}, so it is likely to take the lead.";
    still_above(worse: &str, ranks: &str) => "{worse}上面还有{ranks}没出。", " Above {worse}, an opponent may still hold {ranks}.";
    then_left(rest: &str) => "拿到出牌权，手里就只剩{rest}。", " With the lead, only {rest} would be left.";
    free(better: &str, after: usize, before: usize) => "{better}顺手就过了，手牌从 {before} 手减到 {after} 手，不过白不过。",
        "{better} goes for free: it cuts the hand from {before} plays to {after}.";
    shorter(better: &str, after: usize, worse: &str, other: usize) => "出{better}，剩下的牌更整，理出来是 {after} 手；换成{worse}，理出来是 {other} 手。",
        "{better} leaves the neater hand. Laid out, it has {after} plays, and after {worse}, {other}.";
    contests_lead(who: &str, better: &str) => "再不管，就让{who}接着出了。该用{better}压住。", "Nobody else is left to answer, so a pass hands {who} the lead. {better} contests it.";
    contests_early(who: &str, better: &str) => "别全指望后面的人，不出多半就是让{who}接着出。该用{better}压住。",
        "A pass is likely to leave {who} the lead. {better} contests it.";
    weak_last(weak: &str, better: &str) => "快走完了，最小的{weak}留到最后一手，就不怕它被压。先出{better}，争取不丢出牌权。",
        "So near the end, {weak} can go last, where it need not win. {better} has the better hope of keeping the lead.";
    shorter_named(better: &str, rest: &str, worse: &str, other: usize) => "出{better}，手里只剩{rest}；换成{worse}，还要 {other} 手。",
        "{better} leaves only {rest}. Plays left after {worse}: {other}.";
    regains(better: &str, top: &str) => "有打有收：出{better}，手里有{top}可以收回来。", "Lead what you can win back: behind {better} stands {top}.";
    presses(better: &str, worse: &str, ranks: &str) => "要压就压够：{worse}上面还有{ranks}，{better}就没那么好压了。",
        "Play high enough: {ranks} can still beat {worse}, and less beats {better}.";
    long_first(better: &str, cards: usize) => "长牌很难跟着别人出，要趁有出牌权先走：{better}一手就走掉 {cards} 张。",
        "A long play seldom gets to follow, so use the lead for it: {better} sheds {cards} cards.";
    partner_led(old: &str, better: &str) => "队友上次先出的是{old}，多半还想走这种牌，{better}正好送给他。",
        "The partner last led {old}, and may want more of that kind. {better} feeds them.";
    passed_on(old: &str, better: &str) => "对手刚才连{old}都没要，多半缺这种牌，{better}正打在软肋上。",
        "The other side has already let {old} pass, so {better} probes a likely weakness.";
    low_first(rank: &str, better: &str) => "小牌越留越难走，先出{better}，别把 {rank} 留到最后。", "Low cards only get harder to shed. {better} gets rid of the {rank}.";
    leaves_to_partner(worse: &str) => "队友还没说话，别急着用{worse}去压，先看他的。", "The partner has yet to answer, so there is no hurry to spend {worse}.";
    by_hands(better: &str, left: &str, worse: &str, other: &str) => "两种打法差在留下的牌：{better}，留的是{left}；{worse}，留的是{other}。",
        "They differ in what stays in hand: {better} keeps {left}, and {worse} keeps {other}.";
    by_shedding(better: &str, cards: &str) => "{cards}留在手里更有用，这里该{better}。", "{better} is better, because {cards} will be of more use later.";
    by_playing(better: &str) => "{better}再留着也未必走得掉，有机会就先走。", "There may be no better chance to shed {better}.";
    plays_left(plays: usize) => "{plays} 手牌", "{plays} plays";

    shown(event: &str, first: &str, often: &str, second: &str, seldom: &str) => "推演下来，{first}之后{often}{event}，{second}之后只有{seldom}。",
        "In the searched games, {event}: {often} after {first}, and {seldom} after {second}.";
    shown_alone(event: &str, first: &str, often: &str) => "推演下来，{first}之后{often}{event}。", "In the searched games after {first}, {event}: {often}.";
    stranded(worse: &str, cards: &str) => "推演下来，{worse}之后，{cards}常常烂在手里。", "In the searched games, {worse} often ends with {cards} stuck in hand.";
    opponent_out => "会被对手直接走完", "the other side runs out";
    partner_out => "队友能直接走完", "the partner runs out";
    own_lead => "能拿到出牌权", "this seat gets the next lead";
    partner_leads => "队友能上手", "the partner gets the next lead";
    cheap_shed => "会让对手顺过小牌", "the next opponent sheds a low card";
}

/// A hand of no more plays than this is named play by play.
const NAMED_PLAYS: usize = 3;

/// A bomb or the rocket that the better of two turns breaks up, and the worse does not.
fn broken_bomb(view: &PlayView, [better, worse]: [Turn; 2]) -> Option<Play> {
    let plain = view.wild().naturals(view.hand());
    let breaks = |turn: Turn, bomb| {
        !view.after(turn).contains(bomb) && turn.is_some_and(|play| !play.cards().contains(bomb))
    };
    let bombs = plain.ranks().map(|rank| Counts::of(rank, 4)).chain([Counts::JOKERS]);
    bombs
        .filter(|&bomb| plain.contains(bomb) && breaks(better, bomb) && !breaks(worse, bomb))
        .find_map(Play::read)
}

impl Words {
    /// Why the better turn, and what the searched games show of that.
    pub fn why(self, view: &PlayView, contrast: &Contrast) -> String {
        let turns = [contrast.better.turn, contrast.worse.turn];
        let reason = contrast
            .reason
            .as_ref()
            .map_or_else(|| self.by_hands(view, turns), |reason| self.reason(reason, view, turns));
        let names_count = matches!(
            contrast.reason,
            Some(
                Reason::Blocks(..)
                    | Reason::Stops(..)
                    | Reason::Starves(..)
                    | Reason::GoesOut
                    | Reason::SureWin
            )
        );
        let tricks = view.tricks();
        let close = view.opponents().find(|&seat| tricks.cards_left(seat) <= 2 && !names_count);
        let sentences = [
            close.map(|seat| {
                Text(self.0).nearly_out(self.opponent(tricks.role(seat), tricks), tricks.cards_left(seat))
            }),
            Some(reason),
            broken_bomb(view, turns).map(|bomb| Text(self.0).at_a_price(&self.turn(Some(bomb)))),
            contrast.evidence.map(|evidence| self.evidence(evidence, turns)),
        ];
        spaced(&sentences.into_iter().flatten().collect::<Vec<_>>().join(self.0.pick("", " ")))
    }

    /// The same where the better turn is the one that was taken.
    pub fn why_sound(self, view: &PlayView, contrast: &Contrast) -> String {
        [Text(self.0).rightly(), &self.why(view, contrast)].join(self.0.pick("", " "))
    }

    /// For a sound turn that nothing is set against: what speaks for the best one.
    pub fn alone(self, view: &PlayView, assessed: &Assessment) -> String {
        let best = if assessed.grade() == Grade::Best { assessed.played } else { assessed.best() };
        let named = (best != assessed.played)
            .then(|| spaced(&Text(self.0).nearly_best(&self.doing(best.turn), best.percent)));
        named.into_iter().chain(self.hint(view, best.turn)).collect::<Vec<_>>().join(self.0.pick("：", ". "))
    }

    /// Where no rule speaks, the plays that only one of the two turns leaves.
    fn by_hands(self, view: &PlayView, turns: [Turn; 2]) -> String {
        let (text, [better, worse]) = (Text(self.0), turns.map(|turn| self.doing(turn)));
        let [left, other] = turns.map(|turn| layout::plays(view.after(turn), view.wild()));
        let only = |own: &[Play], other: &[Play]| {
            self.all_plays(&own.iter().copied().filter(|play| !other.contains(play)).collect::<Vec<_>>())
        };
        match (only(&left, &other), only(&other, &left)) {
            (left, _) if left.is_empty() || turns[1].is_none() => text.by_playing(&self.turn(turns[0])),
            (left, other) if other.is_empty() => text.by_shedding(&better, &left),
            (left, other) => text.by_hands(&better, &left, &worse, &other),
        }
    }

    /// A share as a player says it: 七成.
    pub(super) fn share(self, share: f32) -> String {
        const TENTHS: [&str; 11] =
            ["不到一成", "一成", "两成", "三成", "四成", "五成", "六成", "七成", "八成", "九成", "九成以上"];
        let tenths = ((10.0 * share).round() as usize).min(10);
        self.0.pick(TENTHS[tenths].to_owned(), format!("{tenths} in 10"))
    }

    pub(super) fn all_plays(self, plays: &[Play]) -> String {
        plays
            .iter()
            .map(|&play| self.game().turn(Some(play)))
            .collect::<Vec<_>>()
            .join(self.0.pick("、", ", "))
    }

    fn evidence(self, evidence: Evidence, turns: [Turn; 2]) -> String {
        let (text, [better, worse]) = (Text(self.0), &turns.map(|turn| self.doing(turn)));
        match evidence {
            Evidence::Stranded(cards) => text.stranded(worse, &self.game().listed(cards)),
            Evidence::Sequel(sequel, shares) => {
                let event = match sequel {
                    Sequel::OpponentOut => text.opponent_out(),
                    Sequel::PartnerOut => text.partner_out(),
                    Sequel::OwnLead => text.own_lead(),
                    Sequel::PartnerLeads => text.partner_leads(),
                    Sequel::CheapShed => text.cheap_shed(),
                };
                // It goes without saying that a pass seldom wins the lead.
                match shares.map(|share| self.share(share)) {
                    [often, _] if sequel == Sequel::OwnLead && turns[1].is_none() => {
                        text.shown_alone(event, better, &often)
                    }
                    [often, seldom] if sequel.is_welcome() => {
                        text.shown(event, better, &often, worse, &seldom)
                    }
                    [seldom, often] => text.shown(event, worse, &often, better, &seldom),
                }
            }
        }
    }

    fn reason(self, reason: &Reason, view: &PlayView, turns @ [advised, rival]: [Turn; 2]) -> String {
        let (text, game, tricks) = (Text(self.0), self.game(), view.tricks());
        let ([better, worse], named) = (&turns.map(|turn| self.turn(turn)), |play| self.turn(Some(play)));
        let [left, other] = turns.map(|turn| layout::plays(view.after(turn), view.wild()));
        let is_short = left.len() <= NAMED_PLAYS;
        let rest = &if is_short { self.all_plays(&left) } else { text.plays_left(left.len()) };
        let above = rival.map(|play| ranks_above(view, play)).unwrap_or_default();
        let above_named =
            || above.iter().map(|&rank| game.rank(rank)).collect::<Vec<_>>().join(self.0.pick("、", ", "));
        match *reason {
            Reason::GoesOut => text.goes_out(better),
            Reason::SureWin => {
                let last = view
                    .wild()
                    .readings(view.after(advised))
                    .first()
                    .map(|&play| text.one_play_left(&named(play)));
                text.sure_win(better) + &last.unwrap_or_default()
            }
            Reason::Starves(role, cards) => text.starves(self.opponent(role, tricks), cards, better, worse),
            Reason::Blocks(role, cards) => text.blocks(self.opponent(role, tricks), cards, better, worse),
            Reason::Stops(role, cards) => text.stops(self.opponent(role, tricks), cards, better),
            Reason::FeedsPartner(cards) if advised.is_none() => text.lets_partner(cards, worse),
            Reason::FeedsPartner(cards) => text.feeds_partner(cards, better, worse),
            Reason::SparesPartner => {
                text.spares_partner(view.partner().map_or(0, |seat| tricks.cards_left(seat)), worse)
            }
            Reason::TakesOver => text.takes_over(better, rest),
            Reason::Wings { shed, kept } => text.wings(&game.listed(shed), &game.listed(kept)),
            Reason::Bombs if is_short => text.bombs(better, rest),
            Reason::Bombs => text.bombs_early(
                better,
                view.opponents().map(|seat| tricks.cards_left(seat)).min().unwrap_or_default(),
            ),
            Reason::KeepsBomb(bomb) if other.len() > 1 => text.keeps_bomb(&named(bomb), other.len()),
            Reason::KeepsBomb(bomb) => text.keeps_last_bomb(&named(bomb)),
            Reason::KeepsWhole(ref groups) => self.broken(groups, turns, [&left, &other]),
            Reason::Guards(low) => text.guards(&named(low), better),
            Reason::KeepsWild => {
                text.keeps_wild(worse, rival.map_or(0, Play::wilds) - advised.map_or(0, Play::wilds))
            }
            Reason::KeepsControl(cards) => match (advised, &game.listed(cards)) {
                (_, big) if rival.is_some_and(|play| play.wings().contains(cards)) => {
                    text.attaches_control(big)
                }
                (None, big) if other.len() >= NAMED_PLAYS => text.waits_with(big, other.len()),
                (None, big) => text.keeps_last_control(big),
                (_, big) if tricks.to_beat().is_none() => text.leads_control(big, better),
                (_, big) => text.suffices(better, big),
            },
            Reason::Holds if tricks.to_beat().is_none() => text.holds_lead(better),
            Reason::Holds if (1..=4).contains(&above.len()) => {
                text.holds(better) + &text.still_above(worse, &above_named())
            }
            Reason::Holds if is_short => text.holds(better) + &text.then_left(rest),
            Reason::Holds => text.holds(better),
            Reason::Shorter if rival.is_none() => text.free(better, left.len(), other.len()),
            Reason::Shorter if is_short => text.shorter_named(better, rest, worse, other.len()),
            Reason::Shorter | Reason::Sheds => text.shorter(better, left.len(), worse, other.len()),
            Reason::ContestsLead(role) if role == tricks.role(tricks.next()) => {
                text.contests_lead(self.opponent(role, tricks), better)
            }
            Reason::ContestsLead(role) => text.contests_early(self.opponent(role, tricks), better),
            Reason::Lighter => {
                let weak: Vec<_> = layout::weak(&other).filter(|play| !left.contains(play)).collect();
                text.lighter(better, worse, &self.all_plays(&weak), rest)
            }
            Reason::WeakLast(weak) => text.weak_last(&named(weak), better),
            Reason::Regains(top) => text.regains(better, &named(top)),
            Reason::Presses if tricks.to_beat().is_none() => text.leads_high(better, worse),
            Reason::Presses => text.presses(better, worse, &above_named()),
            Reason::LongFirst => text.long_first(better, advised.map_or(0, |play| play.cards().len())),
            Reason::PartnerLed(old) => text.partner_led(&named(old), better),
            Reason::PassedOn(old) => text.passed_on(&named(old), better),
            Reason::LowFirst(low) => text.low_first(game.rank(low), better),
            Reason::Suffices => text.suffices(better, worse),
            Reason::LeavesToPartner => text.leaves_to_partner(worse),
            Reason::Waits => text.waits_with(worse, other.len()),
        }
    }

    /// What the worse turn breaks up, and the single cards that come of it. `left` has the layouts after each turn.
    fn broken(self, groups: &[Play], [advised, rival]: [Turn; 2], left: [&[Play]; 2]) -> String {
        let (text, named) = (Text(self.0), self.plays(groups.iter().copied()));
        let is_end = |play: Play| {
            Play::read(groups[0].cards().saturating_sub(play.cards()))
                .is_some_and(|rest| rest.kind() == groups[0].kind())
        };
        let sentence = match advised {
            Some(_)
                if groups[0].length() > 1
                    && rival.is_some_and(|play| {
                        play.length() == 1 && groups[0].cards().contains(play.cards()) && is_end(play)
                    }) =>
            {
                return text.shortens(&self.turn(Some(groups[0])), &self.turn(rival));
            }
            None => return text.keeps_whole_by_passing(&named),
            Some(play) if groups.contains(&play) => text.plays_whole(&self.turn(advised), &self.turn(rival)),
            _ => text.keeps_whole(&named, &self.turn(advised), &self.turn(rival)),
        };
        let is_scrap = |play: &&Play| {
            play.kind() == Kind::Single
                && !left[0].contains(play)
                && groups.iter().any(|group| group.cards().contains(play.cards()))
        };
        let loose: Counts = left[1].iter().filter(is_scrap).map(|play| play.rank()).collect();
        if loose.is_empty() { sentence } else { sentence + &text.leaves_loose(&self.game().listed(loose)) }
    }
}
