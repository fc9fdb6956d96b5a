import json
from pathlib import Path

import pytest
import torch

from workings.logic.printer import show
from workings.notation.sentences import split
from workings.parser.config import ModelConfig
from workings.parser.devices import choose_device
from workings.parser.model import TwoEncoderParser
from workings.parser.parser import Parser
from workings.parser.vocabulary import Vocabulary
from workings.parser.weights import ModelError, load_model, save_model
from workings.tutoring.tutor import shipped_model

TEXT = "Mia is 4 years older than Raj. Their ages add up to 30."


def test_a_saved_model_loads_with_its_weights_and_vocabulary(tiny_model, config, tmp_path):
    model = tiny_model([TEXT], config)
    save_model(model, tmp_path)
    loaded = load_model(tmp_path)
    assert (loaded.config, loaded.vocabulary.features) == (model.config, model.vocabulary.features)
    torch.testing.assert_close(loaded.state_dict(), model.state_dict(), atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("weights.safetensors", "junk", "damaged"),
        ("vocabulary.json", "[", "damaged"),
        ("config.json", json.dumps({"format": 99}), "format 99"),
    ],
)
def test_a_damaged_or_newer_model_is_named_as_such(tiny_model, tmp_path, name, content, message):
    save_model(tiny_model([TEXT]), tmp_path)
    (tmp_path / name).write_text(content)
    with pytest.raises(ModelError, match=message):
        load_model(tmp_path)


def test_the_shipped_model_has_the_three_changes_on():
    config = load_model(shipped_model()).config
    assert config.copy_from_context and config.context_states and config.formula_letters and config.grammar_mask


@pytest.mark.parametrize(("cuda", "mps", "tried"), [(True, True, "cuda"), (False, True, "mps"), (False, False, "cpu")])
def test_cuda_is_tried_before_mps_before_the_cpu(monkeypatch, cuda, mps, tried):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)
    device, notice = choose_device()
    assert device.type == tried or (device.type == "cpu" and notice.startswith(tried.upper()))


def test_a_device_that_fails_while_reading_gives_way_to_the_cpu():
    parser = Parser(shipped_model(), "cpu")
    expected = parser.parse(split(TEXT))
    parser._device = torch.device("meta")  # it accepts tensors and then cannot compute, as a lost GPU does
    assert parser.parse(split(TEXT)) == expected
    assert parser.device == "CPU"
    assert "the CPU is used instead" in parser.notice


def test_a_model_of_format_1_still_reads_as_it_was_trained_to():
    parsed = Parser(Path(__file__).with_name("format_1"), "cpu").parse(split("Wilma is 7 years old. How old is she?"))
    assert [show(each.readings[0].forms) for each in parsed.sentences] == ["Equals(Age(Wilma), 7)", "Find(Age(Wilma))"]


def test_a_large_matrix_takes_about_a_byte_a_number_and_loses_little(tmp_path):
    torch.manual_seed(0)
    model = TwoEncoderParser(ModelConfig(), Vocabulary([f"word:{n}" for n in range(30_000)]))
    save_model(model, tmp_path)
    assert (tmp_path / "weights.safetensors").stat().st_size < 1.3 * sum(each.numel() for each in model.parameters())
    assert (load_model(tmp_path).words.weight - model.words.weight).norm() < 0.01 * model.words.weight.norm()
