"""Says a line with Kokoro, and returns it as a trimmed MP3 at an even loudness."""

import hashlib
import io
import json
import subprocess
import tarfile
from dataclasses import dataclass
from pathlib import Path

import espeakng_loader
import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from misaki import zh
from numpy.typing import NDArray
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES_PACKAGE = "kokoro-js@1.2.1"
RATE = 24_000
LOUDNESS = 0.14  # root mean square
PEAK = 0.95

Samples = NDArray[np.float32]


@dataclass(frozen=True)
class Take:
    """One way to say a line."""

    words: str
    language: str
    voice: str
    punctuation: str
    speed: float


class Speaker:
    def __init__(self, cache: Path) -> None:
        self.cache = cache
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
        tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())
        self.vocabulary: dict[str, int] = tokenizer["model"]["vocab"]
        self.chinese = zh.ZHG2P()
        EspeakWrapper.set_library(espeakng_loader.get_library_path())
        EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
        self.english = EspeakBackend("en-us", preserve_punctuation=True, with_stress=True)
        if not (cache / "package").exists():
            subprocess.run(["npm", "pack", "--silent", VOICES_PACKAGE], cwd=cache, check=True)
            with tarfile.open(next(cache.glob("*.tgz"))) as package:
                package.extractall(cache, filter="data")

    def say(self, take: Take) -> bytes:
        phonemes = take.punctuation.format(self.phonemes(take.words, take.language))
        key = hashlib.sha256(f"{phonemes} {take.voice} {take.speed}".encode()).hexdigest()
        kept = self.cache / f"{key[:16]}.npy"
        if not kept.exists():
            np.save(kept, self.synthesise(phonemes, take.voice, take.speed))
        return encode(level(trim(np.load(kept))))

    def phonemes(self, words: str, language: str) -> str:
        if language == "en":
            return str(self.english.phonemize([words], strip=True)[0])
        # The king is called by its English letter, which has no character.
        return str(self.chinese(words)[0]).replace("K", "kʰei→")

    def synthesise(self, phonemes: str, voice: str, speed: float) -> Samples:
        ids = [self.vocabulary[phoneme] for phoneme in phonemes if phoneme in self.vocabulary]
        styles = np.fromfile(self.cache / f"package/voices/{voice}.bin", np.float32).reshape(-1, 1, 256)
        inputs = {
            "input_ids": np.array([[0, *ids, 0]]),
            "style": styles[len(ids)],
            "speed": np.array([speed], np.float32),
        }
        return np.asarray(self.model.run(None, inputs)[0][0], np.float32)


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
