"""Estimation and verification of the transform between two images, from their keypoints."""

import math
from typing import NamedTuple

import cv2
import numpy as np
from rasterio import Affine

from aerodet.datasets.splits.keypoints import ComplexArray, Keypoints
from aerodet.ops.boxes import BoolArray, FloatArray, IndexArray
from aerodet.storage.training_record import Fingerprint

_MAX_SEED_COUNT = 48
_MAX_RELATIVE_ERROR = 0.25
"""Of the scale and rotation that one pair of keypoints implies."""
_MAX_VERIFIED_COUNT = 160
_MAX_VERIFIED_DISTANCE = 16
"""In bits."""
_SEARCH_RADIUS = 0.04
"""The tolerance for parallax and perspective, as a fraction of the overlap's extent."""
_BORDER_MARGIN = 6
"""In units of a keypoint's scale. The other image cannot have a keypoint closer to its border."""
_MIN_INLIER_COUNT = 6
_MIN_INLIER_SPREAD = 0.3
"""Relative to that of all keypoints in the overlap. A shared logo or object has a smaller spread."""

_MIN_RIGID_FRACTION = 0.25
"""The fraction of keypoints that must match in two crops of one image."""
_MIN_SAME_FRAMING_FRACTION = 0.45
"""For images whose corners or centers nearly coincide, which match in part if they share a layout."""
_MAX_FRAMING_DIFFERENCE = 0.2
_MAX_CENTER_DIFFERENCE = 0.05
_MIN_PARALLAX_FRACTION = 0.07
"""For photos from two viewpoints, in which only the level ground fits one transform."""
_MIN_PARALLAX_COUNT = 9
_MAX_PARALLAX_DISTANCE = 10.5
"""The median, in bits. Objects that are merely of one kind have more distant descriptors."""
_MIN_PARALLAX = 0.3
"""The median residual of such photos, in units of the smallest keypoint scale."""


class Registration(NamedTuple):
    """The transform from the pixels of one image to those of another that shows the same area."""

    transform: Affine
    error: float
    """The uncertainty of a position, in pixels of the first image."""


class MatchedKeypoints(NamedTuple):
    """N candidate correspondences, each of which implies a similarity transform."""

    source_points: ComplexArray
    """Conjugated for a reflection."""
    target_points: ComplexArray
    factors: ComplexArray
    """The scale and rotation."""
    reflected_mask: BoolArray

    @classmethod
    def gather(
        cls, source: Keypoints, target: Keypoints, source_indices: IndexArray, target_indices: IndexArray
    ) -> MatchedKeypoints:
        """Pair the keypoints at `source_indices` with those at `target_indices`."""
        reflected_mask = source.mirrored_mask[source_indices] ^ target.mirrored_mask[target_indices]
        points, axes = (
            np.where(reflected_mask, values.conj(), values)
            for values in (source.points[source_indices], source.axes[source_indices])
        )
        return cls(points, target.points[target_indices], target.axes[target_indices] / axes, reflected_mask)

    def check_consistency(self, first_indices: IndexArray, second_indices: IndexArray) -> BoolArray:
        """Return whether the matches at the broadcast indices are distinct and imply one transform."""
        factors = self.factors[first_indices]
        source_offsets = self.source_points[second_indices] - self.source_points[first_indices]
        target_offsets = self.target_points[second_indices] - self.target_points[first_indices]
        is_consistent: BoolArray = (
            (self.reflected_mask[first_indices] == self.reflected_mask[second_indices])
            & (np.abs(self.factors[second_indices] - factors) < _MAX_RELATIVE_ERROR * np.abs(factors))
            & (
                np.abs(target_offsets - factors * source_offsets)
                < _MAX_RELATIVE_ERROR * np.abs(target_offsets)
            )
        )
        return is_consistent


def estimate_transform(matches: MatchedKeypoints, indices: IndexArray) -> Affine | None:
    """Return the similarity transform that most of the `matches` at `indices` imply, or None."""
    indices = _subsample_indices(indices, _MAX_SEED_COUNT)
    consistency = matches.check_consistency(indices[:, None], indices)
    best_row = consistency.sum(axis=1).argmax()
    seeds = np.append(indices[consistency[best_row]], indices[best_row])
    transform = _fit_similarity(matches.source_points[seeds], matches.target_points[seeds])
    return transform and transform @ Affine.scale(1, -1 if matches.reflected_mask[seeds[0]] else 1)


