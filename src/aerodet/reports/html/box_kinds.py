"""The roles of the boxes in a report."""

from enum import IntEnum

from aerodet.ops.boxes import BoolArray, FloatArray, IndexArray

UNMATCHED_SCORE = -1
"""The score of a ground-truth box that no detection matched."""


class BoxKind(IntEnum):
    """Equal to `BoxKind` in assets/data.js."""

    DETECTION = 0
    """In an evaluation, a true positive."""
    FALSE_POSITIVE = 1
    GROUND_TRUTH = 2
    """Has the score of its match or `UNMATCHED_SCORE`. Below the score threshold it is a false negative."""


def find_false_negatives(box_kinds: IndexArray, scores: FloatArray) -> BoolArray:
    """Return a mask (N,) of the ground-truth boxes that no detection matched."""
    mask: BoolArray = (box_kinds == BoxKind.GROUND_TRUTH) & (scores < 0)
    return mask
