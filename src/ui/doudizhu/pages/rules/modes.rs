//! The sections on the modes, and on 明牌 and 超级加倍.

use yew::prelude::*;

use super::cards;
use crate::core::doudizhu::{Action, Call, Mode, Play, Question, Showing, Wild};
use crate::ui::doudizhu::board::{move_view, play_fan, wild_first, words};
use crate::ui::kit::cards::{fan, wild_fan};
use crate::ui::kit::language::{Language, texts};

const SEVENS: Wild = Wild::ALL[4];
/// Cards with two readings, and a bomb of each class from the weakest up.
const TWO_WAYS: &str = "45677";
const BOMBS: [&str; 4] = ["77KK", "5555", "7777", "BR"];
/// The same where jacks are wild too.
const LONG_BOMBS: [&str; 7] = ["7JKK", "5555", "77JJ", "7777", "33337", "88887J", "BR"];

texts! {
    wild_title => "癞子", "Wild cards";
    wild => "定下地主后，从 3 到 2 里随机翻出一个点数，它的四张牌就是癞子，可以当 3 到 2 的任何牌，不能当王。只出癞子时，它就是自己本来的点数。",
        "Once there is a landlord, one rank from 3 to 2 is turned up at random, and its four cards are wild. Each may stand for any rank but a joker. Played with no others, they are their own rank.";
    two_ways => "癞子是 7 时，这五张牌有两种打法，出牌时点你要的那一种：",
        "With 7s wild, these five cards can be read in two ways. Tap the one you mean:";
    bombs => "炸弹仍是四张，分四等，从小到大如下。同一等里比点数。",
        "A bomb is still four cards. These are the classes from low to high, and within one the rank decides.";

    two_wilds_title => "天地癞子", "Two wild ranks";
    two_wilds => "叫地主之前先翻一个点数（天癞子），定下地主后再翻一个（地癞子），八张都是癞子。两种癞子凑在一起不算对子，但任意四张以上的癞子就是炸弹。",
        "One rank (sky) is turned up before the auction, and another (earth) once there is a landlord. All eight cards are wild. Two different wilds are no pair, but any four or more are a bomb.";
    long_bombs => "炸弹可以有 4 到 12 张，张数多的大；张数相同时先比种类，再比点数。癞子是 7 和 J 时，从小到大：",
        "A bomb has 4 to 12 cards, and a longer one wins. Within a length the class decides, and then the rank. With 7s and jacks wild, from low to high:";

    two_players_title => "二人斗地主", "Two players";
    two_players => "去掉 3 和 4，剩 46 张。每人 17 张，底牌 3 张，另外 9 张不发，所以算不出对方的牌。一人不出，就轮到另一人随便出。没有加倍。",
        "The deck has no 3s and 4s. Each player gets 17 of its 46 cards and the bottom 3. The other 9 stay unseen, so counting never tells the other hand. One pass gives the lead back, and there is no doubling.";
    handicap => "先手叫地主后，两人轮流抢，最多四次，最后叫或抢的人当地主。每抢一次，底分加 1，地主多让一张牌。先手不叫时，后手一叫就是地主。",
        "After the first player calls, the two grab in turn, four times at most, and the last to do so is landlord. Each grab adds 1 to the stake and one card to the handicap. If the first declines, the other’s call ends the auction.";
    handicap_example => "让 2 张：农民打出这对 K，手里只剩两张，就赢了。地主还是要全部出完。",
        "With a handicap of 2, the farmer wins by playing these kings, which leaves two cards. The landlord must still play every card.";

    unshuffled_title => "不洗牌", "Unshuffled";
    unshuffled => "规则不变，只是牌几乎不洗，同点数的牌常常连在一起，平均每局有四五个炸弹。三个座位机会均等，也可以和癞子一起玩。",
        "The rules are the same, but the deck is barely mixed, so ranks stay together and a deal holds four or five bombs on average. No seat is favoured, and it combines with wild cards.";

    raising_title => "明牌和超级加倍", "Open hands and super doubles";
    raising => "欢乐玩法有这两项，也可以在大厅的“玩法”里单独开关。明牌就是整局亮着手牌打，亮得越早倍数越高。几个人明牌只算最高的那个，最先明牌的人先叫。",
        "The Happy rules have both, and each has a switch under Options in the lobby. An open hand lies face up for the whole game, and the earlier it is shown, the more it multiplies everyone’s score. Only the largest counts, and the first to show bids first.";
    blind => "看牌之前：按“明牌开始”。", "Before you see a card: press Start open.";
    dealt => "发牌之后、有人叫牌之前。", "After the deal, before anyone bids.";
    bottom => "地主拿到底牌、出牌之前。", "As landlord, after taking the bottom.";
    super_double => "能加倍的时候，可以改为 ×4。", "Whoever may double may multiply by four instead.";
}

pub fn sections(language: Language) -> [(&'static str, Html); 5] {
    let text = Text(language);
    [
        (text.wild_title(), wild(text)),
        (text.two_wilds_title(), two_wilds(text)),
        (text.two_players_title(), two_players(text)),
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
            <ol class="rules-felt rules-row felt">{ for BOMBS.map(|ranks| bomb(ranks, SEVENS, Mode::Wild, words)) }</ol>
        </>
    }
}

fn bomb(ranks: &str, wild: Wild, mode: Mode, words: words::Text) -> Html {
    let play = wild.readings(cards(ranks).counts())[0];
    html! { <li>{ play_fan(cards(ranks), play, words) }<b>{ words.kind_of(play) }{ " ×" }{ mode.factor(play) }</b></li> }
}

fn sevens_and_jacks() -> Wild {
    "7J".parse().expect("they are two ranks")
}

fn two_wilds(text: Text) -> Html {
    let bombs = LONG_BOMBS.map(|ranks| bomb(ranks, sevens_and_jacks(), Mode::TwoWilds, words::Text(text.0)));
    html! {
        <>
            <p>{ text.two_wilds() }</p>
            <p>{ text.long_bombs() }</p>
            <ol class="rules-felt rules-row felt">{ for bombs }</ol>
        </>
    }
}

fn two_players(text: Text) -> Html {
    let words = words::Text(text.0);
    let picture = |ranks, caption| html! { <li>{ fan(&wild_first(cards(ranks), Wild::NONE), words.cards()) }<b>{ caption }</b></li> };
    html! {
        <>
            <p>{ text.two_players() }</p>
            <p>{ text.handicap() }</p>
            <ul class="rules-felt rules-row felt">
                { picture("KK", text.0.pick("打出", "Played")) }{ picture("58", text.0.pick("不用出", "Kept")) }
            </ul>
            <p>{ text.handicap_example() }</p>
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
        let long = LONG_BOMBS.map(|ranks| sevens_and_jacks().readings(cards(ranks).counts())[0]);
        assert!(long.windows(2).all(|pair| pair[0].kind().is_bomb() && pair[1].beats(pair[0])));
    }
}
