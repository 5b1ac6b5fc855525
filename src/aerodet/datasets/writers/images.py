"""The images of a converted data set: whole or tiled, with unannotated and ignored regions set to black."""

import shutil
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely
from lxml import etree
from PIL import Image
from rasterio import Affine
from rasterio.features import geometry_mask

from aerodet.datasets.dataset import Annotations, ObjectFlag, Sample
from aerodet.errors import InvalidParameterError, LimitExceededError, Parameter
from aerodet.geo.georeference import Georeference
from aerodet.imagery.headers import read_image_size
from aerodet.imagery.sidecars import find_sidecar_files
from aerodet.ops.iou import divide_or_zero
from aerodet.ops.polygons import (
    bounds_to_corners,
    compute_bounds_areas,
    compute_min_area_rectangles,
    compute_quadrilateral_areas,
)

MIN_TILE_SIZE = 32
MAX_IMAGE_SIZE = 16384
"""The largest width or height of an image or tile that is decoded and encoded again, in pixels."""
MAX_OVERLAP_FRACTION = 0.75
MIN_VISIBLE_FRACTION = 0.7
"""An object with a smaller fraction of its area in a tile is flagged as truncated, as in DOTA's devkit."""

type PixelBounds = tuple[int, int, int, int]
"""Left, top, right and bottom."""


@dataclass(frozen=True)
class Tiling:
    """Square tiles of `tile_size` pixels, of which neighbors share at least `overlap` pixels."""

    tile_size: int
    overlap: int

    def __post_init__(self) -> None:
        if not MIN_TILE_SIZE <= self.tile_size <= MAX_IMAGE_SIZE:
            raise InvalidParameterError("tile", self.tile_size, f"from {MIN_TILE_SIZE} to {MAX_IMAGE_SIZE}")
        if not 0 <= self.overlap <= MAX_OVERLAP_FRACTION * self.tile_size:
            raise InvalidParameterError("overlap", self.overlap, t"from 0 to 3/4 of {Parameter('tile')}")

    def compute_windows(self, image_size: tuple[int, int]) -> list[PixelBounds]:
        """Return the tiles in row-major order. The last of each row and column ends at the image's edge."""
        width, height = image_size
        return [
            (left, top, min(left + self.tile_size, width), min(top + self.tile_size, height))
            for top in self._compute_offsets(height)
            for left in self._compute_offsets(width)
        ]

    def _compute_offsets(self, length: int) -> list[int]:
        last_offset = max(length - self.tile_size, 0)
        return [*range(0, last_offset, self.tile_size - self.overlap), last_offset]


@dataclass(frozen=True)
class OutputImage:
    """An image or tile that has been written, with annotations in its own pixel coordinates."""

    path: Path
    split: str | None
    size: tuple[int, int]
    """Width and height."""
    annotations: Annotations


def has_masked_regions(sample: Sample) -> bool:
    """Return whether part of the image is unannotated or ignored."""
    return sample.annotated_area is not None or len(sample.ignored_bounds) > 0


def convert_crowds_to_ignored_regions(sample: Sample) -> Sample:
    """Return `sample` with the bounds of its crowd objects as ignored regions instead of annotations."""
    annotations = sample.annotations
    crowd_mask = annotations.flags == ObjectFlag.CROWD
    if not crowd_mask.any():
        return sample
    ignored_bounds = np.vstack([sample.ignored_bounds, annotations.bounds[crowd_mask]])
    return replace(sample, annotations=annotations[~crowd_mask], ignored_bounds=ignored_bounds)


def write_sample_images(
    sample: Sample, output_stem: Path, split: str | None, tiling: Tiling | None, bands: Sequence[int] | None
) -> list[OutputImage]:
    """Write the image of `sample`, or its tiles. `output_stem` is the output path without a suffix."""
    image_path = sample.get_image_path()
    image_size = read_image_size(image_path)
    visible_region = _compute_visible_region(sample, image_size)
    if not tiling and visible_region is None and bands is None:
        return [OutputImage(_copy_image(image_path, output_stem), split, image_size, sample.annotations)]
    if not tiling and max(image_size) > MAX_IMAGE_SIZE:
        cause = t"it is only partly annotated" if bands is None else t"of {Parameter('bands')}"
        raise LimitExceededError(
            t"{image_path} is larger than {MAX_IMAGE_SIZE} px, and cannot be copied because {cause}. "
            t"Pass {Parameter('tile', 1024)}.",
            actual=max(image_size),
            limit=MAX_IMAGE_SIZE,
        )

    windows = tiling.compute_windows(image_size) if tiling else [(0, 0, *image_size)]
    suffix = ".jpg" if image_path.suffix.lower() in (".jpg", ".jpeg") else ".png"
    output_images = []
    with closing(sample.open_image(bands)) as source:
        if source.channel_count > 3:
            raise InvalidParameterError("bands", bands, "one band or three, for JPEG and PNG output")
        for window in windows:
            left, top, right, bottom = window
            window_size = (right - left, bottom - top)
            window_region = None if visible_region is None else shapely.clip_by_rect(visible_region, *window)
            if window_region is not None and not window_region.area:
                continue
            pixels, valid_mask, _ = source.read(left, top, *window_size)
            annotations = crop_annotations(sample.annotations, window) if tiling else sample.annotations
            if tiling and not valid_mask.any() and not len(annotations):
                continue
            if window_region is not None:
                pixels[geometry_mask([window_region], valid_mask.shape, Affine.translation(left, top))] = 0
            tile_tag = f"__1__{left}___{top}" if tiling else ""  # The naming scheme of DOTA's devkit.
            output_path = Path(f"{output_stem}{tile_tag}{suffix}")
            Image.fromarray(pixels).save(output_path, quality=95, subsampling=0, compress_level=1)
            if not tiling and source.georeference:
                _write_georeference(output_path, source.georeference)
            output_images.append(OutputImage(output_path, split, window_size, annotations))
    return output_images


