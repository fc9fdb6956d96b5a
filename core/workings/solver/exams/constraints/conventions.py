"""What a problem usually means without saying so, and whether an answer rests on it."""

from dataclasses import dataclass, field
from enum import Enum, auto


class Convention(Enum):
    POSITION = auto()  # a conic is about the origin
    ORDER = auto()  # of two foci, the one named first is the left or lower


@dataclass(frozen=True)
class Conventions:
    """Shared by all the scenes of one attempt at a question, the impossible ones too."""

    waived: frozenset[Convention] = frozenset()
    relied_on: set[Convention] = field(default_factory=set)

    def keep(self, convention: Convention) -> bool:
        """Whether it holds in this attempt. Ask only where it makes a difference."""
        self.relied_on.add(convention)
        return convention not in self.waived

    def without(self, convention: Convention) -> "Conventions":
        return Conventions(self.waived | {convention})
