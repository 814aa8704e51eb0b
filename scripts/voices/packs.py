"""The script, its cast, and the packs that hold their clips. docs/sound.md gives the format."""

import csv
import json
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
# The voices, and all that the models have said or heard, so that nothing is computed twice.
CACHE = ROOT / "target/voices"
CACHE.mkdir(parents=True, exist_ok=True)
CAST = {
    "zh-tiger": "zm_yunxi",
    "zh-fox": "zf_xiaoxiao",
    "zh-panda": "zm_yunyang",
    "en-tiger": "am_puck",
    "en-fox": "af_heart",
    "en-panda": "am_michael",
}


def read_lines(language: str, character: str) -> dict[str, str]:
    """The words of each clip. A name such as `fox/won` belongs to one character."""
    with (HERE / "lines.tsv").open(encoding="utf-8") as file:
        rows = [(*row["name"].rpartition("/"), row[language]) for row in csv.DictReader(file, delimiter="\t")]
    return {name: words for owner, _, name, words in rows if owner in ("", character)}


def pack_path(part: str) -> Path:
    return ROOT / f"static/sound/{part}.clips"


def write_pack(part: str, clips: dict[str, bytes]) -> None:
    index = json.dumps([[name, len(clip)] for name, clip in clips.items()], separators=(",", ":"))
    pack_path(part).write_bytes(index.encode() + b"\n" + b"".join(clips.values()))


def read_pack(part: str) -> dict[str, bytes]:
    with pack_path(part).open("rb") as file:
        return {name: file.read(size) for name, size in json.loads(file.readline())}
