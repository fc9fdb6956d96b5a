"""Points, lines, circles and conics, as coordinates and conditions on them."""

from importlib import import_module

for _module in (
    "answers",
    "arrows",
    "checks",
    "naming",
    "notation",
    "tangents",
):  # with what they import, they register the hooks
    import_module(f"{__name__}.{_module}")
