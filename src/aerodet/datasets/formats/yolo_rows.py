"""The rows of a YOLO text file, in the order in which Ultralytics and CVAT write their fields.

    class  geometry  [keypoints]  [score]  [track ID]

The geometry is `cx cy w h`, or the vertices of an oriented box or a polygon. Only boxes have keypoints.
"""

from functools import partial

from aerodet.datasets.parsing import RowReader, parse_numbers
from aerodet.datasets.records import ObjectAnnotation

# Corners can extend past the image's edge, but values outside this range are not normalized coordinates.
_MIN_COORDINATE = -1
_MAX_COORDINATE = 2

_BOX_VALUE_COUNT = 4
_VISIBILITY_FLAGS = frozenset([0, 1, 2])


def build_row_reader(
    class_names: dict[int, str], *, has_scores: bool, keypoint_value_count: int = 0
) -> RowReader[ObjectAnnotation]:
    """Return the reader of label rows, or of prediction rows if `has_scores`.

    Args:
        class_names: The names by class ID. If it is empty, each ID is its own name.
        has_scores: Whether each row has a score.
        keypoint_value_count: The number of keypoint values in a pose row; 0 if no configuration states it.
    """
    expected = f"a class ID from {min(class_names)} to {max(class_names)}" if class_names else "a class ID"
    if keypoint_value_count:
        expected += (
            f", then cx cy w h as fractions of the image size and {keypoint_value_count} keypoint values"
        )
    else:
        expected += ", then cx cy w h or corners as fractions of the image size"
    expected += ", then a score" if has_scores else ", and no score"
    return RowReader(partial(_parse_row, class_names, has_scores, keypoint_value_count), expected)


def _parse_row(
    class_names: dict[int, str], has_score: bool, keypoint_value_count: int, line: str
) -> ObjectAnnotation:
    class_id, *values = parse_numbers(_split_comma_row(line) if "," in line else line.split())
    if class_id < 0 or class_id % 1:
        raise ValueError("the class ID is not a non-negative integer")
    if has_score or keypoint_value_count or len(values) != _BOX_VALUE_COUNT:
        points, score = _split_values(values, has_score, keypoint_value_count)
    else:
        points = values
        score = 0
    if min(points) < _MIN_COORDINATE or max(points) > _MAX_COORDINATE:
        raise ValueError("the coordinates are not normalized")
    if len(points) == _BOX_VALUE_COUNT:
        center_x, center_y, width, height = points
        points = [center_x - width / 2, center_y - height / 2, center_x + width / 2, center_y + height / 2]
    class_name = class_names[int(class_id)] if class_names else str(int(class_id))
    return ObjectAnnotation(class_name, points, score=score)


def _split_comma_row(line: str) -> list[str]:
    """Return the fields of a row whose commas are either delimiters or decimal separators."""
    fields = line.split()
    has_decimal_commas = len(fields) > 1 and all(field == field.strip(",") for field in fields)
    return line.replace(",", ".").split() if has_decimal_commas else line.rstrip(",").split(",")


def _split_values(
    values: list[float], has_score: bool, keypoint_value_count: int
) -> tuple[list[float], float]:
    """Return the geometry and the score (0 unless `has_score`) among the values after the class ID."""
    value_count = len(values) - has_score
    if keypoint_value_count and value_count >= _BOX_VALUE_COUNT + keypoint_value_count:
        geometry_count = _BOX_VALUE_COUNT
        score_index = _BOX_VALUE_COUNT + keypoint_value_count
    elif keypoint_value_count:
        geometry_count = _BOX_VALUE_COUNT
        score_index = geometry_count
    elif not has_score and _has_visibility_flags(values):
        return values[:_BOX_VALUE_COUNT], 0
    else:
        geometry_count = value_count - value_count % 2
        score_index = geometry_count

    track_ids = values[score_index + has_score :]
    if value_count < _BOX_VALUE_COUNT or len(track_ids) > 1 or (track_ids and track_ids[0] % 1):
        raise ValueError("expected at least two pairs of coordinates, and at most an integer track ID")
    score = values[score_index] if has_score else 0
    if score > 1 and not score % 1:
        raise ValueError("the row has a track ID instead of a score")
    if geometry_count == _BOX_VALUE_COUNT + 2 and values[geometry_count - 1] == _MAX_COORDINATE:
        raise ValueError("the row is a box with a score and a track ID, not a triangle")
    return values[:geometry_count], score


def _has_visibility_flags(values: list[float]) -> bool:
    """Return whether `values` are a box and keypoints of x, y and visibility, and cannot be a polygon."""
    keypoint_values = values[_BOX_VALUE_COUNT:]
    if not keypoint_values or len(keypoint_values) % 3:
        return False
    flags = keypoint_values[2::3]
    if not _VISIBILITY_FLAGS.issuperset(flags):
        return False
    # A polygon that touches the edges of the image has coordinates of 0 and 1 too.
    return 2 in flags or len(values) % 2 == 1 or not any(keypoint_values)
