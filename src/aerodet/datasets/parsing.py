"""Parsing of label files as text rows, XML and JSON, with errors that identify the file and the line."""

import codecs
import mmap
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec
from lxml import etree

from aerodet.datasets.errors import InvalidNumberError, LabelSyntaxError, XmlEntityError
from aerodet.errors import InvalidFileError, LimitExceededError
from aerodet.utils.files import get_size_and_mtime

type XmlElement = etree.Element

MAX_MAGNITUDE = 1e10
"""The exclusive upper limit of a coordinate's absolute value."""
MAX_POLYGON_POINTS = 100_000

_MAX_FILE_BYTES = 2 << 30
_HEAD_BYTES = 1 << 13
_XML_PARSER = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)


class LabelFile:
    """A candidate label file. The constructor reads its first 8 KiB into `head`, for format detection."""

    __slots__ = ("head", "path", "suffix")

    def __init__(self, path: Path) -> None:
        self.path = path
        self.suffix = path.suffix.lower()
        self.head = self._read_prefix(_HEAD_BYTES)

    def get_first_lines(self) -> list[str]:
        """Return the non-blank lines among the first 12, stripped. The last one may be truncated."""
        lines = self.head[:2048].decode("utf-8-sig", "replace").splitlines()[:12]
        return [line for line in map(str.strip, lines) if line]

    def starts_with(self, prefix: bytes) -> bool:
        """Return whether the file starts with `prefix`, after any byte-order mark and whitespace."""
        return self.head.removeprefix(codecs.BOM_UTF8).lstrip().startswith(prefix)

    def contains_pattern(self, pattern: re.Pattern[bytes]) -> bool:
        """Return whether the file contains `pattern`, without reading past the first match."""
        is_in_head = pattern.search(self.head) is not None
        if is_in_head or len(self.head) < _HEAD_BYTES:
            return is_in_head
        try:
            with (
                open(self.path, "rb") as stream,
                mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data,
            ):
                return pattern.search(data) is not None
        except OSError as error:
            raise self._create_read_error(error) from error

    def read_bytes(self) -> bytes:
        """Return the whole file."""
        if len(self.head) < _HEAD_BYTES:
            return self.head
        byte_count, _ = get_size_and_mtime(self.path)
        if byte_count > _MAX_FILE_BYTES:
            raise LimitExceededError(
                f"{self.path} is over {_MAX_FILE_BYTES >> 30} GB, the limit for a label file. Split it.",
                actual=byte_count,
                limit=_MAX_FILE_BYTES,
            )
        return self._read_prefix(-1)

    def read_text(self) -> str:
        """Return the whole file decoded as UTF-8, without a byte-order mark."""
        try:
            return self.read_bytes().decode("utf-8-sig")
        except UnicodeError as error:
            message = f"{self.path} is not UTF-8 text. Save it with UTF-8 encoding."
            raise InvalidFileError(message, path=self.path) from error

    def read_xml(self) -> XmlElement:
        """Parse the file as XML and return the root element. Entity references are rejected."""
        try:
            root = etree.fromstring(self.read_bytes().lstrip(), _XML_PARSER)
        except etree.XMLSyntaxError as error:
            raise LabelSyntaxError(self.path, f"invalid XML: {error.msg}", line=error.lineno) from error
        has_dtd = root.getroottree().docinfo.internalDTD is not None
        if has_dtd and next(root.iter(etree.Entity), None) is not None:
            raise XmlEntityError(self.path)
        return root

    def read_json[Document](self, schema: type[Document]) -> Document:
        """Parse the file as JSON and validate it against `schema`. Quoted numbers are accepted."""
        content = self.read_bytes().removeprefix(codecs.BOM_UTF8)
        try:
            return msgspec.json.decode(content, type=schema, strict=False)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            # msgspec exposes the position of a syntax error only in its message.
            offset_match = re.search(r"\(byte (\d+)\)", str(error))
            line = content.count(b"\n", 0, int(offset_match[1])) + 1 if offset_match else None
            raise LabelSyntaxError(self.path, str(error), line=line) from error

    def _read_prefix(self, byte_count: int) -> bytes:
        """Return the first `byte_count` bytes, or all of them if it is -1."""
        try:
            with open(self.path, "rb", buffering=0) as stream:
                return stream.read(byte_count)
        except OSError as error:
            raise self._create_read_error(error) from error

    def _create_read_error(self, error: OSError) -> InvalidFileError:
        return InvalidFileError(f"Cannot read {self.path}: {error.strerror}.", path=self.path)


@dataclass(frozen=True)
class RowReader[Row]:
    """The reader of a text format that has one object per line."""

    parse_row: Callable[[str], Row | None]
    """Parse a stripped line. Return None for a header; raise ValueError or LookupError if it is invalid."""
    expected: str
    """A description of a valid line, for error messages."""

    def matches_file(self, file: LabelFile) -> bool:
        """Return whether any of the first three non-blank lines is valid."""
        for line in file.get_first_lines()[:3]:
            try:
                self.parse_row(line)
            except ValueError, LookupError:
                continue
            return True
        return False

    def read_rows(self, file: LabelFile) -> list[Row]:
        """Parse every line, skipping blank lines, headers and `# ` comments."""
        rows = []
        for line_number, line in enumerate(map(str.strip, file.read_text().splitlines()), start=1):
            if line[:2] in ("", "#", "# "):
                continue
            try:
                row = self.parse_row(line)
            except ValueError, LookupError:
                if not line.strip(",; \t"):  # A spreadsheet saves an empty row as bare delimiters.
                    continue
                cause = f"expected {self.expected}, not {line[:80]!r}"
                raise LabelSyntaxError(file.path, cause, line=line_number) from None
            if row is not None:
                rows.append(row)
        return rows


def parse_numbers(texts: Iterable[str | None]) -> tuple[float, ...]:
    """Convert `texts` to floats.

    Raises:
        ValueError: A text is not a finite number, or the absolute values sum to `MAX_MAGNITUDE` or more.
        TypeError: A text is None.
    """
    values = tuple(map(float, texts))  # type: ignore[arg-type]
    if not sum(map(abs, values)) < MAX_MAGNITUDE:  # Negated so that NaN is rejected.
        raise ValueError("a number is out of range")
    return values


def parse_image_size(width_text: str | None, height_text: str | None) -> tuple[int, int] | None:
    """Return a declared width and height, or None if invalid: many tools omit them or write zeros."""
    try:
        width, height = map(round, parse_numbers((width_text, height_text)))
    except ValueError, TypeError:
        return None
    return (width, height) if min(width, height) > 0 else None


def parse_boolean(text: str | None) -> bool:
    """Return whether `text` is 1, true or yes, in any letter case."""
    return text is not None and text.strip().lower() in ("1", "1.0", "true", "yes")


def get_child_texts(element: XmlElement) -> dict[str, str | None]:
    """Return the text of each child of `element`, by tag."""
    return {child.tag: child.text for child in element}


def parse_child_numbers(file: LabelFile, element: XmlElement, tags: tuple[str, ...]) -> tuple[float, ...]:
    """Return the numbers in the children of `element` that have these `tags`, in the order of `tags`."""
    child_texts = get_child_texts(element)
    try:
        return parse_numbers(map(child_texts.get, tags))
    except ValueError, TypeError:
        texts = {tag: (child_texts.get(tag) or "").strip() for tag in tags}
        raise InvalidNumberError(file.path, texts, line=element.sourceline) from None
