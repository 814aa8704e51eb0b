"""Prints how much of each pack in static/sound the recogniser hears."""

import sys

from listener import Listener
from packs import CAST, read_lines, read_pack


def main() -> None:
    # In another order than the one in which the takes were chosen.
    listener = Listener(seed=1)
    for part in sys.argv[1:] or CAST:
        language, character = part.split("-")
        lines, clips = read_lines(language, character), read_pack(part)
        scores = listener.scores([(words, clips[name]) for name, words in lines.items()], language)
        missed = [name for name, score in zip(lines, scores, strict=True) if score < 1]
        whole, share = len(lines) - len(missed), sum(scores) / len(scores)
        print(f"{part}: {whole} of {len(lines)} heard whole, {share:.0%} of the mean clip")
        print(f"{part}: misheard: {' '.join(missed) or 'none'}", flush=True)


if __name__ == "__main__":
    main()
