//! A newcomer's first game: at each of their turns, the one thing to know just then.

use yew::prelude::*;

use super::hints;
use crate::core::doudizhu::{Action, Event, Phase, Seats, View};
use crate::ui::doudizhu::store::OptionsHandle;
use crate::ui::kit::language::texts;

texts! {
    lesson => "新手教学", "Lesson";
    skip => "跳过教学", "Skip lesson";
    bid => "地主多拿 3 张牌，一个打两个。王、2 和炸弹多才值得叫。", "The landlord takes 3 more cards and plays alone. That needs jokers, 2s or bombs.";
    bid_of_two => "地主多拿 3 张牌，还先出。每抢一次，就要多让对方一张牌。",
        "The landlord takes 3 more cards and leads. Each grab lets the farmer keep one more.";
    double => "加倍后赢得多，输得也多。没把握就选“不加倍”。", "A double wins more, and loses more. If in doubt, don’t.";
    landlord_goal => "你是地主，先出完牌就赢。", "You are the landlord, and win by going out first.";
    farmer_goal => "你是农民。你和队友谁先出完，两个人都赢。", "You are a farmer. If you or your partner goes out first, you both win.";
    lone_goal => "你是农民，先出完牌就赢。", "You are the farmer, and win by going out first.";
    how => "点牌选中，再点“出牌”。", "Tap cards, then Play.";
    lead => "别人都不出，就轮到你随便出。", "When nobody answers, you lead anything.";
    lead_many => "顺子（5 张起）、连对、三带一走得快。手指划过一串牌就能选中。",
        "Straights of five or more, and triples, shed cards fast. Slide along cards to pick them.";
    answer => "要压牌，得牌型相同、点数更大。压不了或不想压，就点“不出”。", "Play the same kind but higher, or pass.";
    order => "3 最小，往上到 K、A、2，再是小王、大王。花色不分大小。",
        "3 is lowest. Above the king come ace, 2 and the two jokers. Suits never matter.";
    drag => "把选中的牌往上一拖，也能出牌。点一下桌面，牌就放回去。",
        "Drag raised cards up to play them. A tap on the felt puts them back.";
    advice(hint: &str) => "建议{hint}。", "Hint: {hint}.";
    stuck => "要压牌，得牌型相同、点数更大。你没有，点“要不起”。",
        "Only the same kind, but higher, beats a play. You hold none, so pass.";
    bomb => "炸弹和王炸能压任何牌型，还让输赢翻倍。留到要紧的时候用。",
        "A bomb or the rocket beats any kind, and raises the score. Keep it for when it counts.";
    last => "剩下的牌一手就能出完，点“出牌”就赢了！", "All your cards make one play. Play them, and you win!";
}

/// What to tell the player of `view` on their turn: a rule, and then the first hint with its reason.
fn tip(view: &View, advice: &[Action], text: Text) -> Option<String> {
    let &hint = hints::advised(view, advice).first()?;
    let own = view.events().iter().filter(|event| event.seat == view.seat());
    let [turns, plays] = [|it: &Event| it.action.turn().is_some(), |it: &Event| it.action.play().is_some()]
        .map(|is| own.clone().filter(|it| is(it)).count());
    let goal = match view.landlord() {
        Some(landlord) if landlord == view.seat() => text.landlord_goal(),
        _ if view.seats() == Seats::TWO => text.lone_goal(),
        _ => text.farmer_goal(),
    };
    let rule = match (view.phase(), hint.play()) {
        (Phase::Asking(_, question), _) if question.is_doubling() => text.double(),
        (Phase::Asking(..), _) if view.seats() == Seats::TWO => text.bid_of_two(),
        (Phase::Asking(..), _) => text.bid(),
        _ if view.readings(view.hand()).is_ok() => return Some(text.last().to_owned()),
        _ if turns == 0 => goal,
        _ if turns == 1 => text.order(),
        _ if view.must_pass() => text.stuck(),
        (_, Some(play)) if play.kind().is_bomb() => text.bomb(),
        _ if view.to_beat().is_none() => [text.lead(), text.lead_many()][plays % 2],
        _ if turns < 4 => text.answer(),
        _ if turns == 4 => text.drag(),
        _ => "",
    };
    let how = (plays == 0 && hint.play().is_some()).then(|| text.how().to_owned());
    let advice = hints::explained(view, hint, text.0).map(|hint| text.advice(&hint));
    Some(
        [(!rule.is_empty()).then(|| rule.to_owned()), how, advice]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(text.0.pick("", " ")),
    )
}

/// The tip for `view`, if this is a game of `free` play and the lesson is on. The game's end switches it off.
#[hook]
pub fn use_lesson(view: &View, advice: &[Action], free: bool, options: &OptionsHandle) -> Option<Html> {
    let text = use_text();
    let teaching = free && options.lesson;
    let onskip = options.callback(|options, ()| options.lesson = false);
    let onend = onskip.clone();
    use_effect_with(teaching && view.settlement().is_some(), move |&taught| {
        if taught {
            onend.emit(());
        }
    });
    let tip = teaching.then(|| tip(view, advice, text)).flatten()?;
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
    fn a_tip_comes_at_each_own_turn_and_agrees_with_the_hint() {
        let (text, record) = (Text(Language::English), finished().record().clone());
        let tips: Vec<_> = (0..record.events().len())
            .map(|done| {
                let game = record.game_after(done);
                let view = game.view(game.turn().unwrap());
                assert_eq!(tip(&game.view(game.seats().next(view.seat())), &[], text), None);
                let (tip, hint) = (tip(&view, &[], text).unwrap(), hints::advised(&view, &[])[0]);
                assert!(
                    view.must_pass()
                        || tip == text.last()
                        || tip.contains(&hints::explained(&view, hint, text.0).unwrap())
                );
                tip
            })
            .collect();
        let times = |words| tips.iter().filter(|tip| tip.contains(words)).count();
        assert_eq!([text.landlord_goal(), text.farmer_goal(), text.order()].map(times), [1, 2, 3]);
        assert!(times(text.how()) >= 3 && tips.last().unwrap() == text.last());
    }
}
