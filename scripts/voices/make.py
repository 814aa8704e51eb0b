"""Makes static/sound/LANGUAGE-CHARACTER.clips from lines.tsv."""

import argparse

from listener import Listener
from packs import CAST, ROOT, read_lines, write_pack
from speaker import Speaker, Take

# A line is said again, in the next of these manners, until the recogniser hears all of it.
MANNERS = [("{}!", 1.0), ("“{}.”", 0.9), ("{}!", 0.8)]


def record(part: str, speaker: Speaker, listener: Listener) -> dict[str, bytes]:
    language, character = part.split("-")
    lines = read_lines(language, character)
    best = dict.fromkeys(lines, (-1.0, b""))
    wanted = list(lines)
    for number, (punctuation, speed) in enumerate(MANNERS, 1):
        clips = [speaker.say(Take(lines[name], language, CAST[part], punctuation, speed)) for name in wanted]
        scores = listener.scores(
            [(lines[name], clip) for name, clip in zip(wanted, clips, strict=True)], language
        )
        for name, score, clip in zip(wanted, scores, clips, strict=True):
            if score > best[name][0]:
                best[name] = (score, clip)
        wanted = [name for name in wanted if best[name][0] < 1]
        print(f"{part}: {len(lines) - len(wanted)} of {len(lines)} heard whole after take {number}")
    print(f"{part}: still misheard: {' '.join(wanted) or 'none'}", flush=True)
    return {name: clip for name, (_, clip) in best.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=CAST, default=CAST, help="the packs to make")
    parts = parser.parse_args().only
    cache = ROOT / "target/voices"
    cache.mkdir(parents=True, exist_ok=True)
    speaker, listener = Speaker(cache), Listener(seed=0)
    for part in parts:
        write_pack(part, record(part, speaker, listener))


if __name__ == "__main__":
    main()
