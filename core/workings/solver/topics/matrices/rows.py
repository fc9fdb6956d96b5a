"""Row reduction."""

import sympy as sp

from workings.notation.printer import pretty
from workings.notation.symbolic import from_sympy, to_sympy
from workings.notation.tree import Call, Letter, Listing, Node, Text
from workings.solver.derivation import Step
from workings.solver.roots import Stuck
from workings.solver.steps.terms import add_up, has_decimals, multiply, write
from workings.solver.topics.matrices.rules import Rows
from workings.solver.topics.matrices.writing import written


class Reduction:
    """`line` is the matrix so far, and `steps` how it was reached."""

    def __init__(self, start: Call) -> None:
        self.line: Node = start
        self.steps: list[Step] = []
        self.grid = sp.Matrix(to_sympy(start))
        self.pivots: list[int] = []
        self._kind, self._decimals = start.function, has_decimals(start)
        if self.grid.free_symbols:  # a pivot might be 0
            raise Stuck

    def downwards(self, columns: int) -> None:
        """To row echelon form, as far as these columns go."""
        for column in range(columns):
            row = len(self.pivots)
            usable = [each for each in range(row, self.grid.rows) if self.grid[each, column] != 0]
            if usable:
                self._lead(row, column, next((each for each in usable if self.grid[each, column] == 1), usable[0]))
                self._clear(Rows.CLEAR_BELOW, row, column, range(row + 1, self.grid.rows))
                self.pivots.append(column)

    def upwards(self) -> None:
        for row, column in reversed(list(enumerate(self.pivots))):
            self._clear(Rows.CLEAR_ABOVE, row, column, range(row))

    def _lead(self, row: int, column: int, chosen: int) -> None:
        if chosen != row:
            self.grid.row_swap(row, chosen)
            self._record(Rows.SWAP, from_sympy(row + 1), from_sympy(chosen + 1))
        if (pivot := self.grid[row, column]) != 1:
            self.grid[row, :] = (self.grid[row, :] / pivot).applyfunc(sp.radsimp)
            self._record(Rows.SCALE, from_sympy(row + 1), write(pivot, self._decimals))

    def _clear(self, rule: Rows, row: int, column: int, others: range) -> None:
        operations = []
        for other in (each for each in others if self.grid[each, column] != 0):
            multiple = -self.grid[other, column]
            self.grid[other, :] = (self.grid[other, :] + multiple * self.grid[row, :]).expand()
            own, source = Letter(f"R_{other + 1}"), Letter(f"R_{row + 1}")
            total = add_up([own, multiply([write(multiple, self._decimals), source])])
            operations.append(Text(f"{pretty(own)} → {pretty(total)}"))
        if operations:
            self._record(rule, *operations)

    def _record(self, rule: Rows, *operand: Node) -> None:
        after = written(sp.ImmutableMatrix(self.grid), self._decimals, self._kind)
        self.steps.append(Step(rule, self.line, after, Listing(operand)))
        self.line = after
