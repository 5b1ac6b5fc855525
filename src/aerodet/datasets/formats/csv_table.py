"""CSV: one row per object, under a header that names the columns in any order.

    image_path,xmin,ymin,xmax,ymax,label
    source,class,score,x1,y1,x2,y2,x3,y3,x4,y4

The delimiter is a comma, semicolon, tab or vertical bar. A row with only an image is a background image.
"""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from pathlib import Path

from aerodet.datasets.dataset import ObjectFlag
from aerodet.datasets.errors import AmbiguousNumberError, LabelSyntaxError, MissingHeaderError
from aerodet.datasets.field_names import (
    CLASS_FIELD_KEYS,
    IMAGE_FIELD_KEYS,
    SCORE_FIELD_KEYS,
    UNAMBIGUOUS_CLASS_FIELD_KEYS,
)
from aerodet.datasets.formats.csv_header import XYWH_COLUMN_SETS, Header, find_header, make_column_key
from aerodet.datasets.formats.csv_numbers import AmbiguousSeparatorError, NumberParser
from aerodet.datasets.image_index import parse_split_name
from aerodet.datasets.parsing import LabelFile, parse_boolean
from aerodet.datasets.records import (
    AnnotationRecord,
    LabelFormat,
    ObjectAnnotation,
    ReaderContext,
    xywh_to_points,
)
from aerodet.utils.csv_cells import unescape_formula

type _RowSource = Callable[[], Iterator[list[str]]]
"""Returns a new iterator over the rows below the header."""

_MISSING_VALUES = frozenset(["", "NA", "N/A", "#N/A", "NaN", "nan", "None", "null", "NULL"])
"""How spreadsheets, R, pandas and databases write an empty cell."""
_NO_SPLITS: frozenset[str] = frozenset()


@dataclass(frozen=True)
class _ColumnIndices:
    image: int
    class_name: int
    numbers: list[int]
    """The coordinates, followed by the score if the file contains predictions."""
    difficult: int | None
    split: int | None


def has_score_column(file: LabelFile) -> bool:
    """Return whether `file` has a score column, which indicates predictions instead of labels."""
    header = _find_head_header(file)
    return header is not None and header.find_column(SCORE_FIELD_KEYS) is not None


def _matches_file(file: LabelFile) -> bool:
    return _find_head_header(file) is not None


def _find_head_header(file: LabelFile) -> Header | None:
    return find_header(file.head.decode("utf-8-sig", "replace").splitlines())


def _resolve_columns(
    path: Path, header: Header, iterate_rows: _RowSource, context: ReaderContext
) -> _ColumnIndices:
    def require_column(display_name: str, name_keys: Sequence[str]) -> int:
        index = header.find_column(name_keys)
        if index is None:
            raise LabelSyntaxError(path, f"no column is named '{display_name}'", line=header.line_number)
        if header.column_keys.count(header.column_keys[index]) > 1:
            raise LabelSyntaxError(path, f"two columns are named '{display_name}'", line=header.line_number)
        return index

    image_column = require_column("image_path", IMAGE_FIELD_KEYS)
    if context.class_field:
        class_column = require_column(context.class_field, [make_column_key(context.class_field)])
    else:
        class_column = _prefer_name_column(require_column("label", CLASS_FIELD_KEYS), header, iterate_rows)
    number_columns = [require_column(key, [key]) for key in header.coordinate_keys]
    if context.has_scores:
        number_columns.append(require_column("score", SCORE_FIELD_KEYS))
    return _ColumnIndices(
        image=image_column,
        class_name=class_column,
        numbers=number_columns,
        difficult=header.find_column(["difficult"]),
        split=header.find_column(["split"]),
    )


def _prefer_name_column(class_column: int, header: Header, iterate_rows: _RowSource) -> int:
    """Return the column that names the numeric IDs in `class_column` one to one, or else `class_column`."""
    for key in (*UNAMBIGUOUS_CLASS_FIELD_KEYS, "name"):
        name_column = header.find_column([key])
        if name_column is None or name_column == class_column:
            continue
        pairs = set()
        for class_id, name in _iterate_columns(iterate_rows, [class_column, name_column]):
            if class_id and (not class_id.isdecimal() or not name or name.isdecimal()):
                return class_column
            pairs.add((class_id, name))
        if len(pairs) == len(dict(pairs)) == len({name for _, name in pairs}):
            return name_column
    return class_column


def _iterate_columns(iterate_rows: _RowSource, column_indices: Sequence[int]) -> Iterator[list[str]]:
    """Yield the stripped cells of each row that has these columns, up to the first syntax error."""
    max_index = max(column_indices)
    with suppress(csv.Error):  # `_read_file` reports it with its line number.
        for row in iterate_rows():
            if len(row) > max_index:
                yield [row[index].strip() for index in column_indices]


