"""In-memory GDAL datasets: of a user's array, or of a file that GDAL cannot present correctly itself."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from numpy.typing import NDArray
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.io import DatasetReader

from aerodet.errors import LimitExceededError
from aerodet.imagery.errors import InvalidImageInputError

MAX_IN_MEMORY_PIXEL_COUNT = 10**9

_USUAL_BAND_COUNTS = (1, 3, 4)


def copy_array_to_memory(array: NDArray[Any]) -> DatasetReader:
    """Copy (height, width), (height, width, bands) or (bands, height, width) to an in-memory dataset.

    The last axis holds the bands if its length is 1, 3 or 4, or at most that of the first axis. The last of
    four uint8 bands is alpha. The mask of a masked array is preserved.
    """
    planes = array[None] if array.ndim == 2 else array
    if array.ndim == 3 and (array.shape[2] in _USUAL_BAND_COUNTS or array.shape[2] <= array.shape[0]):
        planes = np.moveaxis(array, 2, 0)
    if planes.ndim != 3 or not planes.size or array.dtype.kind not in "uif":
        raise InvalidImageInputError(
            "An image array must be numeric with shape (height, width, bands), "
            f"not {array.dtype} {array.shape}."
        )
    # GDAL requires the native byte order, and floats of 32 or 64 bits.
    item_size = min(max(array.itemsize, 4), 8) if array.dtype.kind == "f" else array.itemsize
    dataset = _create_dataset(np.asarray(planes, f"{array.dtype.kind}{item_size}"))
    if np.ma.is_masked(planes):
        dataset.write_mask(~np.ma.getmaskarray(planes).all(axis=0))
    if len(planes) == 4 and array.dtype == np.uint8:
        dataset.colorinterp = (ColorInterp.red, ColorInterp.green, ColorInterp.blue, ColorInterp.alpha)
    return dataset


def copy_dataset_to_memory(
    dataset: DatasetReader,
    path: Path,
    reason: str,
    rearrange: Callable[[NDArray[Any]], NDArray[Any]] = np.asarray,
) -> DatasetReader:
    """Decode `dataset`, and return a copy with the tags that define its values but with no georeference.

    `rearrange` is applied to the pixels and the mask, (..., height, width). The error for an oversized image
    names its `path` and the `reason` for the copy.
    """
    pixel_count = dataset.width * dataset.height
    if pixel_count > MAX_IN_MEMORY_PIXEL_COUNT:
        raise LimitExceededError(
            f"{path} has {reason}, which is supported up to {MAX_IN_MEMORY_PIXEL_COUNT:.0e} pixels, and it "
            f"has {dataset.width}×{dataset.height}. Export it again as an upright, tiled TIFF.",
            actual=pixel_count,
            limit=MAX_IN_MEMORY_PIXEL_COUNT,
        )
    copy = _create_dataset(rearrange(dataset.read()), dataset.nodata)
    copy.colorinterp = dataset.colorinterp
    copy.update_tags(ns="IMAGE_STRUCTURE", **dataset.tags(ns="IMAGE_STRUCTURE"))
    for band in dataset.indexes:
        copy.update_tags(band, ns="IMAGE_STRUCTURE", **dataset.tags(band, ns="IMAGE_STRUCTURE"))
    if dataset.colorinterp[0] == ColorInterp.palette:
        copy.write_colormap(1, dataset.colormap(1))
    if dataset.mask_flag_enums[0] == [MaskFlags.per_dataset]:
        copy.write_mask(rearrange(dataset.read_masks(1)))
    return copy


def _create_dataset(planes: NDArray[Any], nodata: float | None = None) -> DatasetReader:
    band_count, height, width = planes.shape
    dataset = rasterio.open("", "w+", "MEM", width, height, band_count, dtype=planes.dtype, nodata=nodata)
    dataset.transform = rasterio.Affine.identity()  # GDAL's default for this driver is a vertical flip.
    dataset.write(planes)
    return dataset
