import random

import pytest

from workings.logic.printer import show
from workings.logic.terms import FormError
from workings.training.augmenting import run_on
from workings.training.data import generated_problems
from workings.training.families import Family, checked, draw


def doubling(answer):
    sentences = [
        ["<A.1> [has|owns] <n~> figs. => Amount(<A.1> figs) = <n>"],
        ["<A.2> gets <n> more. How many now? => Gain(<A.1> figs, <n>) || Find(Amount(<A.1> figs)) => " + answer],
    ]
    return Family("doubling", sentences, {"person": ["Ann/she"]}, {"A": "person"}, ["n = 7..7"])


def test_a_draw_pairs_each_sentence_with_its_forms():
    family = doubling("2*n")
    problem = checked(family, draw(family, random.Random(0)))
    assert problem.sentences[1].text == "She gets 7 more."
    assert [show(each) for each in problem.forms] == [
        "Equals(Amount(Ann figs), 7)",
        "Gain(Ann figs, 7)",
        "Find(Amount(Ann figs))",
    ]


def test_a_draw_that_misses_the_familys_answer_is_refused():
    family = doubling("3*n")
    with pytest.raises(FormError, match="not"):
        checked(family, draw(family, random.Random(0)))


def test_running_sentences_together_keeps_their_forms_in_order():
    (problem,) = generated_problems([doubling("2*n")], 1, seed=0)
    varied = [run_on(problem, random.Random(seed)) for seed in range(10)]
    assert {len(each.sentences) for each in varied} == {2, 3}
    assert all(sum(each.forms, ()) == sum(problem.forms, ()) for each in varied)


def test_every_family_yields_problems_that_solve_to_its_answer(families):
    barren = [family.name for family in families if not any(generated_problems([family], 8, seed=0))]
    assert families
    assert barren == []
