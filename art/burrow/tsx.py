"""Builds the parts of a Tiled tileset file, and writes them the way Tiled 1.10 does."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element

Rectangle = tuple[int, int, int, int]


def element(tag: str, /, *children: Element, **attributes: object) -> Element:
    node = Element(tag, {name: str(value) for name, value in attributes.items()})
    node.extend(children)
    return node


def flag(name: str) -> Element:
    return element("property", name=name, type="bool", value="true")


def text_property(name: str, value: str) -> Element:
    return element("property", name=name, value=value)


def typed_property(name: str, value: str | int | float) -> Element:
    if isinstance(value, str):
        return text_property(name, value)
    kind = "int" if isinstance(value, int) else "float"
    return element("property", name=name, type=kind, value=f"{value:g}")


def collision(rectangle: Rectangle) -> Element:
    x, y, width, height = rectangle
    shape = element("object", id=1, x=x, y=y, width=width, height=height)
    return element("objectgroup", shape, draworder="index", id=2)


def document(root: Element) -> str:
    ElementTree.indent(root, " ")
    body = ElementTree.tostring(root, "unicode").replace(" />", "/>")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def tileset(*children: Element, **attributes: object) -> str:
    root = element("tileset", *children, version="1.10", tiledversion="1.10.2", **attributes)
    return document(root)