def _read_records(files: list[LabelFile], context: ReaderContext) -> Iterator[AnnotationRecord]:
    for file in files:
        yield from _read_file(file, context)


def _read_file(file: LabelFile, context: ReaderContext) -> list[AnnotationRecord]:
    text = file.read_text()
    lines = io.StringIO(text, newline="").readlines()
    header = find_header(lines)
    if header is None:
        raise MissingHeaderError(file.path)
    body_lines = lines[header.line_number :]
    iterate_rows = partial(
        csv.reader, body_lines, delimiter=header.delimiter, skipinitialspace=True, strict=True
    )
    columns = _resolve_columns(file.path, header, iterate_rows, context)

    def iterate_number_cells() -> Iterator[str]:
        return (cell for cells in _iterate_columns(iterate_rows, columns.numbers) for cell in cells)

    number_parser = NumberParser(text, header.delimiter, iterate_number_cells)
    rows = iterate_rows()
    try:
        return _parse_rows(rows, file.path, header, columns, number_parser)
    except AmbiguousSeparatorError as error:
        raise AmbiguousNumberError(file.path, error.text, line=header.line_number + rows.line_num) from None
    except (ValueError, csv.Error) as error:
        raise LabelSyntaxError(file.path, str(error), line=header.line_number + rows.line_num) from None


def _parse_rows(
    rows: Iterator[list[str]],
    path: Path,
    header: Header,
    columns: _ColumnIndices,
    number_parser: NumberParser,
) -> list[AnnotationRecord]:
    """Group `rows` by image. Raise ValueError, with the cause, at the first invalid row."""
    column_count = len(header.column_keys)
    coordinate_count = len(header.coordinate_keys)
    is_xywh = header.coordinate_keys in XYWH_COLUMN_SETS
    has_scores = len(columns.numbers) > coordinate_count
    get_number_cells = itemgetter(*columns.numbers)
    records: dict[str, AnnotationRecord] = {}
    for row in rows:
        if len(row) != column_count:
            row = _pad_row(row, column_count)
        image_name = row[columns.image].strip()
        class_name = row[columns.class_name].strip()
        number_cells = get_number_cells(row)
        if not class_name and image_name.startswith("#"):
            continue
        is_background = class_name in _MISSING_VALUES and all(map(_is_blank_or_zero, number_cells))
        if is_background and not image_name:
            continue
        if not is_background and not (image_name and class_name):
            raise ValueError("the row has no image or no class")

        split = None if columns.split is None else parse_split_name(row[columns.split])
        splits = frozenset([split]) if split else _NO_SPLITS
        record = records.get(image_name)
        if record is None:
            if make_column_key(number_cells[0]) == header.coordinate_keys[0]:
                _check_repeated_header(row, header)
                continue
            record = AnnotationRecord(
                path, [], unescape_formula(image_name), is_single_image_file=False, splits=splits
            )
            records[image_name] = record
        elif record.splits != splits:
            raise ValueError(f"an earlier row assigns {image_name} to another split; an image can have one")
        if is_background:
            continue

        numbers = number_parser.parse_cells(number_cells)
        coordinates = numbers[:coordinate_count]
        points = xywh_to_points(*coordinates) if is_xywh else coordinates
        annotation = ObjectAnnotation(unescape_formula(class_name), points)
        if columns.difficult is not None and parse_boolean(row[columns.difficult]):
            annotation.flag = ObjectFlag.DIFFICULT
        if has_scores:
            annotation.score = numbers[-1]
        record.objects.append(annotation)
    return list(records.values())


def _is_blank_or_zero(cell: str) -> bool:
    return cell.strip() in _MISSING_VALUES or not cell.strip(" 0.,")


def _check_repeated_header(row: list[str], header: Header) -> None:
    """Accept the header of a concatenated table only if it has the same columns in the same order."""
    if [make_column_key(cell) for cell in row[: len(header.column_keys)]] != header.column_keys:
        raise ValueError(f"this header differs from the one on line {header.line_number}")


def _pad_row(row: list[str], column_count: int) -> list[str]:
    """Return `row` with at least `column_count` cells. Surplus cells must be blank."""
    if any(cell.strip() for cell in row[column_count:]):
        raise ValueError(f"the row has {len(row)} cells, but the header has {column_count}")
    return row + [""] * (column_count - len(row))


FORMAT = LabelFormat("csv", (".csv", ".tsv"), _matches_file, _read_records, has_file_per_image=False)
