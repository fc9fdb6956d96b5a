"""The letters that a student may type an equation with."""

from workings.logic import predicates as p
from workings.logic.gloss import phrase
from workings.logic.terms import Apply, Pointer, Sort, Term, head, subterms
from workings.notation.tree import letters
from workings.tutoring.naming import Names
from workings.tutoring.solution import Quantity, Scope

_SPARE = "abcdfghkmnpqrstuvwxyz"


def quantities(scope: Scope) -> tuple[Quantity, ...]:
    """After the solution's own letters come new ones for what it needed none for, such as a price that is given."""
    trees = (token.tree for sentence in scope.sentences for token in sentence.tokens)
    taken = {letter for tree in trees if tree for letter in letters(tree)} | {each.letter for each in scope.letters}
    found = [each for each in scope.letters if each.term != p.SOME()]
    names = Names(scope.sentences)
    forms = (form for own in scope.forms for form in names.spelled_out(own) if not _asks_for_a_group(form))
    for term in (term for form in forms for term in subterms(form)):
        if not _is_attribute(term) or any(each.term == term or each.meaning == phrase(term) for each in found):
            continue
        initials = [each.key[0] for each in subterms(term) if isinstance(each, Pointer)]
        if letter := next((each for each in (*initials, *_SPARE) if each in _SPARE and each not in taken), ""):
            taken.add(letter)
            found.append(Quantity(letter, phrase(term), term, is_introduced=False))
    return tuple(found)


def _asks_for_a_group(form: Apply) -> bool:
    """ "Find the numbers" names no one quantity."""
    return form.predicate == p.FIND and head(form.arguments[0]) == p.VALUE


def _is_attribute(term: Term) -> bool:
    if not isinstance(term, Apply) or term.predicate.gives is not Sort.QUANTITY:
        return False
    return Sort.QUANTITY not in term.predicate.takes and term != p.SOME() and p.EACH() not in term.arguments
