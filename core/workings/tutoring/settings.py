"""The class's base for log. A formula's key stays as it was written, and only its meaning changes."""

import re
from dataclasses import replace

from workings.explain.lines import Explanation, Line
from workings.languages import N_, _, paragraph
from workings.logic.terms import Apply, Forms, Pointer, Term
from workings.notation.layout import Option
from workings.notation.tokens import Sentence, Token
from workings.notation.tree import Call, Node, Number, map_children
from workings.storage.settings import LogBase

_USUAL_REMARK = N_("log with no base is to base 10.")


def rebased(tree: Node, base: LogBase) -> Node:
    """log x becomes ln x or log₂ x."""
    if base == "10":
        return tree
    tree = map_children(tree, lambda child: rebased(child, base))
    if not (isinstance(tree, Call) and tree.function == "log" and len(tree.arguments) == 1):
        return tree
    if base == "e":
        return replace(tree, function="ln")
    return replace(tree, arguments=(*tree.arguments, Number(base, span=tree.span)))


def rebased_sentence(sentence: Sentence, base: LogBase) -> Sentence:
    return replace(sentence, tokens=tuple(_token(each, base) for each in sentence.tokens))


def rebased_option(option: Option, base: LogBase) -> Option:
    return replace(option, tree=option.tree and rebased(option.tree, base))


def rebased_forms(forms: Forms, base: LogBase) -> Forms:
    def within(term: Apply) -> Apply:
        return term.predicate(*map(argument, term.arguments))

    def argument(term: Term) -> Term:
        return within(term) if isinstance(term, Apply) else Pointer(term.key, _token(term.token, base))

    return tuple(map(within, forms))


def with_tens(worded: Explanation) -> Explanation:
    """The solver writes a bare log for base 10, which a class with another base would misread."""
    steps = tuple(map(_line, worded.steps))
    return replace(worded, steps=steps, answer_text=_tens(worded.answer_text), answer_latex=_tens(worded.answer_latex))


def _line(line: Line) -> Line:
    return replace(
        line,
        text=_tens(line.text),
        latex=_tens(line.latex),
        written=_tens(line.written),
        marked_latex=_tens(line.marked_latex),
        substeps=tuple(map(_line, line.substeps)),
    )


def _tens(written: str) -> str:
    latex = re.sub(r"\\log(?![_A-Za-z])", r"\\log_{10}", written)
    return re.sub(r"(?<![\\A-Za-z])log(?=\()", "log₁₀", latex)


def _token(token: Token, base: LogBase) -> Token:
    if token.tree is None or (tree := rebased(token.tree, base)) == token.tree:
        return token
    rest = token.remark.replace(_(_USUAL_REMARK), "").replace(_USUAL_REMARK, "")
    remark = paragraph([_("In this class, log with no base is to base {0}.").format(base), rest]).strip()
    others = (each for each in token.other_readings if base != "e" or each.count("ln") == token.text.count("ln"))
    return replace(token, tree=tree, remark=remark, other_readings=tuple(others))
