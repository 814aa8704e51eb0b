"""Shares a transcript out among the lines that were said, and grades what was heard of each."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from pypinyin import lazy_pinyin, load_single_dict
from rapidfuzz.distance import Levenshtein

NUMERALS = {
    "zh": "零一二三四五六七八九十",
    "en": ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
}
# Whisper often writes 四 as 似. pypinyin would read that as shì, which it is only in 似的.
load_single_dict({ord("似"): "sì"})


class Grade(IntEnum):
    # What was heard is as near to another line of the script as to the clip's own, or nearer.
    MISTAKEN = 0
    BLURRED = 1
    WHOLE = 2


@dataclass(frozen=True)
class Hearing:
    heard: str
    grade: Grade


def hearings(said: list[str], transcript: str, script: Iterable[str], language: str) -> list[Hearing]:
    lines = [spell(words, language) for words in said]
    every_line = {spell(words, language) for words in script}
    parts = share_out(spell(transcript, language).split(), lines)
    return [Hearing(heard, grade(heard, line, every_line)) for heard, line in zip(parts, lines, strict=True)]


def grade(heard: str, line: str, every_line: set[str]) -> Grade:
    if heard == line:
        return Grade.WHOLE
    to_nearest_other = min(Levenshtein.normalized_distance(heard, other) for other in every_line - {line})
    return (
        Grade.BLURRED if Levenshtein.normalized_distance(heard, line) < to_nearest_other else Grade.MISTAKEN
    )


def share_out(syllables: list[str], lines: list[str]) -> list[str]:
    """Cuts `syllables` into one run for each line, with the least edit distance in all."""
    # For each count of syllables used so far: the least distance, and the runs that reach it.
    best: dict[int, tuple[int, list[str]]] = {0: (0, [])}
    for line in lines:
        longer: dict[int, tuple[int, list[str]]] = {}
        for start, (distance, runs) in best.items():
            for end in range(start, len(syllables) + 1):
                run = " ".join(syllables[start:end])
                total = distance + Levenshtein.distance(run, line)
                if end not in longer or total < longer[end][0]:
                    longer[end] = (total, [*runs, run])
        best = longer
    return best[len(syllables)][1]


def spell(words: str, language: str) -> str:
    """Pinyin syllables without tones, or English words, with numerals spelt out."""
    spelt = re.sub(r"10|\d", lambda digits: f" {NUMERALS[language][int(digits[0])]}", words.replace("'", ""))
    return " ".join(re.findall("[a-z]+", " ".join(lazy_pinyin(spelt)).lower()))
