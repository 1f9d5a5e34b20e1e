"""Building SVG with ElementTree, so that a user's text is always escaped."""

from xml.etree.ElementTree import Element, SubElement

FONT = "'DejaVu Sans', Verdana, system-ui, sans-serif"
NAMESPACE = "http://www.w3.org/2000/svg"


def add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    """Add an element. `stroke_width` is written `stroke-width`, and `class_` is written `class`."""
    named = {
        name.rstrip("_").replace("_", "-"): f"{round(value, 2):g}"
        if isinstance(value, float)
        else str(value)
        for name, value in attributes.items()
    }
    element = SubElement(parent, tag, named)
    element.text = text
    return element
