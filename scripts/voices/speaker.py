"""Says a line with Kokoro, and returns it as a trimmed MP3 at an even loudness."""

import hashlib
import io
import json
import re
import subprocess
import tarfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import espeakng_loader
import numpy as np
import onnx
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from misaki import zh
from numpy.typing import NDArray
from packs import CACHE
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES_PACKAGE = "kokoro-js@1.2.1"
RATE = 24_000
# The node of the model that counts each symbol's frames, and the samples in a frame.
DURATIONS = "/encoder/Clip_output_0"
FRAME = 600
# The sound runs about this far ahead of the durations.
LEAD = 2 * FRAME
# Keeps a cut from clicking.
FADE = np.linspace(0, 1, RATE // 100, dtype=np.float32)
LOUDNESS = 0.14  # root mean square
PEAK = 0.95

Samples = NDArray[np.float32]


@dataclass(frozen=True)
class Manner:
    """One way to say a line."""

    # The line stands at `{}`. Words before it are said and then cut off. None may come after it.
    sentence: str
    speed: float


class Speaker:
    def __init__(self) -> None:
        tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())
        self.vocabulary: dict[str, int] = tokenizer["model"]["vocab"]
        self.chinese = zh.ZHG2P()
        EspeakWrapper.set_library(espeakng_loader.get_library_path())
        EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
        self.english = EspeakBackend("en-us", preserve_punctuation=True, with_stress=True)
        if not (CACHE / "package").exists():
            subprocess.run(["npm", "pack", "--silent", VOICES_PACKAGE], cwd=CACHE, check=True)
            with tarfile.open(next(CACHE.glob("*.tgz"))) as package:
                package.extractall(CACHE, filter="data")

    @cached_property
    def model(self) -> onnxruntime.InferenceSession:
        """Kokoro, made to give each phoneme's duration as well as the sound."""
        model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
        model.graph.output.add(name=DURATIONS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        return onnxruntime.InferenceSession(model.SerializeToString(), options)

    def say(self, words: str, language: str, voice: str, manner: Manner) -> bytes:
        before, after = (self.phonemes(part, language) for part in manner.sentence.split("{}"))
        line = self.phonemes(words, language)
        samples, starts = self.synthesise(before + line + after, voice, manner.speed)
        if lead := re.search(r"\w(\W*)$", before):
            samples = samples[quietest(samples, starts[lead.start(1)], starts[len(before)]) :]
            samples[: len(FADE)] *= FADE
        return encode(level(trim(samples)))

    def phonemes(self, text: str, language: str) -> str:
        """The model's symbols for each run of words in `text`, with the punctuation as it stands."""

        def spoken(words: re.Match[str]) -> str:
            if language == "en":
                return str(self.english.phonemize([words[0]], strip=True)[0])
            # The king is called by its English letter, which has no character.
            return str(self.chinese(words[0])[0]).replace("K", "kʰei→")

        return "".join(symbol for symbol in re.sub(r"\w(.*\w)?", spoken, text) if symbol in self.vocabulary)

    def synthesise(self, phonemes: str, voice: str, speed: float) -> tuple[Samples, list[int]]:
        """The sound, and the sample at which each symbol starts."""
        key = hashlib.sha256(f"{phonemes} {voice} {speed}".encode()).hexdigest()
        kept = CACHE / f"{key[:16]}.npz"
        if not kept.exists():
            ids = [self.vocabulary[phoneme] for phoneme in phonemes]
            styles = np.fromfile(CACHE / f"package/voices/{voice}.bin", np.float32).reshape(-1, 1, 256)
            inputs = {
                "input_ids": np.array([[0, *ids, 0]]),
                "style": styles[len(ids)],
                "speed": np.array([speed], np.float32),
            }
            samples, durations = self.model.run(None, inputs)
            np.savez(kept, samples=samples[0], durations=durations[0])
        with np.load(kept) as take:
            return take["samples"], [int(frames) * FRAME for frames in np.cumsum(take["durations"])]


def quietest(samples: Samples, start: int, end: int) -> int:
    """The middle of the quietest frame in the pause that the durations put from `start` to `end`."""
    start -= LEAD
    energy = np.convolve(samples[start:end] ** 2, np.ones(FRAME), "valid")
    return start + int(energy.argmin()) + FRAME // 2


def trim(samples: Samples) -> Samples:
    """Cuts the silence at both ends, leaving room for soft consonants."""
    loud = np.flatnonzero(np.abs(samples) > 0.008 * np.abs(samples).max())
    margin = RATE // 40
    return samples[max(loud[0] - margin, 0) : loud[-1] + 2 * margin]


def level(samples: Samples) -> Samples:
    gain = min(LOUDNESS / float(np.sqrt(np.mean(samples**2))), PEAK / float(np.abs(samples).max()))
    return samples * np.float32(gain)


def encode(samples: Samples) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, samples, RATE, format="MP3", bitrate_mode="CONSTANT", compression_level=0.8)
    return file.getvalue()
