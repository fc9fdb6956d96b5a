from dataclasses import replace

import pytest
import torch

from workings.experiments.running import Plan
from workings.experiments.sun import settings as sun
from workings.experiments.sun.clauses import is_match
from workings.experiments.sun.corpus import problems_of
from workings.experiments.wong import settings as wong
from workings.experiments.wong.problems import pair_of
from workings.parser.config import PAPER
from workings.parser.devices import CPU
from workings.parser.model import TwoEncoderParser
from workings.training.loop import Loop

NAMED = {each.name: each for each in (*sun.SETTINGS, *wong.SETTINGS)}
TRAINED = [name for name, each in NAMED.items() if name not in ("similarity", "gold")]


@pytest.fixture(scope="module")
def plan(tiny_corpora):
    return Plan(tiny_corpora, "dev", tiny_corpora / "runs", minutes=1)


def training_of(name, plan):
    if NAMED[name] in sun.SETTINGS:
        return NAMED[name].training(problems_of(plan, "train"), problems_of(plan, "dev"))
    return NAMED[name].training(*([pair_of(row) for row in plan.rows("dolphin18k", s)] for s in ("train", "dev")))


def loop_of(training, folder, epochs):
    schedule = replace(training.schedule, epochs=epochs, patience=epochs, batch_size=6)
    return Loop(training.lessons, training.new_model, schedule, folder, CPU)


@torch.no_grad()
def held_out_loss(loop):
    return sum(loop.average.losses(batch).sum().item() for batch in loop.lessons.held_out(8))


@pytest.mark.parametrize("name", TRAINED)
def test_a_few_steps_lower_the_loss_on_other_problems(name, plan, tmp_path):
    loop = loop_of(training_of(name, plan), tmp_path, epochs=6 if NAMED[name] in wong.SETTINGS else 3)
    before = held_out_loss(loop)
    while not loop.is_done:
        loop.run_epoch()
    assert held_out_loss(loop) < 0.95 * before


@pytest.mark.parametrize("name", TRAINED)
def test_each_step_is_a_distribution_and_padding_changes_nothing(name, plan):
    training = training_of(name, plan)
    model, (together,), alone = training.new_model().eval(), *map(training.lessons.held_out, (100, 1))
    sums = model(together).probabilities.sum(-1)
    torch.testing.assert_close(sums, torch.ones_like(sums))
    torch.testing.assert_close(model.losses(together), torch.cat(list(map(model.losses, alone))), atol=0.01, rtol=0)


@pytest.mark.parametrize(
    ("name", "reads_context"),
    [("pointer", False), ("no-gate", True), ("state-gate", True), ("word-gate", True), ("both-gates", True)],
)
def test_only_two_encoders_read_the_context(name, reads_context, plan):
    training = training_of("word-gate", plan)
    model = sun.Variant(PAPER, training.lessons.vocabulary, NAMED[name].parts).eval()
    (batch,) = training.lessons.held_out(100)
    other = replace(batch, context=replace(batch.context, features=batch.context.features.clamp(max=1)))
    assert torch.equal(model.losses(batch), model.losses(other)) != reads_context


def test_the_epoch_with_most_merit_is_the_one_returned(plan, tmp_path, monkeypatch):
    monkeypatch.setattr("workings.experiments.running._ENDLESS", 3)
    seen = []

    def merit(model):
        seen.append(model.bridge.weight.clone())
        return len(seen) == 2

    model, cost = replace(training_of("words", plan), merit=merit).run(replace(plan, folder=tmp_path), "words")
    assert [torch.equal(model.bridge.weight, each) for each in seen] == [False, True, False]
    assert cost == {"epochs": 3}


def test_the_word_gate_is_the_products_own_model_in_the_papers_setting(plan):
    training = training_of("word-gate", plan)
    variant, own = training.new_model().eval(), TwoEncoderParser(PAPER, training.lessons.vocabulary).eval()
    own.load_state_dict({**variant.state_dict(), "of_copied.weight": torch.zeros_like(own.of_copied.weight)})
    (batch,) = training.lessons.held_out(100)
    torch.testing.assert_close(variant.losses(batch), own.losses(batch))


@pytest.mark.parametrize(("name", "copies"), [("attention", False), ("copying", True)])
def test_alone_a_clause_gets_its_new_formula_by_copying_and_an_earlier_name_not_at_all(name, copies, plan, tmp_path):
    loop = loop_of(training_of(name, plan), tmp_path, epochs=14)
    while not loop.is_done:
        loop.run_epoch()
    right = [
        list(map(is_match, loop.lessons.written(loop.average, NAMED[name].pairs(problem)), problem.forms))
        for problem in problems_of(plan, "dev")
    ]
    assert [all(clause) for clause in zip(*right, strict=True)] == [copies, False, True]
