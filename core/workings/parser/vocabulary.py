"""The input features and output symbols that a model knows."""

from collections.abc import Mapping, Sequence

from workings.logic.predicates import PREDICATES
from workings.logic.terms import CONSTANTS, Pointer, Symbol
from workings.parser.pieces import Pieces

END = 0  # also the decoder's first input


def _name(symbol: Symbol) -> str:
    return symbol.key if isinstance(symbol, Pointer) else symbol.name


_SYMBOLS: tuple[Symbol, ...] = (*CONSTANTS, *PREDICATES.values())
_GENERATED = {_name(symbol): symbol for symbol in _SYMBOLS}
ALL_OUTPUTS = tuple(_GENERATED)


class Vocabulary:
    """Outputs are stored by name, so a model keeps working when the language gains predicates."""

    def __init__(
        self, features: Sequence[str], outputs: Sequence[str] = ALL_OUTPUTS, pieces: Mapping[str, float] = {}
    ) -> None:
        self.pieces = Pieces(pieces)
        self.features, self.outputs = list(features), list(outputs)
        self.feature_ids = {feature: number for number, feature in enumerate(self.features, start=1)}  # 0: unknown
        self.symbols: list[Symbol | None] = [None, *(_GENERATED[name] for name in self.outputs)]
        self.symbol_ids = {symbol: number for number, symbol in enumerate(self.symbols) if symbol}
        self.constant_ids = {each.key: n for each, n in self.symbol_ids.items() if isinstance(each, Pointer)}
