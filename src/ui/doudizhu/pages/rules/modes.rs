//! The sections on 癞子, 不洗牌, 明牌 and 超级加倍.

use yew::prelude::*;

use super::cards;
use crate::core::doudizhu::{Action, Call, Play, Question, Showing, Wild};
use crate::ui::doudizhu::board::{move_view, play_fan, wild_first, words};
use crate::ui::kit::cards::{fan, wild_fan};
use crate::ui::kit::language::{Language, texts};

const SEVENS: Wild = Wild::ALL[4];
/// Cards with two readings, and a bomb of each class from the weakest up.
const TWO_WAYS: &str = "45677";
const BOMBS: [&str; 4] = ["77KK", "5555", "7777", "BR"];

texts! {
    wild_title => "癞子", "Wild cards";
    wild => "定下地主后，从 3 到 2 里随机翻出一个点数，它的四张牌就是癞子，可以当 3 到 2 的任何牌，不能当王。只出癞子时，它就是自己本来的点数。",
        "Once there is a landlord, one rank from 3 to 2 is turned up at random, and its four cards are wild. Each may stand for any rank but a joker. Played with no others, they are their own rank.";
    two_ways => "癞子是 7 时，这五张牌有两种打法，出牌时点你要的那一种：",
        "With 7s wild, these five cards can be read in two ways. Tap the one you mean:";
    bombs => "炸弹仍是四张，分四等，从小到大如下。同一等里比点数。",
        "A bomb is still four cards. These are the classes from low to high, and within one the rank decides.";

    unshuffled_title => "不洗牌", "Unshuffled";
    unshuffled => "规则不变，只是牌几乎不洗，同点数的牌常常连在一起，平均每局有四五个炸弹。三个座位机会均等，也可以和癞子一起玩。",
        "The rules are the same, but the deck is barely mixed, so ranks stay together and a deal holds four or five bombs on average. No seat is favoured, and it combines with wild cards.";

    raising_title => "明牌和超级加倍", "Open hands and super doubles";
    raising => "这两项在大厅的“玩法”里打开。明牌就是整局亮着手牌打，亮得越早倍数越高。几个人明牌只算最高的那个，最先明牌的人先叫。",
        "Switch these on under Options in the lobby. An open hand lies face up for the whole game, and the earlier it is shown, the more it multiplies everyone’s score. Only the largest counts, and the first to show bids first.";
    blind => "看牌之前：按“明牌开始”。", "Before you see a card: press Start open.";
    dealt => "发牌之后、有人叫牌之前。", "After the deal, before anyone bids.";
    bottom => "地主拿到底牌、出牌之前。", "As landlord, after taking the bottom.";
    super_double => "能加倍的时候，可以改为 ×4。", "Whoever may double may multiply by four instead.";
}

pub fn sections(language: Language) -> [(&'static str, Html); 3] {
    let text = Text(language);
    [
        (text.wild_title(), wild(text)),
        (text.unshuffled_title(), unshuffled(text)),
        (text.raising_title(), raising(text)),
    ]
}

fn readings(ranks: &str) -> Vec<Play> {
    SEVENS.readings(cards(ranks).counts())
}

fn wild(text: Text) -> Html {
    let words = words::Text(text.0);
    let held = cards(TWO_WAYS);
    let bomb = |ranks| {
        let play = readings(ranks)[0];
        html! {
            <li>{ play_fan(cards(ranks), play, words) }<b>{ words.kind_of(play) }{ " ×" }{ crate::core::doudizhu::Mode::Wild.factor(play) }</b></li>
        }
    };
    html! {
        <>
            <p>{ text.wild() }</p>
            <p>{ text.two_ways() }</p>
            <ul class="rules-felt rules-row felt">
                <li class="rules-whole">{ wild_fan(&wild_first(held, SEVENS), SEVENS, words.cards()) }</li>
                for play in readings(TWO_WAYS) {
                    <li>{ play_fan(held, play, words) }<b>{ words.named(play) }</b></li>
                }
            </ul>
            <p>{ text.bombs() }</p>
            <ol class="rules-felt rules-row felt">{ for BOMBS.map(bomb) }</ol>
        </>
    }
}

fn unshuffled(text: Text) -> Html {
    let hand = wild_first(cards("4444888899QQQQ222"), Wild::NONE);
    html! {
        <>
            <div class="rules-felt rules-ladder felt">{ fan(&hand, words::Text(text.0).cards()) }</div>
            <p>{ text.unshuffled() }</p>
        </>
    }
}

fn raising(text: Text) -> Html {
    let moments = [
        (Action::Show(Showing::Blind), text.blind()),
        (Action::Show(Showing::Dealt), text.dealt()),
        (Action::Show(Showing::Bottom), text.bottom()),
        (Action::Call(Question::Double, Call::Super), text.super_double()),
    ];
    html! {
        <>
            <p>{ text.raising() }</p>
            <ul class="rules-felt rules-trick rules-calls felt">
                for (made, when) in moments {
                    <li><span>{ move_view(made, words::Text(text.0)) }</span><p>{ when }</p></li>
                }
            </ul>
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::doudizhu::Power;

    #[test]
    fn the_examples_are_what_the_words_say() {
        assert_eq!(readings(TWO_WAYS).len(), 2);
        let powers = BOMBS.map(|ranks| readings(ranks)[0].power());
        assert_eq!(powers, [Power::Soft, Power::Hard, Power::FourWilds, Power::Rocket]);
    }
}
