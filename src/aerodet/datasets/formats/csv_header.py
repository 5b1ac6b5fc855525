"""The header row of a CSV file of labels or predictions: its position, delimiter and column names."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from aerodet.structures.class_names import make_name_key

XYWH_COLUMN_SETS = (("left", "top", "width", "height"), ("bboxx", "bboxy", "bboxwidth", "bboxheight"))
_COORDINATE_COLUMN_SETS = (
    ("x1", "y1", "x2", "y2", "x3", "y3", "x4", "y4"),
    ("xmin", "ymin", "xmax", "ymax"),
    ("x1", "y1", "x2", "y2"),
    *XYWH_COLUMN_SETS,
)
"""The alternative sets of columns that define a box, in order of precedence."""

_DELIMITERS = ",;\t|"
_MAX_HEADER_LINE = 20
_PIXEL_UNIT_PATTERN = re.compile(r"[(\[](px|pixels?)[)\]]$")


@dataclass(frozen=True)
class Header:
    """A row that names the columns of a box."""

    line_number: int
    """The 1-based number of its last line."""
    delimiter: str
    column_keys: list[str]
    """The column names, normalized by `make_column_key`."""
    coordinate_keys: tuple[str, ...]
    """One of `_COORDINATE_COLUMN_SETS`."""

    def find_column(self, name_keys: Sequence[str]) -> int | None:
        """Return the index of the column that matches the earliest of `name_keys`, or None."""
        return next((self.column_keys.index(key) for key in name_keys if key in self.column_keys), None)


def make_column_key(name: str) -> str:
    """Return the name key of a column, without quotes, a comment sign, a byte-order mark or a pixel unit."""
    return _PIXEL_UNIT_PATTERN.sub("", make_name_key(name).strip("\ufeff\"'#"))


def find_header(lines: Sequence[str]) -> Header | None:
    """Parse the first row that names the columns of a box. Spreadsheets can have a title above it."""
    headers = (
        header
        for delimiter in _DELIMITERS
        for header in _iterate_headers(lines[:_MAX_HEADER_LINE], delimiter)
    )
    return next(headers, None)


def _iterate_headers(lines: Sequence[str], delimiter: str) -> Iterator[Header]:
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    with suppress(csv.Error):  # The lines are not CSV with this delimiter.
        for row in rows:
            column_keys = [make_column_key(cell) for cell in row]
            for coordinate_keys in _COORDINATE_COLUMN_SETS:
                if set(coordinate_keys) <= set(column_keys):
                    yield Header(rows.line_num, delimiter, column_keys, coordinate_keys)
