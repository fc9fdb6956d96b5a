import pytest

from workings.evaluation.decoders import agree, plain_search
from workings.notation.sentences import split
from workings.parser.examples import Encoder
from workings.parser.parser import parse
from workings.parser.weights import load_model
from workings.tutoring.tutor import shipped_model


@pytest.fixture(scope="module")
def model():
    return load_model(shipped_model())


@pytest.mark.parametrize("width", [1, 4])
@pytest.mark.parametrize("text", ["Ida has twice as many figs as Bo. They have 21. How many has Bo?", "Factor x^2 - 9"])
def test_the_batched_search_finds_what_the_plain_one_does(model, text, width):
    sentences = split(text)
    encoder = Encoder(sentences, model.vocabulary, model.config)
    for number, parsed in enumerate(parse(model, [sentences], width)[0]):
        plain = plain_search(model, encoder.sentence(number), width)
        assert plain and [forms for forms, _ in plain] == [each.forms for each in parsed.readings]
        assert [score for _, score in plain] == pytest.approx([r.log_probability for r in parsed.readings], abs=1e-3)


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ([("b", -2.0), ("a", -1.00001)], True),
        ([("a", -1.0), ("b", -2.1)], False),
        ([("a", -1.0), ("c", -2.0)], False),
        ([("a", -1.0)], False),
    ],
)
def test_agreement(other, expected):
    assert agree([("a", -1.0), ("b", -2.0)], other) == expected
