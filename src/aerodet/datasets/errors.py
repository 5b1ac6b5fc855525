"""The errors that label readers raise."""

from collections.abc import Sequence
from pathlib import Path

from aerodet.errors import AerodetError, FileError, InvalidFileError, LimitExceededError, Message


class LabelSyntaxError(InvalidFileError):
    """A label or prediction file is malformed. `cause` is the reason, without the location."""

    def __init__(self, path: Path, cause: str, *, line: int | None = None) -> None:
        location = str(path) if line is None else f"{path}, line {line}"
        super().__init__(f"{location}: {cause}.", path=path, line=line)
        self.cause = cause


class MissingHeaderError(LabelSyntaxError):
    """A CSV file has no header row that names the columns of a box."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "expected a header such as image_path,xmin,ymin,xmax,ymax,label")


class MissingElementError(LabelSyntaxError):
    """An XML `<object>` lacks the required child element `tag`."""

    def __init__(self, path: Path, tag: str, *, line: int) -> None:
        super().__init__(path, f"the object has no <{tag}>", line=line)
        self.tag = tag


class InvalidNumberError(LabelSyntaxError):
    """XML elements do not all contain finite numbers. `texts` has their contents by tag."""

    def __init__(self, path: Path, texts: dict[str, str], *, line: int) -> None:
        actual = ", ".join(f"<{tag}> {text[:20]!r}" for tag, text in texts.items())
        super().__init__(path, f"expected numbers such as 217.5, not {actual}", line=line)
        self.texts = texts


class AmbiguousNumberError(LabelSyntaxError):
    """The point or comma in the CSV cell `text` could be a decimal separator or a thousands separator."""

    def __init__(self, path: Path, text: str, *, line: int) -> None:
        cause = (
            f"'{text}' could have a decimal separator or a thousands separator. "
            "Save numbers without digit grouping, and with other than three decimals"
        )
        super().__init__(path, cause, line=line)
        self.text = text


class XmlEntityError(InvalidFileError):
    """An XML file refers to entities, which could read other files or exhaust memory if expanded."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} uses XML entities, which are not expanded. Remove them.", path=path)


class PolygonTooComplexError(LimitExceededError):
    """A polygon in the label file at `path` has more than `limit` points."""

    def __init__(self, path: Path, point_count: int, limit: int) -> None:
        message = f"{path}: a polygon has {point_count:,} points; the limit is {limit:,}. Simplify it."
        super().__init__(message, actual=point_count, limit=limit)
        self.path = path


class MissingImageError(AerodetError):
    """The operation requires an image, and the labels identified by `source` have none."""

    def __init__(self, message: Message, *, source: str) -> None:
        super().__init__(message)
        self.source = source


class AmbiguousLabelsError(AerodetError):
    """The files at `paths` are alternatives, and none takes precedence."""

    def __init__(self, message: Message, *, paths: Sequence[Path]) -> None:
        super().__init__(message)
        self.paths = tuple(paths)


class MissingFieldError(FileError):
    """A vector layer has no values in the field `field_name`; `available_fields` have values."""

    def __init__(
        self, message: Message, *, path: Path, field_name: str, available_fields: Sequence[str]
    ) -> None:
        super().__init__(message, path=path)
        self.field_name = field_name
        self.available_fields = tuple(available_fields)


class FeaturePlacementError(FileError):
    """The features of the vector layer at `path` cannot be assigned to rasters."""


class NoOverlapError(FeaturePlacementError):
    """No feature intersects the rasters or the annotated area, whose files are `other_paths`."""

    def __init__(self, message: Message, *, path: Path, other_paths: Sequence[Path]) -> None:
        super().__init__(message, path=path)
        self.other_paths = tuple(other_paths)


class AmbiguousRasterError(FeaturePlacementError):
    """A feature could belong to any of several rasters."""
