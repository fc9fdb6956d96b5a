"""Numbers as the report spells them: to three places, and as one word or digit by digit."""

import re

from workings.experiments.pairs import Words

NUMBER = re.compile(r"\d*\.\d+|\d+")
NUMBER_END = "<number end>"
_DIGITS = frozenset("0123456789.")


def is_number(word: str) -> bool:
    return bool(NUMBER.fullmatch(word))


def rounded(number: str) -> str:
    return f"{float(number):.3f}".rstrip("0").rstrip(".")


def without_commas(text: str) -> str:
    return re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)


def in_digits(words: Words) -> Words:
    return tuple(each for word in words for each in ((*word, NUMBER_END) if is_number(word) else (word,)))


def joined(output: Words) -> Words:
    """Undoes `in_digits`. Digits that are never ended, or an end with no digits, give a word that is no number."""
    words, digits = [], ""
    for word in output:
        if word in _DIGITS:
            digits += word
        elif word == NUMBER_END:
            words.append(digits or word)
            digits = ""
        else:
            words += [f"{digits}…", word] if digits else [word]
            digits = ""
    return (*words, f"{digits}…") if digits else tuple(words)