class ImagePair:
    """The keypoints of two images within the overlap that a candidate transform implies."""

    def __init__(self, source: Fingerprint, target: Fingerprint, transform: Affine) -> None:
        self._transform = transform
        self._source = Keypoints.unpack(source)
        self._target = Keypoints.unpack(target)
        self._scale = abs(transform.determinant) ** 0.5
        source_scales = np.abs(self._source.axes) * self._scale
        target_scales = np.abs(self._target.axes)
        # The two images may have been reduced by different factors.
        self._min_scale = 0.9 * max(source_scales.min(initial=np.inf), target_scales.min(initial=np.inf))
        projected_points = _transform_points(transform, self._source.points)
        source_indices = np.flatnonzero(
            (source_scales >= self._min_scale) & _is_inside(projected_points, target.size, source_scales)
        )
        back_projected_points = _transform_points(~transform, self._target.points)
        self._target_indices = np.flatnonzero(
            (target_scales >= self._min_scale)
            & _is_inside(back_projected_points, source.size, target_scales / self._scale)
        )
        self._source_indices = _subsample_indices(source_indices, _MAX_VERIFIED_COUNT)
        self._overlap_points = projected_points[self._source_indices]
        density_ratio = min(len(self._target_indices) / max(len(source_indices), 1), 1)
        self.comparable_count = len(self._source_indices) * density_ratio
        """The number of keypoints that could have a match."""
        source_corners, target_corners = (
            np.array([0, width, 1j * height, width + 1j * height])
            for width, height in (source.size, target.size)
        )
        corner_offsets = np.abs(_transform_points(transform, source_corners) - target_corners)
        center_offset = abs(_transform_points(transform, source_corners).mean() - target_corners.mean())
        is_rotation_about_center = center_offset < _MAX_CENTER_DIFFERENCE * max(target.size)
        is_rotation_about_center &= abs(self._scale - 1) < _MAX_CENTER_DIFFERENCE
        has_same_corners = corner_offsets.mean() < _MAX_FRAMING_DIFFERENCE * max(target.size)
        self._has_same_framing = has_same_corners or is_rotation_about_center

    def verify_transform(self) -> Registration | None:
        """Refine the transform, or return None unless the keypoints agree throughout the overlap."""
        if self.comparable_count < _MIN_INLIER_COUNT:
            return None
        inlier_rows, source_points, target_points, code_distances = self._find_inliers()
        if len(inlier_rows) < _MIN_INLIER_COUNT:
            return None
        inlier_spread = _compute_spread(self._overlap_points[inlier_rows])
        transform = _fit_similarity(source_points, target_points)
        if transform is None or inlier_spread < _MIN_INLIER_SPREAD * _compute_spread(self._overlap_points):
            return None
        residual = float(np.median(np.abs(_transform_points(transform, source_points) - target_points)))
        has_parallax = residual > _MIN_PARALLAX * self._min_scale and len(inlier_rows) >= _MIN_PARALLAX_COUNT
        if self._has_same_framing:
            min_fraction = _MIN_SAME_FRAMING_FRACTION
        elif has_parallax and np.median(code_distances) <= _MAX_PARALLAX_DISTANCE:
            min_fraction = _MIN_PARALLAX_FRACTION
        else:
            min_fraction = _MIN_RIGID_FRACTION
        if len(inlier_rows) < min_fraction * self.comparable_count:
            return None
        reflection = Affine.scale(1, np.sign(self._transform.determinant))
        return Registration(transform @ reflection, 3 * residual / self._scale)

    def _find_inliers(self) -> tuple[IndexArray, ComplexArray, ComplexArray, IndexArray]:
        """Return the rows of `_overlap_points` that match, and each match's two points and code distance."""
        source_codes = self._source.codes[self._source_indices, None]
        code_distances = np.bitwise_count(source_codes ^ self._target.codes[self._target_indices])
        rows, columns = np.nonzero(code_distances <= _MAX_VERIFIED_DISTANCE)
        matches = MatchedKeypoints.gather(
            self._source, self._target, self._source_indices[rows], self._target_indices[columns]
        )
        extent = np.hypot(np.ptp(self._overlap_points.real), np.ptp(self._overlap_points.imag))
        errors = np.abs(matches.target_points - self._overlap_points[rows])
        factor = complex(self._transform.a, self._transform.d)
        is_inlier = errors < max(_SEARCH_RADIUS * extent, self._min_scale)
        is_inlier &= np.abs(matches.factors - factor) < _MAX_RELATIVE_ERROR * self._scale
        is_inlier &= matches.reflected_mask == (self._transform.determinant < 0)
        return (
            np.unique(rows[is_inlier]),
            matches.source_points[is_inlier],
            matches.target_points[is_inlier],
            code_distances[rows, columns][is_inlier].astype(np.int64),
        )


def _subsample_indices(indices: IndexArray, max_count: int) -> IndexArray:
    return indices[:: math.ceil(len(indices) / max_count) or 1]


def _fit_similarity(source_points: ComplexArray, target_points: ComplexArray) -> Affine | None:
    """Return a robust fit, or None if the points are degenerate."""
    source_xy, target_xy = (
        np.column_stack([points.real, points.imag]) for points in (source_points, target_points)
    )
    if len(source_xy) < 2:
        return None
    matrix, _ = cv2.estimateAffinePartial2D(source_xy, target_xy, method=cv2.LMEDS)
    transform = None if matrix is None else Affine(*matrix.ravel().tolist())
    return transform if transform and 1e-6 < transform.determinant < 1e6 else None


def _transform_points(transform: Affine, points: ComplexArray) -> ComplexArray:
    x_axis = complex(transform.a, transform.d)
    y_axis = complex(transform.b, transform.e)
    return x_axis * points.real + y_axis * points.imag + complex(transform.c, transform.f)


def _is_inside(points: ComplexArray, size: tuple[int, int], scales: FloatArray) -> BoolArray:
    margins = _BORDER_MARGIN * scales
    x_distances = np.minimum(points.real, size[0] - points.real)
    y_distances = np.minimum(points.imag, size[1] - points.imag)
    is_inside: BoolArray = np.minimum(x_distances, y_distances) >= margins
    return is_inside


def _compute_spread(points: ComplexArray) -> float:
    """Return the product of the standard deviations along the principal axes, which is an area."""
    offsets = points - points.mean()
    return float(np.sqrt(max(np.mean(np.abs(offsets) ** 2) ** 2 - abs(np.mean(offsets**2)) ** 2, 0))) / 2
