"""A trained model on disk: safetensors beside a versioned JSON config. Nothing is unpickled."""

import json
import zlib
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor
from torch.overrides import TorchFunctionMode

from workings.parser.config import ModelConfig
from workings.parser.model import TwoEncoderParser
from workings.parser.triage import Triage, load_triage
from workings.parser.vocabulary import Vocabulary

FORMAT = 3
_READABLE = (1, 2, 3)  # 1 has no word pieces, and only half precision; 2 cannot be an exam head
EXAM_HEAD = "exams"  # its folder, inside that of the model whose pretrained layers it borrows
_SCALE = ".scale"
_CHECKSUM = "crc32"
_LARGE = 100_000  # numbers in a matrix
_DRAWS = ("uniform_", "normal_", "kaiming_uniform_")


class ModelError(ValueError):
    """The model's files are missing, damaged, or newer than this program."""


def save_model(model: TwoEncoderParser, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    known = model.vocabulary
    pieces = {} if model.config.for_exams else known.pieces.scores
    vocabulary = {"outputs": known.outputs, "features": known.features, "pieces": pieces}
    packed = _packed(model.state_dict())
    config = {"format": FORMAT, "model": asdict(model.config), _CHECKSUM: _checksum(packed)}
    (folder / "config.json").write_text(json.dumps(config, indent=2) + "\n", encoding="utf-8")
    (folder / "vocabulary.json").write_text(json.dumps(vocabulary, ensure_ascii=False) + "\n", encoding="utf-8")
    (folder / "weights.safetensors").write_bytes(save(packed))


def _checksum(packed: dict[str, Tensor]) -> str:
    total = 0
    for name in sorted(packed):
        total = zlib.crc32(packed[name].contiguous().numpy().data, total)
    return f"{total:08x}"


def _verified(path: Path, expected: str | None) -> dict[str, Tensor]:
    """Damaged numbers would load, and misread in silence. An older file has no checksum."""
    packed = load_file(path)
    if expected and expected != _checksum(packed):
        raise ValueError("the weights do not match their checksum")
    return packed


def _packed(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """A large matrix takes a byte for each number and a scale for each row; the rest is in half precision."""
    packed: dict[str, Tensor] = {}
    for name, each in weights.items():
        if each.dim() == 2 and each.numel() >= _LARGE:
            scale = each.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
            packed |= {name: (each / scale).round().to(torch.int8).cpu(), name + _SCALE: scale.cpu()}
        else:
            packed[name] = each.half().cpu()
    return packed


def _unpack(packed: dict[str, Tensor], weights: dict[str, Tensor]) -> None:
    """In place, so that no second copy of the model is ever in memory."""
    shapes = {name: each.shape for name, each in packed.items() if not name.endswith(_SCALE)}
    if shapes != {name: each.shape for name, each in weights.items()}:
        raise ValueError("the weights do not fit the config")
    for name, each in weights.items():
        each.copy_(packed[name]).mul_(packed.get(name + _SCALE, 1))


class _Blank(TorchFunctionMode):
    """Layers that are made in this mode draw no random weights.

    torch's meta device would do the same, but it imports SymPy and much of the compiler.
    """

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if getattr(func, "__name__", "") in _DRAWS:
            return args[0] if args else kwargs["tensor"]
        return func(*args, **(kwargs or {}))


def load_model(folder: Path, lender: TwoEncoderParser | None = None) -> TwoEncoderParser:
    """An exam head needs the model whose pretrained layers it borrows."""
    try:
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        if config["format"] not in _READABLE:
            raise ModelError(f"The model in {folder} has format {config['format']}; this version reads up to {FORMAT}.")
        vocabulary = Vocabulary(**json.loads((folder / "vocabulary.json").read_text(encoding="utf-8")))
        vocabulary.pieces = (lender.vocabulary if lender else vocabulary).pieces
        with _Blank():
            model = TwoEncoderParser(ModelConfig(**config["model"]), vocabulary, lender.backbone if lender else None)
        _unpack(_verified(folder / "weights.safetensors", config.get(_CHECKSUM)), model.state_dict())
    except ModelError:
        raise
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise ModelError(f"The model in {folder} is missing or damaged ({type(error).__name__}).") from error
    return model.eval()


def load_exam_head(folder: Path, lender: TwoEncoderParser) -> tuple[TwoEncoderParser, Triage] | None:
    """None for a model that has none."""
    if not (folder / EXAM_HEAD).is_dir():
        return None
    try:
        triage = load_triage(folder / EXAM_HEAD)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ModelError(f"The model in {folder} is missing or damaged ({type(error).__name__}).") from error
    return load_model(folder / EXAM_HEAD, lender), triage
