"""Fuller names for the wording of glosses and answers. The keys stay as they are, so no result can change."""

from collections.abc import Sequence
from dataclasses import replace

from workings.logic import predicates as p
from workings.logic.gloss import is_plural
from workings.logic.terms import Apply, Forms, Pointer, Term
from workings.notation.tokens import Kind, Sentence

_NAMED_BY_KIND = (p.AMOUNT, p.PRICE, p.WORTH, p.KIND)


class Names:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        tokens = [token for sentence in sentences for token in sentence.tokens]
        self._lower_case = {token.text for token in tokens if token.text.islower()}
        # After "many", "of" or a number, a word that ends in s is a noun and not a verb.
        self._phrases = {
            word.key: f"{word.text} {noun.text}".lower()
            for before, word, noun in zip(tokens, tokens[1:], tokens[2:], strict=False)
            if (before.kind is Kind.NUMBER or before.key in ("mani", "of")) and word.kind is noun.kind is Kind.WORD
            if is_plural(noun.text) and len(noun.text) > 4 and not is_plural(word.text) and not word.text.istitle()
        }

    def spelled_out(self, forms: Forms) -> Forms:
        """`Amount(Adult)` is worded as "the number of adult tickets" if the text has that phrase."""
        return tuple(map(self._within, forms))

    def _within(self, term: Apply) -> Apply:
        return term.predicate(*(self._argument(each, term) for each in term.arguments))

    def _argument(self, argument: Term, parent: Apply) -> Term:
        if isinstance(argument, Apply):
            return self._within(argument)
        text = argument.token.text
        if parent.predicate in _NAMED_BY_KIND and argument.key in self._phrases:
            text = self._phrases[argument.key]
        elif text.lower() in self._lower_case:  # its capital only opened a sentence
            text = text.lower()
        return Pointer(argument.key, replace(argument.token, text=text))
