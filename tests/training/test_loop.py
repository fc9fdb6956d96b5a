from dataclasses import replace

import pytest
import torch

from workings.evaluation.sentences import accuracy
from workings.parser.config import PAPER, ModelConfig
from workings.parser.devices import CPU
from workings.parser.model import TwoEncoderParser
from workings.parser.vocabulary import Vocabulary
from workings.parser.weights import load_model
from workings.training.data import Data
from workings.training.labels import label
from workings.training.loop import Schedule
from workings.training.trainer import Trainer

TINY = ModelConfig(embedding=24, hidden=16, decoder=32, attention=16, dropout=0.1)


def problems(names):
    return [
        label(name, f"{name} is {age} years old. How old is she?", [f"Age({name}) = {age}", f"Find(Age({name}))"])
        for name in names.split()
        for age in range(5, 10)
    ]


DATA = Data(problems("Ann Mia Zoe Eva"), problems("Ida Uma"), problems("Wilma"))


def run(folder, stop_after=None, config=TINY, **settings):
    schedule = Schedule(**{"epochs": 3, "batch_size": 8, "learning_rate": 0.02, **settings})
    trainer = Trainer(DATA, config, schedule, folder, CPU)
    while not trainer.is_done and len(trainer.history) != stop_after:
        trainer.run_epoch()
    return trainer


def test_training_learns_saves_its_best_and_stops_early(tmp_path):
    trainer = run(tmp_path, epochs=60, patience=6)
    assert len(trainer.history) == trainer.history.index(100) + 7 < 60
    assert accuracy(load_model(tmp_path / "model"), DATA.held_out).problems == 100


def test_a_resumed_run_ends_where_an_unbroken_one_does(tmp_path):
    unbroken = run(tmp_path / "unbroken")
    assert len(run(tmp_path / "broken", stop_after=1).history) == 1
    torch.testing.assert_close(run(tmp_path / "broken").model.state_dict(), unbroken.model.state_dict())
    assert not torch.equal(run(tmp_path / "other", seed=2).model.bridge.weight, unbroken.model.bridge.weight)


def test_a_budget_of_cpu_time_ends_a_run_within_an_epoch_and_stays_spent(tmp_path):
    assert run(tmp_path / "epoch", epochs=1).steps > 1
    assert [run(tmp_path / "budget", seconds=1e-9).steps for _ in range(2)] == [1, 1]


def test_a_checkpoint_that_counts_no_steps_still_resumes(tmp_path):
    steps = run(tmp_path, stop_after=1).steps
    saved = torch.load(tmp_path / "checkpoint.pt", weights_only=True)
    torch.save({key: saved[key] for key in saved.keys() - {"steps", "spent"}}, tmp_path / "checkpoint.pt")
    assert run(tmp_path).steps == 3 * steps


def test_a_run_with_other_settings_is_not_resumed(tmp_path):
    run(tmp_path, stop_after=1)
    with pytest.raises(ValueError, match="other data or settings"):
        run(tmp_path, config=ModelConfig(hidden=8))


def test_the_papers_setting_trains_though_a_label_points_inside_a_formula(tmp_path):
    inside = label("", "Given y = 2x. Isolate the second letter.", ["Holds(F1)", "Find(x)"])
    trainer = Trainer(Data([*DATA.real, inside], [], DATA.held_out), PAPER, Schedule(epochs=1), tmp_path, CPU)
    trainer.run_epoch()
    assert load_model(tmp_path / "model").config == PAPER


@pytest.mark.parametrize(("rate", "is_frozen"), [(0.0, True), (0.01, False)])
def test_going_on_from_a_model_trains_its_pretrained_layers_only_when_asked(tmp_path, rate, is_frozen):
    config = replace(TINY, backbone_layers=1, backbone_width=32)
    start = TwoEncoderParser(config, Vocabulary([], pieces={"▁is": -1.0, "▁old": -1.0}))
    trained = run(tmp_path, config=start, epochs=1, backbone_rate=rate, threads=2).model
    assert torch.equal(trained.backbone.pieces.weight, start.backbone.pieces.weight) == is_frozen
    assert not torch.equal(trained.bridge.weight, start.bridge.weight)
