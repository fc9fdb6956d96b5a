"""A trained model on disk: safetensors beside a versioned JSON config. Nothing is unpickled."""

import json
from dataclasses import asdict
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from workings.parser.config import ModelConfig
from workings.parser.model import TwoEncoderParser
from workings.parser.vocabulary import Vocabulary

FORMAT = 1


class ModelError(ValueError):
    """The model's files are missing, damaged, or newer than this program."""


def save_model(model: TwoEncoderParser, folder: Path) -> None:
    """In half precision, which halves the file."""
    folder.mkdir(parents=True, exist_ok=True)
    vocabulary = {"outputs": model.vocabulary.outputs, "features": model.vocabulary.features}
    config = {"format": FORMAT, "model": asdict(model.config)}
    (folder / "config.json").write_text(json.dumps(config, indent=2) + "\n", encoding="utf-8")
    (folder / "vocabulary.json").write_text(json.dumps(vocabulary, ensure_ascii=False) + "\n", encoding="utf-8")
    save_file({name: each.cpu().half() for name, each in model.state_dict().items()}, folder / "weights.safetensors")


def load_model(folder: Path) -> TwoEncoderParser:
    try:
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        if config["format"] != FORMAT:
            raise ModelError(
                f"The model in {folder} has format {config['format']}; this version reads format {FORMAT}."
            )
        vocabulary = Vocabulary(**json.loads((folder / "vocabulary.json").read_text(encoding="utf-8")))
        model = TwoEncoderParser(ModelConfig(**config["model"]), vocabulary)
        model.load_state_dict(load_file(folder / "weights.safetensors"))
    except ModelError:
        raise
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise ModelError(f"The model in {folder} is missing or damaged ({type(error).__name__}).") from error
    return model.eval()
