"""Selection of a dataset's bands, and of the mask that marks their valid pixels."""

import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.io import DatasetReader
from rasterio.windows import Window

from aerodet.errors import InvalidParameterError, MissingParameterError, Parameter, ParameterConflictError
from aerodet.imagery.nodata import is_nodata_clipping_value, read_mask_keeping_clipped_regions
from aerodet.ops.boxes import BoolArray

type MaskReader = Callable[[DatasetReader, Window, tuple[int, ...]], BoolArray]
"""Takes a dataset, a window and an output shape (height, width); returns true for the valid pixels."""

MAX_BAND_COUNT = 16

_RGB = (ColorInterp.red, ColorInterp.green, ColorInterp.blue)


def validate_bands(bands: Any) -> list[int]:
    """Return a user's `bands`, an integer or a sequence or array of integers, as a list of `int`."""
    try:
        band_numbers = [operator.index(band) for band in (bands if np.iterable(bands) else [bands])]
    except TypeError:
        raise InvalidParameterError("bands", bands, "a list of integers, such as [3, 2, 1]") from None
    if len(band_numbers) in (0, 2) or len(band_numbers) > MAX_BAND_COUNT:
        raise InvalidParameterError("bands", band_numbers, f"one band number, or from 3 to {MAX_BAND_COUNT}")
    return band_numbers


def select_bands(dataset: DatasetReader, requested_bands: Sequence[int] | None, name: str) -> list[int]:
    """Return the 1-based bands to read: red, green, blue and any others, or one grayscale or palette band."""
    if requested_bands is not None:
        bands = validate_bands(requested_bands)
        if not all(1 <= band <= dataset.count for band in bands):
            raise ParameterConflictError(
                t"{name} has {dataset.count} band(s), so {Parameter('bands', bands)} is out of range. "
                t"Choose bands from 1 to {dataset.count}."
            )
        return bands
    interpretations = list(dataset.colorinterp)
    if all(color in interpretations for color in _RGB):
        return [interpretations.index(color) + 1 for color in _RGB]
    alpha_bands = _find_alpha_bands(dataset)
    data_bands = [band for band in dataset.indexes if band not in alpha_bands] or [1]
    if len(data_bands) > 3:
        raise MissingParameterError(
            t"{name} has {len(data_bands)} bands and does not declare which are red, green and blue. "
            t"Specify them, as in {Parameter('bands', [3, 2, 1])}."
        )
    return data_bands if len(data_bands) == 3 else data_bands[:1]


def create_mask_reader(dataset: DatasetReader, bands: Sequence[int]) -> MaskReader | None:
    """Return a picklable reader of the valid pixels of `bands`; None without nodata, alpha or a mask."""
    mask_flags = dataset.mask_flag_enums[bands[0] - 1]
    alpha_bands = _find_alpha_bands(dataset)
    if MaskFlags.alpha in mask_flags and alpha_bands[-1] in bands:  # Infrared is often tagged as alpha.
        return None
    if MaskFlags.nodata in mask_flags and is_nodata_clipping_value(dataset, bands):
        return partial(read_mask_keeping_clipped_regions, list(bands))
    if any(MaskFlags.all_valid not in dataset.mask_flag_enums[band - 1] for band in bands):
        return partial(_read_gdal_mask, bands[:1] if MaskFlags.per_dataset in mask_flags else bands)
    # GDAL derives a mask only from an alpha band that is the second or the fourth.
    unselected_alpha_bands = [band for band in alpha_bands if band not in bands]
    return partial(_read_alpha_mask, unselected_alpha_bands[-1]) if unselected_alpha_bands else None


def _find_alpha_bands(dataset: DatasetReader) -> list[int]:
    return [band for band, color in enumerate(dataset.colorinterp, 1) if color == ColorInterp.alpha]


def _read_gdal_mask(
    bands: Sequence[int], dataset: DatasetReader, window: Window, shape: tuple[int, ...]
) -> BoolArray:
    band_masks = dataset.read_masks(bands, window=window, out_shape=(len(bands), *shape))
    return np.asarray(band_masks.any(axis=0))


def _read_alpha_mask(band: int, dataset: DatasetReader, window: Window, shape: tuple[int, ...]) -> BoolArray:
    return np.asarray(dataset.read(band, window=window, out_shape=shape) > 0)
