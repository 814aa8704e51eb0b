use crate::ui::kit::language::texts;
use crate::ui::labs::fishing::text::counted;

texts! {
    before_play => "开局", "The deal";
    play_number(number: u32, name: &str) => "第 {number} 次出牌 · {name}", "Play {number} · {name}";
    queue_of(name: &str) => "{name}的队列", "{name}'s queue";
    head => "队首", "head";
    tail => "队尾", "tail";
    stack => "桌上的栈", "The table's stack";
    bottom => "栈底", "base";
    top => "栈顶", "top";
    held => "手上", "In paw";
    more(count: usize) => "…还有 {count} 张…", "…{count} more…";
    book => "book：每种牌在不在桌上", "book: whether each rank is on the table";
    pseudocode => "伪代码", "Pseudocode";
    by_turns => "当 两个队列都不空，轮流：", "while both queues hold cards, in turn:";
    by_rounds => "两人各出一次，再看谁空了：", "both play, then check for an end:";
    top_down => "  t = 队列.出队()
  如果 book[t] == 0：
    栈.入栈(t); book[t] = 1
  否则：
    队列.入队(t)
    当 book[t] == 1：
      c = 栈.出栈(); book[c] = 0
      队列.入队(c)", "  t = queue.dequeue()
  if book[t] == 0:
    stack.push(t); book[t] = 1
  else:
    queue.enqueue(t)
    while book[t] == 1:
      c = stack.pop(); book[c] = 0
      queue.enqueue(c)";
    until_match => "    当 栈顶 != t：", "    while stack.top != t:";
    bottom_up => "  t = 队列.队首
  如果 book[t] == 0：
    入栈(出队()); book[t] = 1
  否则：
    从桌上的 t 到栈顶的每张 c：
      栈.取走(c); book[c] = 0
      队列.入队(c)
    队列.入队(队列.出队())", "  t = queue.head
  if book[t] == 0:
    push(dequeue()); book[t] = 1
  else:
    for c from the stack's t up:
      stack.take(c); book[c] = 0
      queue.enqueue(c)
    queue.enqueue(dequeue())";
    above_match => "    对桌上 t 之上的每张 c：", "    for c above the stack's t:";
    once_more => "    同一只小猫再出一次", "    the same kitten goes again";

    opening => "每只小猫的牌是一个队列（先进先出），桌上的牌是一个栈（后进先出）。",
        "Each hand is a queue (first in, first out). The table is a stack (last in, first out).";
    dequeue(name: &str, card: &str) => "出队：{name}从队首翻出 {card}。", "Dequeue: {name} turns up {card} from the head of the queue.";
    push(card: &str) => "入栈：桌上没有 {card}，把它放到栈顶。", "Push: there is no {card} on the table, so it goes on top of the stack.";
    enqueue_played(name: &str, card: &str) => "入队：桌上已经有 {card}，钓到了，这张牌先排到{name}的队尾。",
        "Enqueue: {card} is already on the table, so this one goes to the tail of {name}'s queue.";
    enqueue_beside_match(name: &str, card: &str) => "入队：这张 {card} 排到{name}的队尾，桌上的那张 {card} 留着不动。",
        "Enqueue: this {card} goes to the tail of {name}'s queue, and the table's {card} stays.";
    enqueue_last(name: &str, card: &str) => "入队：翻出的 {card} 最后排到{name}的队尾。",
        "Enqueue: the {card} that was turned up goes last to the tail of {name}'s queue.";
    lift(head: &str, card: &str) => "取走：队首的 {head} 对上了，从下往上收，拿起 {card}。",
        "Take: the head, {head}, matches. The catch goes from the bottom up, so {card} is next.";
    pop(card: &str) => "出栈：从栈顶拿起 {card}。", "Pop: {card} comes off the top of the stack.";
    pop_match(card: &str) => "出栈：从栈顶拿起 {card}，它就是相同的那张，收到这里为止。",
        "Pop: {card} comes off the top, and since it is the match, it is the last to go.";
    enqueue_caught(name: &str, card: &str) => "入队：{card} 排到{name}的队尾。", "Enqueue: {card} goes to the tail of {name}'s queue.";

    two_winners => "为什么书上的程序是小哼赢？", "Why does the book's program say Heng wins?";
    they_part(number: u32, name: &str, card: &str) =>
        "《啊哈！算法》的正文和书上印的程序，规则不一样。照书敲的程序没有敲错：两者在第 {number} 次出牌、{name}翻出 {card} 时就分开了。",
        "The book, 啊哈!算法, tells one game and prints the program of another, so you have made no typing mistake. They part at play {number}, when {name} turns up a {card}.";
    prose_rule => "正文：相同的两张连同中间的牌，全部收走。", "The text takes both matching cards, and all between.";
    program_rule => "程序：出栈的循环一见到相同的那张就停，把它留在了桌上。",
        "The program stops popping when it sees the match, and leaves it on the table.";
    see_prose => "按正文看这一步", "See it by the text";
    see_program => "按程序看这一步", "See it by the program";

    result => "结果", "Result";
    copy_result => "复制结果", "Copy the result";
    share_deal => "分享这两手牌", "Share these hands";

    survey => "通常会怎样？", "What usually happens?";
    survey_note(cards: usize) => "把这 {cards} 张牌重新洗匀，按同样的张数发给两只小猫，玩上很多很多局。",
        "Shuffle these {cards} cards into hands of the same sizes, and play them out again and again.";
    simulate => "模拟 100,000 局", "Simulate 100,000 deals";
    stop => "停止", "Stop";
    progress => "模拟进度", "Simulation progress";
    played(deals: u32) => "已模拟 {deals} 局", "Deals played: {deals}";
    stopped(deals: u32) => "已停止，共模拟 {deals} 局", "Stopped. Deals played: {deals}";
    wins(name: &str) => "{name}赢", "{name} wins";
    endless => "永不结束", "Endless";
    deals(count: u32) => "{count} 局", { counted(count as usize, "deal") };
    lengths => "分出胜负要出多少次牌", "How many plays a win takes";
    plays_axis => "出牌次数", "plays";
    deals_axis => "局数", "deals";
    spread(median: u32, longest: u32) => "中位数 {median} 次，最长 {longest} 次。最后一格包含所有更长的对局。",
        "The median is {median} and the longest {longest}. The last bar holds all longer games too.";
}
