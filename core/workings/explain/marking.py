"""Marks text for translation."""


def N_(text: str) -> str:
    """The translation happens when the text is used."""
    return text
