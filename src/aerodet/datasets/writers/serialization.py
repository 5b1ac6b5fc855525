"""Number formatting and text and XML output, shared by the label and submission writers."""

from collections.abc import Iterable
from pathlib import Path

from lxml import etree

from aerodet.datasets.parsing import XmlElement
from aerodet.errors import AerodetError


class UnsupportedNameError(AerodetError):
    """The output format cannot represent the class name or file name `name`."""

    def __init__(self, message: str, *, name: str) -> None:
        super().__init__(message)
        self.name = name


def format_decimal(value: float, precision: int = 4) -> str:
    """Format `value` to `precision` decimals without trailing zeros: some tools parse only integers."""
    rounded_value = round(value, precision) + 0.0  # The addition converts -0.0 to 0.0.
    return f"{rounded_value:.{precision}f}".rstrip("0").rstrip(".")


def write_lines(path: Path, lines: Iterable[str]) -> None:
    """Write UTF-8 text with LF line endings, creating the parent directories."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")


def append_element(parent: XmlElement, tag: str, **child_texts: object) -> XmlElement:
    """Append and return a `tag` element, which has one child for each item of `child_texts`."""
    element = etree.SubElement(parent, tag)
    for child_tag, text in child_texts.items():
        try:
            etree.SubElement(element, child_tag).text = str(text)
        except ValueError:
            message = f"XML cannot represent the characters in {text!r}. Rename it."
            raise UnsupportedNameError(message, name=str(text)) from None
    return element


def write_xml(path: Path, root: XmlElement) -> None:
    """Write an indented UTF-8 XML document, creating the parent directories."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(etree.tostring(root, pretty_print=True, xml_declaration=True, encoding="utf-8"))
