import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from latex2mathml.converter import convert

from workings.explain.typesetting import typeset, typeset_changes
from workings.notation.reader import read
from workings.notation.tree import Call, Group, Letter, Listing, Negative, Number, Operation, Relation
from workings.solver.derivation import Alternatives


def symbols(latex):
    return "".join(ElementTree.fromstring(convert(latex)).itertext())


def coloured(latex):
    parts = ElementTree.fromstring(convert(latex)).iter() if latex else ()
    return ["".join(part.itertext()) for part in parts if part.get("mathcolor")]


@pytest.mark.parametrize(
    ("before", "after", "marks"),
    [
        ("2x + 3 = 7", "2x = 4", ["4"]),
        ("3 + 4*2^3", "3 + 4*8", ["8"]),
        ("3(x - 2) + y = 1", "3x - 6 + y = 1", ["3x", "−6"]),
        ("5x + 1 - 2x = y", "3x + 1 = y", ["3x"]),
        ("2x + y = 7", "2(3) + y = 7", ["3"]),
        ("-3x > 12", "x < -4", ["<", "−4"]),
        ("x - (-3) = y", "x + 3 = y", ["+3"]),
        ("(x + 2*3)/5", "(x + 6)/5", ["6"]),
        ("sqrt(9 + 16) + x", "sqrt(25) + x", ["25"]),
        ("(a*(1 + 1))*c", "a*2*c", ["2"]),
        ("[[1, 2], [3, 4]]", "[[1, 2], [0, -2]]", ["0", "−2"]),
        ("x + y = 3, 2y = 4", "x + y = 3, y = 2", ["2"]),
        ("3 + x^2", "x^2 + 3", []),
        ("4 = x", "x = 4", []),
        ("x^2 + 5x + 6", "(x + 2)(x + 3)", []),
        ("35 - 3", "32", []),
    ],
)
def test_the_smallest_new_parts_are_marked(before, after, marks):
    assert coloured(typeset_changes(read(before), read(after))) == marks


def test_alternatives_keep_their_or():
    before, after = (Alternatives(read(each).items) for each in ("x - 2 = 0, x = 3", "x = 2, x = 3"))
    marked = typeset_changes(before, after)
    assert (coloured(marked), symbols(marked)) == (["2"], symbols(typeset(after)))


def grown(parts):
    return st.one_of(
        st.builds(Operation, st.sampled_from("+-*·/^"), parts, parts),
        st.builds(Negative, parts),
        st.builds(Group, parts),
        st.builds(Call, st.sampled_from(["sin", "sqrt", "abs", "percent", "f", "prime"]), st.tuples(parts)),
        st.builds(Call, st.sampled_from(["point", "log", "binomial", "plusminus"]), st.tuples(parts, parts)),
        st.builds(Call, st.sampled_from(["derivative", "integral"]), st.tuples(parts, st.just(Letter("x")))),
    )


EXPRESSIONS = st.recursive(st.sampled_from([Letter("x"), Number("2"), Number("3")]), grown, max_leaves=5)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(EXPRESSIONS, EXPRESSIONS, EXPRESSIONS, st.sampled_from("+-*·/^"), st.sampled_from("<>"), st.booleans())
def test_marks_change_nothing_but_colour(kept, old, new, operator, sign, is_system):
    before = Relation(("<",), (Operation(operator, kept, old), kept))
    after = Relation((sign,), (Operation(operator, kept, new), kept))
    if is_system:
        after = Listing((after, before))
    if marked := typeset_changes(before, after):
        assert coloured(marked)
        assert re.sub(r"\\textcolor\{blue\}|[{} ]", "", marked) == re.sub("[{} ]", "", typeset(after))
