"""Plays clips to Whisper, which is told the language and nothing else."""

import hashlib
import io
import random
from functools import cached_property

import numpy as np
import soundfile
import soxr
import torch
from hearing import Hearing, hearings
from packs import CACHE
from transformers import WhisperForConditionalGeneration, WhisperProcessor

MODEL = "openai/whisper-small"
RATE = 16_000
GAP = np.zeros(RATE * 7 // 10)
# Whisper takes as long over one word as over 30 seconds, so it hears this many clips at a time.
CLIPS_AT_ONCE = 11
CHECK_SEED = 1


class Listener:
    @cached_property
    def whisper(self) -> tuple[WhisperProcessor, WhisperForConditionalGeneration]:
        torch.set_num_threads(1)
        return WhisperProcessor.from_pretrained(MODEL), WhisperForConditionalGeneration.from_pretrained(MODEL)

    def hear(
        self, clips: dict[str, bytes], lines: dict[str, str], language: str, seed: int
    ) -> dict[str, Hearing]:
        """What is heard of each clip, when they are played in the order that `seed` gives."""
        # Shuffled, so that no clip can be guessed from the one before.
        order = random.Random(seed).sample(list(clips), len(clips))
        heard: dict[str, Hearing] = {}
        for start in range(0, len(order), CLIPS_AT_ONCE):
            batch = order[start : start + CLIPS_AT_ONCE]
            transcript = self.transcribe([clips[name] for name in batch], language)
            said = [lines[name] for name in batch]
            heard.update(zip(batch, hearings(said, transcript, lines.values(), language), strict=True))
        return {name: heard[name] for name in clips}

    def transcribe(self, clips: list[bytes], language: str) -> str:
        decoded = [soxr.resample(*soundfile.read(io.BytesIO(clip)), RATE) for clip in clips]
        recording = np.concatenate([part for samples in decoded for part in (GAP, samples)])
        key = hashlib.sha256(f"{MODEL} {language}".encode() + recording.tobytes()).hexdigest()
        kept = CACHE / f"{key[:16]}.txt"
        if not kept.exists():
            processor, model = self.whisper
            features = processor(recording, sampling_rate=RATE, return_tensors="pt").input_features
            tokens = model.generate(features, language=language, task="transcribe", max_new_tokens=110)
            kept.write_text(processor.decode(tokens[0], skip_special_tokens=True), encoding="utf-8")
        return kept.read_text(encoding="utf-8")
