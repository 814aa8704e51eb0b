"""Plays duplicate deals without bidding, as the DouZero paper does.

Each deal is played twice: A as landlord against two B farmers, then the reverse. WP is A's share
of the games won. ADP is A's mean score at 2 points a game, doubled by each bomb and rocket.
A player is `rlcard` (the paper's rule agent), `random`, or one of the engine's levels.
With --partner, A is one farmer beside that level, once in each seat, and B is always the landlord.
A is better or worse where WP lies outside its 95% margin of one half, and undecided otherwise.
"""

import argparse
import functools
import multiprocessing
import random
import statistics
import sys
import time
from types import SimpleNamespace
from typing import NamedTuple

from douzero.evaluation.rlcard_agent import EnvCard2RealCard, RealCard2EnvCard, RLCardAgent
from engine import DEFAULT_COMMAND, Engine
from table import PASS, is_bomb, ordered, plays_from, shuffled, without

SEAT_NAMES = ("landlord", "landlord_down", "landlord_up")
engine_for = functools.cache(Engine)


class Player(NamedTuple):
    name: str
    engine: str


Thinking = list[tuple[Player, float]]


def standing_play(history: list[str]) -> tuple[str, int]:
    """The play to beat and the seat that made it; a pass where the turn is a free lead."""
    for back in (1, 2):
        if len(history) >= back and history[-back] != PASS:
            return history[-back], (len(history) - back) % 3
    return PASS, len(history) % 3


def rlcard_play(hand: str, history: list[str], legal: list[str]) -> str:
    def coded(cards: str) -> list[int]:
        return [RealCard2EnvCard[card] for card in cards]

    to_beat, by = standing_play(history)
    view = SimpleNamespace(
        player_hand_cards=coded(hand),
        last_move=coded(to_beat),
        last_two_moves=[coded(play) for play in ([PASS, PASS] + history)[:-3:-1]],
        last_pid=SEAT_NAMES[by],
        legal_actions=[coded(play) for play in legal],
    )
    agent = RLCardAgent(SEAT_NAMES[len(history) % 3])
    return "".join(EnvCard2RealCard[card] for card in agent.act(view))


def landlord_score(deck: list[str], players: list[Player], thinking: Thinking) -> int:
    hands = [ordered(deck[:20]), ordered(deck[20:37]), ordered(deck[37:])]
    history: list[str] = []
    while all(hands):
        seat = len(history) % 3
        to_beat, _ = standing_play(history)
        legal = plays_from(hands[seat], to_beat) + ([PASS] if to_beat else [])
        if len(legal) == 1 or players[seat].name == "random":
            play = random.choice(legal)
        elif players[seat].name == "rlcard":
            play = rlcard_play(hands[seat], history, legal)
        else:
            engine, start = engine_for(players[seat].engine), time.perf_counter()
            reply = engine.ask(
                op="play",
                level=players[seat].name,
                seed=random.getrandbits(32),
                hand=hands[seat],
                bottom=ordered(deck[17:20]),
                history=history,
            )
            thinking.append((players[seat], time.perf_counter() - start))
            play = ordered(reply["play"])
        if play not in legal:
            raise RuntimeError(f"{players[seat].name} played '{play}' from {hands[seat]} after {history}")
        hands[seat] = without(hands[seat], play)
        history.append(play)
    return (-2 if hands[0] else 2) << sum(map(is_bomb, history))


def play_deal(
    a: Player, b: Player, partner: Player | None, seed: int, number: int
) -> tuple[int, int, Thinking]:
    random.seed(f"play {seed} {number}")
    deck = shuffled(random.Random(f"deal {seed} {number}"))
    thinking: Thinking = []
    if partner:
        first, last = (-landlord_score(deck, [b, *pair], thinking) for pair in ((a, partner), (partner, a)))
        return first, last, thinking
    as_landlord = landlord_score(deck, [a, b, b], thinking)
    as_farmers = -landlord_score(deck, [b, a, a], thinking)
    return as_landlord, as_farmers, thinking


def mean_and_margin(values: list[float]) -> tuple[float, float]:
    return statistics.fmean(values), 1.96 * statistics.stdev(values) / len(values) ** 0.5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("a")
    parser.add_argument("b")
    parser.add_argument("--engine", default=DEFAULT_COMMAND)
    parser.add_argument("--opponent-engine", help="another build for B")
    parser.add_argument("--partner", help="a level of B's build")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--min-wp", type=float, default=0.0, help="exit 1 below this")
    parser.add_argument("--min-adp", type=float, default=float("-inf"), help="exit 1 below this")
    args = parser.parse_args()

    a, b = Player(args.a, args.engine), Player(args.b, args.opponent_engine or args.engine)
    partner = Player(args.partner, b.engine) if args.partner else None
    with multiprocessing.Pool(args.jobs) as pool:
        deals = pool.map(
            functools.partial(play_deal, a, b, partner, args.seed), range(args.deals), chunksize=10
        )
    wp, wp_margin = mean_and_margin([((x > 0) + (y > 0)) / 2 for x, y, _ in deals])
    adp, adp_margin = mean_and_margin([(x + y) / 2 for x, y, _ in deals])
    if partner:
        print(
            f"{args.a} beside {args.partner}, {args.deals} deals: the farmers win {wp:.3f} ±{wp_margin:.3f}"
        )
        return 0 if wp >= args.min_wp else 1
    landlord_wp = statistics.fmean(x > 0 for x, _, _ in deals)
    times = [1000 * t for *_, thinking in deals for who, t in thinking if who == a]
    speed = f", {statistics.fmean(times):.1f} ms a decision" if times else ""
    verdict = "undecided" if abs(wp - 0.5) <= wp_margin else "better" if wp > 0.5 else "worse"
    print(
        f"{args.a} vs {args.b}, {args.deals} deals: WP {wp:.3f} ±{wp_margin:.3f}"
        f" (as landlord {landlord_wp:.3f}), ADP {adp:.3f} ±{adp_margin:.3f}{speed}: {verdict}"
    )
    return 0 if wp >= args.min_wp and adp >= args.min_adp else 1


if __name__ == "__main__":
    sys.exit(main())
