from dataclasses import dataclass


@dataclass(frozen=True)
class Piece:
    """A run of printed text; `token` is the place in the decoder's output of the token that it spells, if any."""

    text: str
    token: int | None = None
