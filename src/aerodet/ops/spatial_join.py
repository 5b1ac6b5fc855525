"""A spatial join of axis-aligned bounds, whose cost is proportional to the number of neighbors.

The plane is partitioned into horizontal strips about two boxes high. Concatenating the strips of every group
gives one integer axis, on which two intervals intersect if either starts inside the other.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from aerodet.ops.boxes import FloatArray, IndexArray

_MAX_STRIP_COUNT = 2**16
_MAX_STRIP_LENGTH = 2**40
_MAX_AXIS_LENGTH = 2**61
_MIN_EXTENT = 1e-9


class _Intervals(NamedTuple):
    """One interval for each strip that each box covers, sorted by start."""

    starts: IndexArray
    ends: IndexArray
    box_indices: IndexArray
    strip_offsets: IndexArray
    """The index of the interval's strip, relative to the first strip of its box."""


@dataclass(frozen=True)
class _StripGrid:
    """The mapping from the plane to the integer axis."""

    left: float
    top: float
    strip_height: float
    strip_count: int
    strip_length: int
    x_scale: float

    @classmethod
    def fit(cls, bounds_a: FloatArray, bounds_b: FloatArray, group_count: int) -> Self:
        """Return a grid that covers both sets of bounds, and whose axis fits in int64."""
        left = min(bounds_a[:, 0].min(), bounds_b[:, 0].min())
        top = min(bounds_a[:, 1].min(), bounds_b[:, 1].min())
        width = max(bounds_a[:, 2].max(), bounds_b[:, 2].max()) - left
        height = max(bounds_a[:, 3].max(), bounds_b[:, 3].max()) - top
        mean_height = max((bounds[:, 3] - bounds[:, 1]).mean() for bounds in (bounds_a, bounds_b))
        strip_height = max(2 * mean_height, height / _MAX_STRIP_COUNT, _MIN_EXTENT)
        strip_count = int(height / strip_height) + 2
        strip_length = min(_MAX_AXIS_LENGTH // (strip_count * group_count), _MAX_STRIP_LENGTH)
        x_scale = (strip_length - 2) / max(width, _MIN_EXTENT)
        return cls(left, top, strip_height, strip_count, strip_length, x_scale)

    def project_bounds(self, bounds: FloatArray, groups: IndexArray) -> _Intervals:
        """Return the intervals of `bounds` (N, 4) on the axis."""
        first_strips = ((bounds[:, 1] - self.top) / self.strip_height).astype(np.int64)
        last_strips = ((bounds[:, 3] - self.top) / self.strip_height).astype(np.int64)
        strips, box_indices = expand_ranges(first_strips, last_strips + 1)
        origins = (groups[box_indices].astype(np.int64) * self.strip_count + strips) * self.strip_length
        starts = origins + ((bounds[:, 0] - self.left) * self.x_scale).astype(np.int64)[box_indices]
        ends = origins + ((bounds[:, 2] - self.left) * self.x_scale).astype(np.int64)[box_indices]
        strip_offsets = strips - first_strips[box_indices]
        order = np.argsort(starts)
        return _Intervals(starts[order], ends[order], box_indices[order], strip_offsets[order])


def expand_ranges(starts: IndexArray, stops: IndexArray) -> tuple[IndexArray, IndexArray]:
    """Return the concatenation of every `range(starts[k], stops[k])`, and the k of each element."""
    counts = stops - starts
    range_indices = np.repeat(np.arange(len(counts)), counts)
    values = np.arange(len(range_indices)) + (stops - np.cumsum(counts))[range_indices]
    return values, range_indices


def find_intersecting_pairs(
    bounds_a: FloatArray, bounds_b: FloatArray, groups_a: IndexArray, groups_b: IndexArray
) -> tuple[IndexArray, IndexArray]:
    """Return indices into `bounds_a` (N, 4) and `bounds_b` (M, 4) of the pairs that intersect or touch.

    Only bounds with equal non-negative group ids, `groups_a` (N,) and `groups_b` (M,), form a pair.
    """
    if not len(bounds_a) or not len(bounds_b):
        return np.zeros(0, np.int64), np.zeros(0, np.int64)
    grid = _StripGrid.fit(bounds_a, bounds_b, group_count=int(max(groups_a.max(), groups_b.max())) + 1)
    indices_a, indices_b = _join_intervals(
        grid.project_bounds(bounds_a, groups_a), grid.project_bounds(bounds_b, groups_b)
    )
    # The grid is quantized, so its pairs are a superset of the exact result.
    pairs_a = bounds_a.take(indices_a, axis=0)
    pairs_b = bounds_b.take(indices_b, axis=0)
    intersects_mask = (pairs_a[:, 0] <= pairs_b[:, 2]) & (pairs_b[:, 0] <= pairs_a[:, 2])
    intersects_mask &= (pairs_a[:, 1] <= pairs_b[:, 3]) & (pairs_b[:, 1] <= pairs_a[:, 3])
    return indices_a[intersects_mask], indices_b[intersects_mask]


def _join_intervals(intervals_a: _Intervals, intervals_b: _Intervals) -> tuple[IndexArray, IndexArray]:
    """Return the box indices of intersecting intervals, once for each pair of boxes."""
    later_b, earlier_a = expand_ranges(
        intervals_b.starts.searchsorted(intervals_a.starts),
        intervals_b.starts.searchsorted(intervals_a.ends, "right"),
    )
    later_a, earlier_b = expand_ranges(
        intervals_a.starts.searchsorted(intervals_b.starts, "right"),
        intervals_a.starts.searchsorted(intervals_b.ends, "right"),
    )
    indices_a = np.concatenate([earlier_a, later_a])
    indices_b = np.concatenate([later_b, earlier_b])
    # A pair is reported in the first strip that contains both boxes.
    unique_mask = (intervals_a.strip_offsets[indices_a] == 0) | (intervals_b.strip_offsets[indices_b] == 0)
    return intervals_a.box_indices[indices_a[unique_mask]], intervals_b.box_indices[indices_b[unique_mask]]
