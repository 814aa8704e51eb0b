"""A student's Dou Dizhu judge: `judge.py FORMAT [MISTAKE]`. Without a mistake it is right."""

import sys

form, mistake = (*sys.argv[1:], "")[:2]
ORDER = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "SJ", "BJ"]
# A kind's cards in each rank of the body, the body's least and most ranks, its wings a rank, and a wing's cards.
KINDS = {
    "单牌": (1, 1, 1, 0, 0),
    "对子": (2, 1, 1, 0, 0),
    "三张": (3, 1, 1, 0, 0),
    "炸弹": (4, 1, 1, 0, 0),
    "三带一": (3, 1, 1, 1, 1),
    "三带二": (3, 1, 1, 1, 2),
    "顺子": (1, 5, 12, 0, 0),
    "连对": (2, 3, 10, 0, 0),
    "飞机": (3, 2, 6, 0, 0),
    "飞机带单": (3, 2, 5, 1, 1),
    "飞机带对": (3, 2, 4, 1, 2),
    "四带二": (4, 1, 1, 2, 1),
    "四带两对": (4, 1, 1, 2, 2),
}
Play = tuple[str, int, int]


def read(line: str) -> Play:
    """The kind, the body's length and its lowest rank."""
    words = line.replace("joker", "SJ").replace("JOKER", "BJ").split()
    counts = [words.count(word) for word in ORDER]
    if words == ["N"]:
        return "不出", 0, 0
    if counts[13] and counts[14]:
        return ("王炸" if len(words) == 2 else "无效牌型"), 0, 0
    for kind, (width, least, most, wings, wing) in KINDS.items():
        length, spare = divmod(len(words), width + wings * wing)
        for low in range(15 if length == 1 else 13 - length):
            rest = [count for count in counts[:low] + counts[low + length :] if count]
            beside = [counts[rank] for rank in (low - 1, low + length) if 0 <= rank < 12]
            legal = set(rest) == {2} if wing == 2 else 4 not in rest and not (length > 1 and 3 in beside)
            if (
                not spare
                and least <= length <= most
                and counts[low : low + length] == [width] * length
                and legal
            ):
                return kind, length, low
    return "无效牌型", 0, 0


def beats(reply: Play, last: Play) -> bool:
    if reply[0] in ("不出", "无效牌型") or last[0] in ("王炸", "无效牌型"):
        return False
    if reply[0] != last[0]:
        return last[0] == "不出" or reply[0] in ("炸弹", "王炸")
    return (reply[1] == last[1] or mistake == "length") and reply[2] + (mistake == "equal") > last[2]


lines = sys.stdin.read().replace("-", "\n").splitlines()
last, reply = map(read, lines)
if form == "huawei088":
    text = lines[1] if beats(reply, last) else lines[0] if beats(last, reply) else "ERROR"
else:
    text = f"上一手牌型：{last[0]}\n当前牌型：{reply[0]}\n当前手牌{'可以' if beats(reply, last) else '不能'}压过上一手。"
sys.stdout.buffer.write(f"{text}\n".encode())
