"""Solids and sectors, as their dimensions and the formulas in them."""

from importlib import import_module

for _module in ("naming", "measures", "sections", "spheres"):  # they register the hooks
    import_module(f"{__name__}.{_module}")
