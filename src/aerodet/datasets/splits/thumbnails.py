"""Grayscale thumbnails of images in any raster format, reduced by a power of two."""

import math
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL.ExifTags import Base
from PIL.JpegImagePlugin import JpegImageFile
from rasterio.enums import ColorInterp, MaskFlags, Resampling
from rasterio.io import DatasetReader
from rasterio.windows import Window

from aerodet.datasets.splits.photo_footprint import PHOTO_POSITION_ERROR, estimate_photo_georeference
from aerodet.geo.georeference import Georeference
from aerodet.imagery.gdal_io import MAX_PIXEL_COUNT, gdal_environment, open_raster
from aerodet.imagery.headers import find_sidecar_files, get_size_and_georeference
from aerodet.ops.boxes import BoolArray

type GrayImage = NDArray[np.float32]
"""(height, width), with a nominal range of 0 to 255."""

MAX_GEOREFERENCED_PIXELS = 100_000_000
"""A larger raster that is located on Earth is compared by footprint only, and is not decoded."""
_MAX_JPEG_REDUCTION = 8
_LUMA_WEIGHTS = np.array([0.299, 0.587, 0.114], np.float32)


class Thumbnail(NamedTuple):
    """A reduced image, with the metadata of its source."""

    size: tuple[int, int]
    """The width and height of the source, in pixels."""
    georeference: Georeference | None
    reduction: int
    """Source pixels per thumbnail pixel. The remainder at the right and bottom borders is dropped."""
    pixels: GrayImage | None
    """None if the source is too large to decode."""
    valid_mask: BoolArray | None = None
    """False for nodata; None if every pixel is valid."""
    position_error: float = 0
    """The uncertainty of `georeference`, in source pixels."""


def compute_reduction(size: tuple[int, int], max_side: float) -> int:
    """Return the smallest power of two that reduces both sides of `size` to at most `max_side`."""
    return 1 << max(math.ceil(math.log2(max(size) / max_side)), 0)


def read_thumbnail(path: Path, preferred_side: float) -> Thumbnail:
    """Read the image at `path` with a long side of at most `preferred_side` pixels.

    A large scene may have twice that side, so that tiles cut from it remain recognizable.
    """
    if path.suffix.lower() in (".jpg", ".jpeg") and not find_sidecar_files(path):
        # Pillow decodes only the luma of a JPEG. GDAL handles reoriented images and errors.
        with suppress(OSError, SyntaxError, ValueError), JpegImageFile(path) as image:
            if "exif" not in image.info or image.getexif().get(Base.Orientation, 1) == 1:
                return _decode_jpeg(image, preferred_side)
    with gdal_environment(str(path)), open_raster(path) as dataset:
        size, georeference = get_size_and_georeference(dataset, path)
        reduction = _select_reduction(size, preferred_side)
        max_pixels = (
            MAX_GEOREFERENCED_PIXELS if georeference and georeference.is_geodetic else MAX_PIXEL_COUNT
        )
        if math.prod(size) > max_pixels or min(size) < reduction:
            return Thumbnail(size, georeference, reduction, None)
        return Thumbnail(size, georeference, reduction, *_decode_raster(dataset, reduction))


def reduce_image(pixels: GrayImage, reduction: int) -> GrayImage:
    """Average blocks of `reduction` × `reduction` pixels. A side shorter than that becomes one pixel."""
    height, width = (max(side // reduction, 1) for side in pixels.shape)
    whole_blocks = pixels[: height * reduction, : width * reduction]
    return np.asarray(cv2.resize(whole_blocks, (width, height), interpolation=cv2.INTER_AREA), np.float32)


def _select_reduction(size: tuple[int, int], preferred_side: float) -> int:
    preferred_reduction = min(compute_reduction(size, preferred_side), _MAX_JPEG_REDUCTION)
    return max(preferred_reduction, compute_reduction(size, 2 * preferred_side))


def _decode_jpeg(image: JpegImageFile, preferred_side: float) -> Thumbnail:
    size = image.size
    georeference = estimate_photo_georeference(image)
    reduction = _select_reduction(size, preferred_side)
    width, height = (max(side // reduction, 1) for side in size)
    _, (_, _, draft_width, _) = image.draft("L", (width, height)) or (None, (0, 0, *size))
    pixels = np.asarray(image.convert("L"), np.float32)
    remaining_reduction = round(reduction * draft_width / size[0])
    pixels = reduce_image(pixels, remaining_reduction)[:height, :width]
    return Thumbnail(size, georeference, reduction, pixels, position_error=PHOTO_POSITION_ERROR * size[0])


def _decode_raster(dataset: DatasetReader, reduction: int) -> tuple[GrayImage, BoolArray | None]:
    shape = (dataset.height // reduction, dataset.width // reduction)
    window = Window(0, 0, shape[1] * reduction, shape[0] * reduction)
    bands = [1, 2, 3] if dataset.count >= 3 else [1]
    planes = dataset.read(bands, window=window, out_shape=shape, resampling=Resampling.average)
    if dataset.colorinterp[0] == ColorInterp.palette:
        palette = np.array(list(dataset.colormap(1).values()), np.float32)
        planes = np.moveaxis(palette[:, :3].take(planes[0], axis=0, mode="clip"), 2, 0)
    with np.errstate(over="ignore", invalid="ignore"):
        planes = planes.real.astype(np.float32)
        pixels = np.einsum("c,chw->hw", _LUMA_WEIGHTS, planes) if len(planes) == 3 else planes[0]
    valid_mask = np.isfinite(pixels)
    if MaskFlags.all_valid not in dataset.mask_flag_enums[0]:
        valid_mask &= dataset.read_masks(1, window=window, out_shape=shape) > 0
    if dataset.dtypes[0] != "uint8" and valid_mask.any():
        pixels = _normalize_contrast(pixels, pixels[valid_mask])
    if valid_mask.all():
        return pixels, None
    return np.where(valid_mask, pixels, np.float32(0)), valid_mask


def _normalize_contrast(pixels: GrayImage, valid_values: GrayImage) -> GrayImage:
    """Scale to the contrast of 8-bit imagery. Quartiles of distinct values disregard clouds and fill."""
    lower_quartile, median, upper_quartile = np.percentile(np.unique(valid_values), (25, 50, 75))
    gain = 64 / ((upper_quartile - lower_quartile) or 1)
    normalized_pixels: GrayImage = np.clip((pixels - median) * gain + 128, -255, 510).astype(np.float32)
    return normalized_pixels
