"""A student's kitten fishing program: `fishing.py FORMAT [RULE...]`, right only with the format's rules."""

import sys

form, *rules = sys.argv[1:]
hands = [list(line.replace(" ", "")) for line in sys.stdin.read().splitlines()]
table: list[str] = []
turn = 0
seen = set()
while (all(hands) or ("round" in rules and turn == 1)) and repr((hands, table, turn)) not in seen:
    seen.add(repr((hands, table, turn)))
    card = hands[turn].pop(0)
    matched = card in table
    table.append(card)
    if matched:
        start = table.index(card) + ("stays" in rules)
        hands[turn] += table[start:] if "up" in rules else reversed(table[start:])
        del table[start:]
    if not (matched and "again" in rules):
        turn = 1 - turn

winner = 1 if hands[1] else 0
if form == "lamache":
    print(-1 if all(hands) else "".join(hands[winner]))
else:
    name, colon = ["小哼", "小哈"][winner], " " if form == "aha" else "："
    text = f"{name}win\n{name}当前手中的牌是{colon}{' '.join(hands[winner])}\n桌上的牌是{colon}{' '.join(table)}\n"
    sys.stdout.buffer.write(text.encode("gbk" if "gbk" in rules else "utf-8"))
