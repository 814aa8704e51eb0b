//! A newcomer's first game: at each of their turns, the one thing to know just then.

use yew::prelude::*;

use crate::core::doudizhu::bot::Bot;
use crate::core::doudizhu::{Action, Call, Phase, Power, Seats, View};
use crate::ui::doudizhu::board::FEW_CARDS;
use crate::ui::doudizhu::store::OptionsHandle;
use crate::ui::kit::language::texts;

texts! {
    lesson => "新手教学", "Lesson";
    skip => "跳过教学", "Skip lesson";
    bid => "地主多拿 3 张牌，一个打两个。你的王、2 和炸弹够多，可以叫。",
        "The landlord takes 3 more cards and plays alone. Your high cards are worth a bid.";
    decline => "地主多拿 3 张牌，一个打两个。王、2 和炸弹多才值得叫，这次不妨让一让。",
        "The landlord takes 3 more cards and plays alone. This hand had better stay out.";
    bid_of_two => "地主多拿 3 张牌，还先出。每抢一次，就要多让对方一张牌。",
        "The landlord takes 3 more cards and leads. Each grab lets the farmer keep one more.";
    double => "加倍后赢得多，输得也多。没把握就选“不加倍”。", "A double wins more, and loses more. If in doubt, don’t.";
    first_lead => "先出完牌就赢。点牌选中，再点“出牌”；拿不准就点“提示”。",
        "The first to run out of cards wins. Tap cards, then Play. Hint picks some for you.";
    lead_low => "别人都不出，就由你随便出。先走小牌，大牌留着夺回出牌权。",
        "When nobody answers, you lead anything. Shed low cards, and keep high ones to win the lead back.";
    lead_many => "顺子（5 张起）、连对、三带一走得快。手指划过一串牌就能选中。",
        "Straights of five or more, and triples, shed cards fast. Slide along cards to pick them.";
    first_answer => "出同样牌型、更大的牌，或者“不出”。点一张亮着的牌试试。",
        "Play the same kind but higher, or pass. Try a tap on a card that is lit.";
    order => "3 最小，往上到 K、A、2，再是小王、大王。花色不分大小。",
        "3 is lowest. Above the king come ace, 2 and the two jokers. Suits never matter.";
    drag => "把选中的牌往上一拖，也能出牌。点一下桌面，牌就放回去。",
        "Drag raised cards up to play them. A tap on the felt puts them back.";
    partner => "这是队友出的牌。两个农民谁先出完都算赢，一般不用压。",
        "That is your partner’s play. Either farmer going out wins for both, so you may let it stand.";
    stuck => "要压牌，得牌型相同、点数更大。你没有，点“要不起”。",
        "Only the same kind, but higher, beats a play. You hold none, so pass.";
    bomb => "炸弹和王炸能压任何牌型，还让输赢翻倍。留到要紧的时候用。",
        "A bomb or the rocket beats any kind, and raises the score. Keep it for when it counts.";
    danger => "对手快出完了！出大牌，或者出张数比他手牌多的牌型。",
        "An opponent is nearly out! Play high, or more cards than they hold.";
    last => "剩下的牌一手就能出完，点“出牌”就赢了！", "All your cards make one play. Play them, and you win!";
}

/// What to tell the player of `view`, on their turn.
fn tip(view: &View, text: Text) -> Option<&'static str> {
    if let Phase::Asking(_, question) = view.phase() {
        return view.is_own_turn().then(|| match Bot::Normal.choose(view, 0).action {
            _ if question.is_doubling() => text.double(),
            _ if view.seats() == Seats::TWO => text.bid_of_two(),
            Action::Call(_, Call::Decline) => text.decline(),
            _ => text.bid(),
        });
    }
    let (options, tricks, own) = (view.play_view()?.options(), view.tricks()?, view.seat());
    let plays =
        view.events().iter().filter(|event| event.seat == own && event.action.play().is_some()).count();
    let threatens = |seat| !tricks.same_side(seat, own) && tricks.cards_to_go(seat) <= FEW_CARDS;
    Some(match tricks.last_play() {
        _ if view.readings(view.hand()).is_ok() => text.last(),
        _ if view.must_pass() => text.stuck(),
        Some((seat, _)) if tricks.same_side(seat, own) => text.partner(),
        _ if options.iter().flatten().all(|play| play.power() > Power::Ordinary) => text.bomb(),
        _ if view.seats().others(own).any(threatens) => text.danger(),
        None if plays == 0 => text.first_lead(),
        None => [text.lead_low(), text.lead_many()][plays % 2],
        Some(_) => [text.first_answer(), text.order(), text.drag()][plays % 3],
    })
}

/// The tip for `view`, if this is a game of `free` play and the lesson is on. The game's end switches it off.
#[hook]
pub fn use_lesson(view: &View, free: bool, options: &OptionsHandle) -> Option<Html> {
    let text = use_text();
    let teaching = free && options.lesson;
    let onskip = options.callback(|options, ()| options.lesson = false);
    let onend = onskip.clone();
    use_effect_with(teaching && view.settlement().is_some(), move |&taught| {
        if taught {
            onend.emit(());
        }
    });
    let tip = teaching.then(|| tip(view, text)).flatten()?;
    Some(html! {
        <div class="table-lesson" role="note" aria-label={text.lesson()}>
            <p>{ tip }</p>
            <button type="button" onclick={onskip.reform(|_| ())}>{ text.skip() }</button>
        </div>
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::doudizhu::store::practice::tests::finished;
    use crate::ui::kit::language::Language;

    #[test]
    fn a_tip_comes_at_each_own_turn_and_fits_it() {
        let (text, record) = (Text(Language::English), finished().record().clone());
        let tips: Vec<_> = (0..record.events().len())
            .map(|done| {
                let game = record.game_after(done);
                let seat = game.turn().unwrap();
                assert_eq!(tip(&game.view(game.seats().next(seat)), text), None);
                let tip = tip(&game.view(seat), text).unwrap();
                assert_eq!(tip == text.stuck(), game.view(seat).must_pass());
                tip
            })
            .collect();
        assert!(tips.contains(&text.first_lead()) && tips.contains(&text.partner()));
        assert_eq!(tips.last(), Some(&text.last()));
    }
}
