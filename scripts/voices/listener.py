"""Checks clips with Whisper, which is told the language and nothing else."""

import io
import random
import re
from difflib import SequenceMatcher

import numpy as np
import soundfile
import soxr
import torch
from numpy.typing import NDArray
from pypinyin import lazy_pinyin
from transformers import WhisperForConditionalGeneration, WhisperProcessor

MODEL = "openai/whisper-small"
RATE = 16_000
GAP = np.zeros(RATE * 7 // 10)
# Whisper takes as long over one word as over 30 seconds, so it hears this many clips at a time.
CLIPS_AT_ONCE = 11
NUMERALS = {
    "zh": "零一二三四五六七八九十",
    "en": ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
}


class Listener:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        torch.set_num_threads(1)
        self.processor = WhisperProcessor.from_pretrained(MODEL)
        self.model = WhisperForConditionalGeneration.from_pretrained(MODEL)

    def scores(self, clips: list[tuple[str, bytes]], language: str) -> list[float]:
        """For each pair of words and clip, the share of its syllables that were heard."""
        # Shuffled, so that no clip can be guessed from the one before.
        order = random.Random(self.seed).sample(range(len(clips)), len(clips))
        batches = [order[start : start + CLIPS_AT_ONCE] for start in range(0, len(order), CLIPS_AT_ONCE)]
        recordings = [joined([clips[index][1] for index in batch]) for batch in batches]
        scores: dict[int, float] = {}
        for batch, heard in zip(batches, self.transcribe(recordings, language), strict=True):
            said = [clips[index][0] for index in batch]
            print(f"  said  {' | '.join(said)}\n  heard {heard}", flush=True)
            scores.update(zip(batch, shares_heard(said, heard, language), strict=True))
        return [scores[index] for index in range(len(clips))]

    def transcribe(self, recordings: list[NDArray[np.float64]], language: str) -> list[str]:
        if not recordings:
            return []
        features = self.processor(recordings, sampling_rate=RATE, return_tensors="pt").input_features
        tokens = self.model.generate(features, language=language, task="transcribe", max_new_tokens=110)
        return list(self.processor.batch_decode(tokens, skip_special_tokens=True))


def joined(clips: list[bytes]) -> NDArray[np.float64]:
    decoded = [soxr.resample(*soundfile.read(io.BytesIO(clip)), RATE) for clip in clips]
    return np.concatenate([part for samples in decoded for part in (GAP, samples)])


def shares_heard(said: list[str], heard: str, language: str) -> list[float]:
    lines = [syllables(words, language) for words in said]
    spoken = [syllable for line in lines for syllable in line]
    matcher = SequenceMatcher(None, spoken, syllables(heard, language), autojunk=False)
    matched = {start + step for start, _, size in matcher.get_matching_blocks() for step in range(size)}
    shares, start = [], 0
    for line in lines:
        shares.append(len(matched.intersection(range(start, start + len(line)))) / len(line))
        start += len(line)
    return shares


def syllables(words: str, language: str) -> list[str]:
    """Pinyin without tones, or English words, with numerals spelt out."""
    spelt = re.sub(r"10|\d", lambda digits: f" {NUMERALS[language][int(digits[0])]}", words.replace("'", ""))
    return re.findall("[a-z]+", " ".join(lazy_pinyin(spelt)).lower())
