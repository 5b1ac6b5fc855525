"""The QML style with which QGIS colors a layer by class."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from aerodet.visualization.colors import RgbColor, get_class_color

_FALLBACK_COLOR = (255, 255, 255)
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f]")
"""Most of these are invalid in XML."""


def build_qgis_style(class_names: Sequence[str], *, points: bool) -> str:
    """Return QML with an outline or marker in each class color, and in white for any other class value."""
    root = Element("qgis", version="3.16.0", styleCategories="Symbology")
    renderer = SubElement(root, "renderer-v2", type="categorizedSymbol", attr="class")
    categories = SubElement(renderer, "categories")
    symbols = SubElement(renderer, "symbols")
    # QGIS applies the category with an empty value to all other values.
    for class_id, class_name in enumerate([*class_names, ""]):
        value = _CONTROL_CHARACTERS.sub("", class_name)
        symbol_name = str(class_id)
        label = value or "other"
        SubElement(categories, "category", value=value, label=label, symbol=symbol_name, render="true")
        color = get_class_color(class_id) if value else _FALLBACK_COLOR
        symbols.append(_build_symbol(symbol_name, color, points))
    return tostring(root, "unicode")


def _build_symbol(name: str, color: RgbColor, points: bool) -> Element:
    rgb = ",".join(map(str, color))
    if points:
        symbol_type = "marker"
        layer_class = "SimpleMarker"
        properties = {"name": "circle", "size": "2.2", "color": f"{rgb},255", "outline_color": "0,0,0,255"}
    else:
        symbol_type = "fill"
        layer_class = "SimpleFill"
        properties = {"color": f"{rgb},30", "outline_color": f"{rgb},255", "outline_width": "0.5"}
    symbol = Element("symbol", name=name, type=symbol_type, alpha="1")
    layer = SubElement(symbol, "layer", {"class": layer_class, "enabled": "1"})
    options = SubElement(layer, "Option", type="Map")
    for key, value in properties.items():
        SubElement(options, "Option", name=key, value=value, type="QString")
    return symbol
