"""Adds the missing lines of lines.tsv to the packs in static/sound, and says the misheard ones again."""

import argparse
import random

from hearing import Grade
from listener import CHECK_SEED, CLIPS_AT_ONCE, Listener
from packs import CAST, pack_path, read_lines, read_pack, write_pack
from speaker import Manner, Speaker

PLAIN = Manner("{}!", 1.0)
# Kokoro slurs a short line that stands alone, and says it better in a sentence.
IN_SENTENCES = {
    "zh": [
        Manner("他笑着说, {}!", 0.9),
        Manner("他大声说: {}!", 1.0),
        Manner("请听好, {}.", 0.8),
        Manner("他想了一会儿, 然后慢慢地说, {}!", 0.9),
    ],
    "en": [
        Manner("Then he called out: {}!", 0.9),
        Manner("She smiled and said, {}!", 1.0),
        Manner("Now listen to that: {}.", 0.8),
    ],
}
SLOWLY = [Manner("“{}.”", 0.9), Manner("{}!", 0.8)]
AUDITION_SEED = 0


def record(
    part: str, again: list[str], enough: Grade, speaker: Speaker, listener: Listener
) -> dict[str, bytes]:
    language, character = part.split("-")
    lines = read_lines(language, character)

    def say(name: str, manner: Manner) -> bytes:
        return speaker.say(lines[name], language, CAST[part], manner)

    def grades(clips: dict[str, bytes], seed: int) -> dict[str, Grade]:
        return {name: hearing.grade for name, hearing in listener.hear(clips, lines, language, seed).items()}

    kept = read_pack(part) if pack_path(part).exists() else {}
    kept |= {name: say(name, IN_SENTENCES[language][0]) for name in again if name in lines}
    clips = {name: kept.get(name) or say(name, PLAIN) for name in lines}
    for manner in IN_SENTENCES[language] + SLOWLY:
        so_far = grades(clips, CHECK_SEED)
        takes = {name: say(name, manner) for name in lines if so_far[name] < enough}
        if not takes:
            break
        # A take must be heard better twice: in a full batch of its own, and then in its place in the pack.
        others = [name for name in lines if name not in takes]
        company = random.Random(AUDITION_SEED).sample(others, min(len(others), -len(takes) % CLIPS_AT_ONCE))
        auditioned = grades(takes | {name: clips[name] for name in company}, AUDITION_SEED)
        promising = {name: take for name, take in takes.items() if auditioned[name] > so_far[name]}
        in_place = grades(clips | promising, CHECK_SEED)
        better = {name: take for name, take in promising.items() if in_place[name] > so_far[name]}
        clips |= better
        print(f"{part}: {manner.sentence} tried for {list(takes)}, and kept for {list(better)}", flush=True)
    return clips


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=CAST, default=CAST, help="the packs to make")
    parser.add_argument("--again", nargs="+", default=[], metavar="CLIP", help="clips to replace in any case")
    parser.add_argument("--keep-blurred", action="store_true", help="say only the mistaken lines again")
    arguments = parser.parse_args()
    enough = Grade.BLURRED if arguments.keep_blurred else Grade.WHOLE
    speaker, listener = Speaker(), Listener()
    for part in arguments.only:
        write_pack(part, record(part, arguments.again, enough, speaker, listener))


if __name__ == "__main__":
    main()
