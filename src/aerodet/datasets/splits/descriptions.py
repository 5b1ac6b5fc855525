"""The description of an image by which it is compared with others, and the region that a sample covers."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import shapely

from aerodet.datasets.dataset import Sample
from aerodet.datasets.splits.groups import MINIATURE_SIDE
from aerodet.datasets.splits.image_hashes import (
    LINE_THUMBNAIL_SIDE,
    LineCodes,
    compute_layout_hash,
    compute_line_codes,
)
from aerodet.datasets.splits.keypoints import extract_keypoints
from aerodet.datasets.splits.thumbnails import Thumbnail, read_thumbnail
from aerodet.geo.georeference import WGS84, Georeference
from aerodet.ops.boxes import FloatArray
from aerodet.storage.training_record import Fingerprint, TrainedRegion
from aerodet.utils.parallel import get_cpu_count, map_with_prefetch

_PIXEL_BUDGET = 60_000_000
"""The thumbnails of a data set have about this many pixels in total, within the limits on their sides."""
_MAX_PREFERRED_SIDE = 768
_MAX_THREAD_COUNT = 8
_MAX_SEGMENT_LENGTH = 512
"""In pixels. Reprojection does not measurably bend an edge of this length."""
_MAX_SEGMENTS_PER_SIDE = 64


@dataclass(frozen=True)
class ImageDescription:
    """The fingerprint of an image, and the data for a comparison that a model does not store."""

    fingerprint: Fingerprint
    georeference: Georeference | None
    position_error: float
    """The uncertainty of `georeference`, in pixels."""
    valid_area: shapely.Geometry
    """The convex hull, in pixels, of the pixels that are not nodata."""
    line_codes: LineCodes
    miniature: FloatArray | None
    """(`MINIATURE_SIDE`, `MINIATURE_SIDE`); None if the image was not decoded."""

    @property
    def is_exactly_located(self) -> bool:
        """Whether the georeference gives the exact position of the image on Earth."""
        return self.georeference is not None and self.georeference.is_geodetic and not self.position_error

    def get_area(self, sample: Sample) -> shapely.Geometry:
        """Return the region of this image, in pixels, that `sample` covers."""
        area = sample.annotated_area
        return self.valid_area if area is None else self.valid_area.intersection(area)

    def compute_footprint(self, area: shapely.Geometry) -> shapely.Geometry | None:
        """Convert `area` from pixels to WGS 84, or return None if it is not located on Earth."""
        if not self.georeference or not self.georeference.is_geodetic:
            return None
        segment_length = max(_MAX_SEGMENT_LENGTH, max(self.fingerprint.size) / _MAX_SEGMENTS_PER_SIDE)
        footprint = shapely.transform(
            area.segmentize(segment_length), partial(self.georeference.to_map, crs=WGS84)
        )
        return (
            shapely.make_valid(footprint) if np.isfinite(shapely.get_coordinates(footprint)).all() else None
        )

    def create_trained_region(self, sample: Sample) -> TrainedRegion:
        """Return the record of training on `sample`, which is of this image."""
        area = self.get_area(sample)
        footprint = self.compute_footprint(area)
        return TrainedRegion(self.fingerprint, area.wkb, None if footprint is None else footprint.wkb)


class ImageDescriptionCache:
    """Describes the images of one data set on demand, and decodes each at most once."""

    def __init__(self, image_count: int) -> None:
        """A data set with a smaller `image_count` is described at a higher resolution."""
        budget_side = math.sqrt(_PIXEL_BUDGET / max(image_count, 1))
        self._preferred_side = min(max(budget_side, LINE_THUMBNAIL_SIDE), _MAX_PREFERRED_SIDE)
        self._descriptions: dict[Path, ImageDescription] = {}

    def describe_paths(self, paths: Sequence[Path]) -> list[ImageDescription]:
        """Return the description of the image at each of `paths`."""
        new_paths = [path for path in dict.fromkeys(paths) if path not in self._descriptions]
        descriptions = map_with_prefetch(
            self._describe_image, new_paths, min(get_cpu_count(), _MAX_THREAD_COUNT)
        )
        self._descriptions.update(zip(new_paths, descriptions, strict=True))
        return [self._descriptions[path] for path in paths]

    def describe_samples(self, samples: Sequence[Sample]) -> list[ImageDescription]:
        """Return the description of each sample's whole image."""
        return self.describe_paths([sample.get_image_path() for sample in samples])

    def create_trained_regions(self, samples: Sequence[Sample]) -> tuple[TrainedRegion, ...]:
        """Return the record of training on `samples`."""
        return tuple(
            map(ImageDescription.create_trained_region, self.describe_samples(samples), samples, strict=True)
        )

    def _describe_image(self, path: Path) -> ImageDescription:
        thumbnail = read_thumbnail(path, self._preferred_side)
        size, georeference, reduction, pixels, _, position_error = thumbnail
        line_codes = compute_line_codes(pixels, reduction, size)
        valid_area = _compute_valid_area(thumbnail)
        if pixels is None or pixels.min() == pixels.max():
            return ImageDescription(
                Fingerprint(size), georeference, position_error, valid_area, line_codes, None
            )
        fingerprint = Fingerprint(
            size,
            digest=hashlib.sha256(repr(size).encode() + pixels.tobytes()).digest()[:16],
            layout_hash=compute_layout_hash(pixels),
            border_codes=line_codes.select_border_codes(),
            keypoints=extract_keypoints(pixels, reduction, size),
        )
        miniature = cv2.resize(pixels, (MINIATURE_SIDE, MINIATURE_SIDE), interpolation=cv2.INTER_AREA)
        return ImageDescription(
            fingerprint,
            georeference,
            position_error,
            valid_area,
            line_codes,
            np.asarray(miniature, np.float64),
        )


def _compute_valid_area(thumbnail: Thumbnail) -> shapely.Geometry:
    extent = shapely.box(0, 0, *thumbnail.size)
    if thumbnail.valid_mask is None:
        return extent
    if not thumbnail.valid_mask.any():
        return shapely.Polygon()
    rows, columns = np.nonzero(thumbnail.valid_mask)
    hull_indices = cv2.convexHull(np.column_stack([columns, rows]).astype(np.int32)).reshape(-1, 2)
    hull = shapely.multipoints((hull_indices + 0.5) * thumbnail.reduction).convex_hull
    return hull.buffer(thumbnail.reduction / 2, cap_style="square", join_style="mitre").intersection(extent)
