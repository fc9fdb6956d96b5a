"""Word's XML by local names, which are the same in its strict and transitional forms."""

from xml.etree.ElementTree import Element


def name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def children(parent: Element, wanted: str) -> list[Element]:
    return parent.findall("{*}" + wanted)


def child(parent: Element, *path: str) -> Element | None:
    return parent.find("/".join("{*}" + step for step in path)) if path else parent


def setting(parent: Element, *path: str, attribute: str = "val", default: str = "") -> str:
    element = child(parent, *path)
    values = () if element is None else element.attrib.items()
    return next((value for key, value in values if key.rpartition("}")[2] == attribute), default)