def _copy_image(image_path: Path, output_stem: Path) -> Path:
    """Copy an image and its sidecar files, and return the path of the copy."""
    for path in (image_path, *find_sidecar_files(image_path)):
        shutil.copyfile(path, f"{output_stem}{path.name[len(image_path.stem) :]}")
    return Path(f"{output_stem}{image_path.suffix}")


def _write_georeference(image_path: Path, georeference: Georeference) -> None:
    """Write GDAL's auxiliary metadata file, because a JPEG or PNG cannot store a georeference."""
    document = etree.Element("PAMDataset")
    if georeference.crs:
        etree.SubElement(document, "SRS").text = georeference.crs
    etree.SubElement(document, "GeoTransform").text = ", ".join(map(str, georeference.transform.to_gdal()))
    # GDAL ignores the file if it starts with an XML declaration.
    Path(f"{image_path}.aux.xml").write_bytes(etree.tostring(document, pretty_print=True))


def _compute_visible_region(sample: Sample, image_size: tuple[int, int]) -> shapely.Geometry | None:
    """Return the region that keeps its pixels, which includes every object; None for the whole image.

    The output formats cannot mark a region as unannotated, and black pixels contain no unlabeled objects.
    """
    if not has_masked_regions(sample):
        return None
    region = shapely.box(0, 0, *image_size) if sample.annotated_area is None else sample.annotated_area
    region = region.difference(shapely.union_all(shapely.box(*sample.ignored_bounds.T)))
    bounds = sample.annotations.bounds
    object_regions = shapely.box(*bounds[compute_bounds_areas(bounds) > 0].T)
    return shapely.union_all([region, *object_regions])


def crop_annotations(
    annotations: Annotations, window: PixelBounds, min_visible_fraction: float = MIN_VISIBLE_FRACTION
) -> Annotations:
    """Return the objects that intersect `window`, clipped to it and relative to its top-left corner.

    An object with less than `min_visible_fraction` of its area in `window` is flagged as truncated.
    """
    top_left = np.array(window[:2])
    bottom_right = np.array(window[2:])
    overlap_mask = (annotations.bounds[:, :2] < bottom_right) & (annotations.bounds[:, 2:] > top_left)
    annotations = annotations[overlap_mask.all(axis=1)]

    corners = annotations.corners.copy()
    crossing_mask = ((corners < top_left) | (corners > bottom_right)).any(axis=(1, 2))
    crossing_polygons = shapely.make_valid(shapely.polygons(corners[crossing_mask]))
    intersections = shapely.intersection(crossing_polygons, shapely.box(*window))
    visible_fractions = np.ones(len(annotations))
    visible_fractions[crossing_mask] = divide_or_zero(
        shapely.area(intersections), compute_quadrilateral_areas(corners[crossing_mask])
    )

    clipped_mask = crossing_mask & (visible_fractions > 0)
    visible_parts = intersections[visible_fractions[crossing_mask] > 0]
    bounds_offset = np.tile(top_left, 2)
    bounds = np.clip(annotations.bounds, bounds_offset, np.tile(bottom_right, 2))
    bounds[clipped_mask] = shapely.bounds(visible_parts).reshape(-1, 4)
    corners[clipped_mask] = compute_min_area_rectangles(visible_parts)
    corners = np.clip(corners, top_left, bottom_right)
    degenerate_mask = clipped_mask & (compute_quadrilateral_areas(corners) == 0)
    corners[degenerate_mask] = bounds_to_corners(bounds[degenerate_mask])

    truncated_flags = np.maximum(annotations.flags, ObjectFlag.TRUNCATED)
    cropped = replace(
        annotations,
        bounds=bounds - bounds_offset,
        corners=corners - top_left,
        areas=annotations.areas * visible_fractions,
        flags=np.where(visible_fractions < min_visible_fraction, truncated_flags, annotations.flags),
    )
    return cropped[visible_fractions > 0]
