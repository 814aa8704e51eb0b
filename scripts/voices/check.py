"""Prints what the recogniser hears of the packs in static/sound. Fails if it takes one line for another."""

import argparse
import sys

from hearing import Grade
from listener import CHECK_SEED, Listener
from packs import CAST, read_lines, read_pack


def check(part: str, listener: Listener, seed: int) -> bool:
    language, character = part.split("-")
    lines = read_lines(language, character)
    pack = read_pack(part)
    heard = listener.hear({name: pack[name] for name in lines}, lines, language, seed)
    missed = {name: hearing for name, hearing in heard.items() if hearing.grade < Grade.WHOLE}
    print(f"{part}: {len(lines) - len(missed)} of {len(lines)} heard whole", flush=True)
    for name, hearing in missed.items():
        print(f'  {hearing.grade.name.lower()}: {name}, "{lines[name]}", heard as "{hearing.heard}"')
    return all(hearing.grade != Grade.MISTAKEN for hearing in missed.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", default=CAST, metavar="PACK", help="such as zh-fox; all by default"
    )
    parser.add_argument(
        "--seed", type=int, default=CHECK_SEED, help="the order in which the clips are played"
    )
    arguments = parser.parse_args()
    listener = Listener()
    passed = [check(part, listener, arguments.seed) for part in arguments.parts]
    if not all(passed):
        sys.exit("A clip is mistaken for another line, so its pack must not be shipped.")


if __name__ == "__main__":
    main()
