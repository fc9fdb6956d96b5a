"""Makes an untrained parser whose lower layers are a published BERT model's, with its vocabulary pruned.

python -m workings.training.pretrained DOWNLOAD CORPORA OUT
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor

from workings.parser.config import PRETRAINED
from workings.parser.model import TwoEncoderParser
from workings.parser.pieces import SPACE, SPECIAL, Pieces
from workings.parser.vocabulary import Vocabulary
from workings.parser.weights import save_model

_SIZE = 18_000
_LAYER = {
    "self_attn.out_proj": "attention.output.dense",
    "norm1": "attention.output.LayerNorm",
    "linear1": "intermediate.dense",
    "linear2": "output.dense",
    "norm2": "output.LayerNorm",
}
_CHINESE = "[\u4e00-\u9fff]"


def _words(corpora: Path) -> Iterator[str]:
    for path in sorted(corpora.glob("*/train.jsonl")):
        for line in path.read_text(encoding="utf-8").split("\n"):
            for word in re.findall(rf"[A-Za-z]+|{_CHINESE}+|[^\s\d]", json.loads(line)["text"] if line else ""):
                yield SPACE + word if word.isascii() and word.isalpha() else word


def pruned(scores: dict[str, float], words: Iterable[str], size: int) -> dict[str, float]:
    """What is needed to spell anything, and then the pieces that the words use most."""
    full, used = Pieces(scores), Counter[str]()
    for word, count in Counter(words).items():
        used.update(dict.fromkeys(full.cut(word), count))
    basic = [each for each in scores if re.fullmatch(rf"{SPACE}?([ -~]|\d\d|[%/.]\d|\d\d%)?", each, re.ASCII)]
    characters = [each for each in scores if re.fullmatch(_CHINESE, each)][:2500]  # the commonest come first
    kept = dict.fromkeys([*basic, *characters, *(each for each, _ in used.most_common() if each in scores)])
    return {each: round(scores[each], 2) for each in list(kept)[:size]}


def backbone_weights(published: dict[str, Tensor], rows: list[int], layers: int) -> dict[str, Tensor]:
    sentence_type = published["embeddings.token_type_embeddings.weight"][0]
    weights = {
        "pieces.weight": published["embeddings.word_embeddings.weight"][rows],
        "positions.weight": published["embeddings.position_embeddings.weight"] + sentence_type,
    }
    for part in ("weight", "bias"):
        weights[f"norm.{part}"] = published[f"embeddings.LayerNorm.{part}"]
        for n in range(layers):
            ours, theirs = f"layers.{n}", f"encoder.layer.{n}"
            joined = [published[f"{theirs}.attention.self.{each}.{part}"] for each in ("query", "key", "value")]
            weights[f"{ours}.self_attn.in_proj_{part}"] = torch.cat(joined)
            weights |= {f"{ours}.{new}.{part}": published[f"{theirs}.{old}.{part}"] for new, old in _LAYER.items()}
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("download", type=Path, help="a folder with model.safetensors and tokenizer.json")
    parser.add_argument("corpora", type=Path, help="their train splits decide which word pieces stay")
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    listed = json.loads((options.download / "tokenizer.json").read_text(encoding="utf-8"))["model"]["vocab"]
    rows = {piece: row for row, (piece, _) in enumerate(listed)}
    pieces = pruned({piece: score for piece, score in listed if piece not in SPECIAL}, _words(options.corpora), _SIZE)
    torch.manual_seed(0)
    model = TwoEncoderParser(PRETRAINED, Vocabulary([], pieces=pieces))
    assert model.backbone
    published, kept = load_file(options.download / "model.safetensors"), [rows[p] for p in model.vocabulary.pieces.ids]
    model.backbone.load_state_dict(backbone_weights(published, kept, PRETRAINED.backbone_layers))
    save_model(model, options.out)


if __name__ == "__main__":
    main()
