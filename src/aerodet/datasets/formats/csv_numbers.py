"""Numbers in CSV cells, whose decimal and thousands separators depend on the locale of the spreadsheet."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import cached_property

from aerodet.datasets.parsing import parse_numbers

_GROUPED_INTEGER_PATTERN = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")
_UNAMBIGUOUS_NUMBER_PATTERN = re.compile(
    r"-?[1-9]\d{0,2}(?P<separator>[\s'’]|\.(?=.*,)|,(?=.*\.))\d{3}((?P=separator)\d{3})*([.,]\d+)?"
)
"""A number whose thousands separator is a space or an apostrophe, or precedes a decimal separator."""
_THREE_DECIMALS_PATTERN = re.compile(r"\.\d{3}\b")
_MINUS_SIGN = "\N{MINUS SIGN}"


class _SeparatorRole(Enum):
    DECIMAL = auto()
    THOUSANDS = auto()
    AMBIGUOUS = auto()


class AmbiguousSeparatorError(ValueError):
    """The point or comma in `text` could be a decimal separator or a thousands separator."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


class NumberParser:
    """Parses the numeric cells of one table. A value such as 1.200 is interpreted by the table's other cells.

    Args:
        text: The whole table.
        delimiter: The delimiter of its columns.
        iterate_cells: Returns an iterator over its stripped numeric cells. It is called only if necessary.
    """

    def __init__(self, text: str, delimiter: str, iterate_cells: Callable[[], Iterator[str]]) -> None:
        self._delimiter = delimiter
        self._iterate_cells = iterate_cells
        has_three_decimals = _THREE_DECIMALS_PATTERN.search(text) is not None
        self._point_role = self._infer_point_role() if has_three_decimals else _SeparatorRole.DECIMAL

    def parse_cells(self, cells: Sequence[str]) -> tuple[float, ...]:
        """Return the numbers in `cells`.

        Raises:
            AmbiguousSeparatorError: The table does not determine the meaning of a separator.
            ValueError: A cell is not a finite number.
        """
        if self._point_role is _SeparatorRole.DECIMAL:
            try:
                return parse_numbers(cells)
            except ValueError:
                pass
        normalized_cells = [self._normalize_cell(cell) for cell in cells]
        try:
            return parse_numbers(normalized_cells)
        except ValueError:
            raise ValueError(f"expected numbers, not {self._delimiter.join(cells)[:80]!r}") from None

    def _normalize_cell(self, cell: str) -> str:
        """Return `cell` with a decimal point and without thousands separators."""
        text = unicodedata.normalize("NFKC", cell).strip().replace(_MINUS_SIGN, "-")
        if number_match := _UNAMBIGUOUS_NUMBER_PATTERN.fullmatch(text):
            text = text.replace(number_match["separator"], "")
        elif integer_match := _GROUPED_INTEGER_PATTERN.fullmatch(text):
            separator = integer_match[1]
            role = self._point_role if separator == "." else self._comma_role
            if role is _SeparatorRole.AMBIGUOUS:
                raise AmbiguousSeparatorError(text)
            if role is _SeparatorRole.THOUSANDS:
                text = text.replace(separator, "")
        return text.replace(",", ".")

    @cached_property
    def _comma_role(self) -> _SeparatorRole:
        return self._infer_role(",", other_separator=".")

    def _infer_point_role(self) -> _SeparatorRole:
        role = self._infer_role(".", other_separator=",")
        if role is not _SeparatorRole.AMBIGUOUS:
            return role
        point_indices = {cell.lstrip("-").find(".") for cell in self._iterate_cells() if cell}
        has_values_below_ten = 1 in point_indices
        has_plain_integers = -1 in point_indices
        if has_plain_integers:
            # Locales that group digits by points rarely delimit columns by commas.
            is_decimal = self._delimiter == "," and not has_values_below_ten
        else:
            # Every value has three decimals, which is a common fixed-point format.
            is_decimal = point_indices != {1}
        return _SeparatorRole.DECIMAL if is_decimal else role

    def _infer_role(self, separator: str, *, other_separator: str) -> _SeparatorRole:
        if self._has_decimal_separator(separator):
            return _SeparatorRole.DECIMAL
        if self._has_decimal_separator(other_separator):
            return _SeparatorRole.THOUSANDS
        return _SeparatorRole.AMBIGUOUS

    def _has_decimal_separator(self, separator: str) -> bool:
        """Return whether any cell has `separator` where it cannot be a thousands separator."""
        return any(
            separator in cell
            and cell.rpartition(separator)[2].isdecimal()
            and not _GROUPED_INTEGER_PATTERN.fullmatch(cell)
            for cell in self._iterate_cells()
        )
