from workings.notation.tree import Node, Span


def read_unusual_latex(text: str, span: Span) -> Node | None:
    return None
