"""Conic10K's clauses as the paper's models read and write them, and the paper's measure."""

from collections.abc import Iterator
from itertools import zip_longest

from workings.evaluation.labelled import Labelled
from workings.experiments.pairs import Pair, Words
from workings.logic.exams.ordering import as_a_set
from workings.logic.predicates import PREDICATES
from workings.logic.sequence import flatten, rebuild
from workings.logic.terms import FormError, Forms, Pointer, Symbol
from workings.notation.tokens import FORMULAS, Token

BREAK = "<next clause>"


def _word(symbol: Symbol) -> str:
    """The bracket keeps a predicate apart from any word of the text."""
    return symbol.key if isinstance(symbol, Pointer) else f"{symbol.name}("


def spelled(forms: Forms) -> Words:
    return tuple(map(_word, flatten(forms)))


def _stand_ins(problem: Labelled) -> dict[str, str]:
    def stand_in(token: Token) -> str:
        return "<formula>" if token.kind in FORMULAS else f"<{token.kind.value}>"

    return {token.key: stand_in(token) for sentence in problem.sentences for token in sentence.tokens}


def by_clause(problem: Labelled, with_context: bool) -> Iterator[Pair]:
    """A formula is one word."""
    earlier: Words = ()
    stand_ins = _stand_ins(problem)
    for sentence, forms in zip(problem.sentences, problem.forms, strict=True):
        words = tuple(token.key for token in sentence.tokens)
        yield Pair(problem.id, words, spelled(forms), earlier if with_context else (), stand_ins)
        earlier += words


def as_one(problem: Labelled) -> Pair:
    """Both sides mark where a clause ends, so that the output can be scored by clause."""
    first, *others = by_clause(problem, with_context=False)
    source = (*first.source, *(word for each in others for word in (BREAK, *each.source)))
    target = (*first.target, *(word for each in others for word in (BREAK, *each.target)))
    return Pair(problem.id, source, target, (), first.stand_ins)


def cut(output: Words, clauses: int) -> list[Words]:
    """Into this many clauses. The last takes whatever is left over, and a missing one is empty."""
    parts: list[list[str]] = [[]]
    for word in output:
        if word == BREAK and len(parts) < clauses:
            parts.append([])
        else:
            parts[-1].append(word)
    return [tuple(part or ()) for part, _ in zip_longest(parts, range(clauses))]


def is_match(output: Words, wanted: Forms) -> bool:
    """Whether it spells the same set of forms. A name is a word of the text, so there is nothing to rename."""
    symbols = {_word(each): each for each in (*PREDICATES.values(), *flatten(wanted))}
    try:
        return as_a_set(rebuild([symbols[word] for word in output])) == as_a_set(wanted)
    except (KeyError, FormError):
        return False
