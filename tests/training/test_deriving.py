from workings.logic.printer import show
from workings.logic.reader import read_forms, resolver
from workings.notation.sentences import split
from workings.parser.parses import Parse, Reading
from workings.training.deriving import derived

ROW = {"id": "mine", "answers": ["5"], "equations": ["x = 10 - 5"]}
SENTENCES = split("Ida had 10 figs. She ate 5. How many are left?")


def labelled(*second):
    offered = [["Amount(figs) = 10"], second, ["Find(Amount(figs))"]]
    readings = [
        tuple(Reading(read_forms(text, resolver(SENTENCES)), -rank, (), (), ()) for rank, text in enumerate(own))
        for own in offered
    ]
    return derived(ROW, SENTENCES, [Parse((), (), (), own, ()) for own in readings])


def test_the_likeliest_reading_that_gets_the_published_answer_is_kept():
    assert show(labelled("Gain(figs, 5)", "Lose(figs, 5)").forms[1]) == "Lose(figs, 5)"


def test_a_right_answer_from_other_numbers_is_not_kept():
    assert labelled("Lose(figs, 10 / 2)") is None
