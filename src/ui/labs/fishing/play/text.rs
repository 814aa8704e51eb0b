use crate::ui::kit::language::texts;

texts! {
    you => "你", "you";
    turn_card(name: &str) => "{name}翻牌", "Turn {name}'s card";
    tap_me => "点我", "Tap";
    rule => "翻出和桌上一样的牌，就能钓走一串！", "Match a card on the table to reel in a catch!";
    to_play(name: &str) => "轮到{name}啦", "{name}'s turn";
    to_play_again(name: &str) => "{name}再翻一张", "{name} goes again";
    taken_back(name: &str) => "对上了，{name}收回这张牌", "A match: {name} takes it back";
    turned(name: &str, card: &str) => "{name}翻出了 {card}。", "{name} turned up {card}.";
    caught(name: &str, count: usize) => "{name}钓到 {count} 张！", "{name} catches {count} cards!";
    table(cards: &str) => "桌上的牌：{cards}", "On the table: {cards}";
    empty_table => "桌上没有牌", "The table is empty";
    auto => "托管", "Auto";
    skip => "看结局", "Skip";
    skipped => "已跳到结局", "Skipped to the end";
    again => "再来一局", "Play again";
    why => "看看原理", "See why";
}
