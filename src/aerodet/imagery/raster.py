"""The GDAL-backed image source that supplies pixels to training, evaluation and inference."""

import os
import threading
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray
from rasterio.enums import Resampling
from rasterio.io import DatasetReader
from rasterio.windows import Window

from aerodet.errors import LimitExceededError, Parameter, ParameterConflictError
from aerodet.geo.georeference import Georeference
from aerodet.imagery.bands import create_mask_reader, select_bands
from aerodet.imagery.errors import InvalidImageInputError, RemoteReadError, UnsupportedImageError
from aerodet.imagery.gdal_io import (
    MAX_PIXEL_COUNT,
    check_not_truncated,
    clear_url_cache,
    gdal_environment,
    is_sequential,
    is_striped,
    open_array,
    open_raster,
    open_url,
)
from aerodet.imagery.nodata import MAX_CLIPPED_REGION_SIZE, is_nodata_clipping_value
from aerodet.imagery.radiometry import (
    LEVEL_MARGIN,
    Radiometry,
    invert_values,
    is_min_white,
    sample_band_values,
)
from aerodet.imagery.remote import is_url, redact_url
from aerodet.imagery.sidecars import find_sidecar_files
from aerodet.imagery.source import ImageSource, WindowData
from aerodet.imagery.stretch import CELL_SIZE, Values
from aerodet.imagery.vrt import list_dependency_files
from aerodet.utils.files import StrPath, get_file_fingerprint

if TYPE_CHECKING:
    from shapely import Geometry

type RasterInput = StrPath | DatasetReader | NDArray[Any]

_MAX_CACHE_BYTES = 640 << 20
_FINGERPRINT_WINDOW_SIZE = 256
_MAX_REOPEN_COUNT = 2


class RasterSource(ImageSource):
    """A raster in a file, at a URL, in an open rasterio dataset or in an array.

    A file is validated on construction, and is open only from a read until the next `close`, so that one job
    can hold thousands of sources. `bands` are 1-based.
    """

    def __init__(
        self,
        image: RasterInput,
        *,
        name: str | None = None,
        bands: Sequence[int] | None = None,
        region_of_interest: Geometry | None = None,
    ) -> None:
        self.region_of_interest = region_of_interest
        self.radiometry: Radiometry | None = None
        """Fitted at the first read, unless a mosaic has assigned a shared one."""
        self.path: Path | None = None
        self._url: str | None = None
        self._lock = threading.Lock()
        self._dataset: DatasetReader | None = None
        self._location: str
        """The path or redacted URL, as it appears in messages."""
        if isinstance(image, np.ndarray):
            self._dataset = open_array(image)
            self._location = "array"
        elif isinstance(image, str) and is_url(image):
            self._url = image
            self._location = redact_url(image)
        elif isinstance(image, str | os.PathLike):
            self.path = Path(image)
            self._location = os.fspath(image)
        elif hasattr(image, "read_masks"):
            self._dataset = image
            self._location = image.name
        else:
            raise InvalidImageInputError(
                f"An image must be a path, an open rasterio dataset or an array, not {type(image).__name__}."
            )
        self.name = name or Path(self._location).name
        try:
            self._call_with_retries(partial(self._load_header, bands))
        finally:
            self.close()
        if self.path:
            self.path = self.path.absolute()

    def __getstate__(self) -> dict[str, Any]:
        if not self._can_reopen:
            raise ParameterConflictError(
                t"The workers of {Parameter('cluster')} read files or URLs, and {self.name} is neither."
            )
        return vars(self) | {"_lock": None, "_dataset": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=threading.Lock())

    def read_into(self, window: Window, output: WindowData) -> None:
        self._call_with_retries(partial(self._read_window, window, output))

    def _read_window(self, window: Window, output: WindowData) -> None:
        pixels, valid_mask, _ = output
        # A striped file needs a whole row of windows cached, or each window would decode the strips again.
        row_count = window.height + self._count_margin_rows()
        cache_bytes = min(int(1.2 * self.row_bytes * row_count), _MAX_CACHE_BYTES)
        with self._acquire_dataset(cache_bytes) as dataset:
            valid_mask[:] = self._read_mask(dataset, window, valid_mask.shape) if self._read_mask else True
            if not valid_mask.any():
                return
            if self.radiometry is None:
                self.radiometry = Radiometry.from_dataset(dataset, self.bands)
            radiometry = self.radiometry
            levels = radiometry.read_levels(dataset, self.bands, window)
            needs_conversion = (
                not radiometry.is_identity or len(self.bands) != self.channel_count or self._is_inverted
            )
            raw_shape = (*valid_mask.shape, len(self.bands))
            raw_pixels = np.empty(raw_shape, self.dtype) if needs_conversion else pixels
            resampling = Resampling.bilinear if radiometry.palette is None else Resampling.nearest
            dataset.read(self.bands, window=window, out=np.moveaxis(raw_pixels, 2, 0), resampling=resampling)
            if self._is_inverted:
                raw_pixels = invert_values(raw_pixels, dataset)
        if raw_pixels.dtype.kind == "f":
            valid_mask &= np.isfinite(raw_pixels).all(axis=2)
        if needs_conversion:
            pixels[:] = radiometry.convert_to_uint8(raw_pixels, levels)
        if not valid_mask.all():
            pixels[~valid_mask] = 0

    def close(self) -> None:
        with self._lock:
            if self._can_reopen and self._dataset is not None:
                self._dataset.close()
                self._dataset = None

    def get_fingerprint(self) -> object:
        return self.name, self.get_size(), self.bands, repr(self.georeference), self._fingerprint_content()

    def uses_file(self, path: Path) -> bool:
        files = list_dependency_files(self.path) if self.path else [Path(self._location)]
        return os.path.exists(path) and any(os.path.exists(file) and path.samefile(file) for file in files)

    def copy_with_name(self, name: str) -> Self:
        """Return a source for the same raster, named `name`."""
        # `copy.copy` would use the pickle state, which excludes arrays. A dataset that cannot be reopened is
        # shared, and so is its lock.
        duplicate = object.__new__(type(self))
        vars(duplicate).update(self.__getstate__() if self._can_reopen else vars(self), _lock=self._lock)
        duplicate.name = name
        return duplicate

    def sample_values(self, windows_per_axis: int) -> Values | None:
        """Return a sample to fit a stretch to, as `sample_band_values` does."""
        with self._acquire_dataset() as dataset:
            return sample_band_values(dataset, self.bands, windows_per_axis)

    @property
    def _can_reopen(self) -> bool:
        return bool(self.path or self._url)

    @contextmanager
    def _acquire_dataset(self, cache_bytes: int = 0) -> Iterator[DatasetReader]:
        """Yield the dataset, opened if necessary, under the lock: a GDAL dataset is not thread-safe."""
        with self._lock, gdal_environment(self._location, cache_bytes):
            if self._dataset is not None and self._dataset.closed:  # The caller has closed its own dataset.
                if not os.path.isfile(self._location):
                    raise InvalidImageInputError(f"{self._location} is closed, so its pixels cannot be read.")
                self.path = Path(self._location)
                self._dataset = None
            if self._dataset is None:
                self._dataset = open_raster(self.path) if self.path else open_url(str(self._url))
            yield self._dataset

    def _call_with_retries(self, operation: Callable[[], None]) -> None:
        """Call `operation`. For a URL, repeat it after a failure: GDAL caches some incomplete responses."""
        for _ in range(_MAX_REOPEN_COUNT if self._url else 0):
            try:
                return operation()
            except RemoteReadError as error:
                if error.status_code is not None:
                    raise
                self.close()
                clear_url_cache(str(self._url))
        return operation()

    def _load_header(self, requested_bands: Sequence[int] | None) -> None:
        with self._acquire_dataset() as dataset:
            self._validate_dataset(dataset)
            self._read_metadata(dataset, requested_bands)

    def _count_margin_rows(self) -> int:
        """Return the greatest number of rows above and below a window that reading it can decode."""
        if self._has_clipping_nodata:
            return 2 * MAX_CLIPPED_REGION_SIZE
        return 0 if self.dtype == np.uint8 else 2 * LEVEL_MARGIN * CELL_SIZE

    def _validate_dataset(self, dataset: DatasetReader) -> None:
        location = self._location
        pixel_count = dataset.width * dataset.height
        if pixel_count > MAX_PIXEL_COUNT:
            raise LimitExceededError(
                f"{location} declares {dataset.width}×{dataset.height} pixels; the limit is "
                f"{MAX_PIXEL_COUNT:.0e}. Split it into several files.",
                actual=pixel_count,
                limit=MAX_PIXEL_COUNT,
            )
        if "complex" in dataset.dtypes[0]:
            raise UnsupportedImageError(
                f"{location} has complex pixels. Convert it to amplitude first.", path=location
            )
        if len(set(dataset.dtypes)) > 1:
            raise UnsupportedImageError(
                f"{location} has bands of several data types. Convert them to one type.", path=location
            )
        if self.path:
            check_not_truncated(dataset, self.path)

    def _read_metadata(self, dataset: DatasetReader, requested_bands: Sequence[int] | None) -> None:
        self.width = dataset.width
        self.height = dataset.height
        self.bands = select_bands(dataset, requested_bands, self._location)
        self.channel_count = max(3, len(self.bands))
        self.dtype = np.dtype(dataset.dtypes[self.bands[0] - 1])
        self._is_inverted = is_min_white(dataset)
        self._has_clipping_nodata = is_nodata_clipping_value(dataset, self.bands)
        self._read_mask = create_mask_reader(dataset, self.bands)
        self.is_sequential = is_sequential(dataset, self.path)
        if is_striped(dataset, self.path):
            plane_count = dataset.count + bool(self._read_mask)
            self.row_bytes = self.width * plane_count * self.dtype.itemsize
        # GDAL assigns an arbitrary transform to an in-memory dataset.
        is_plain_array = not self._can_reopen and dataset.driver == "MEM" and not dataset.crs
        self.georeference = None if is_plain_array else Georeference.from_dataset(dataset, self._location)

    def _fingerprint_content(self) -> object:
        if self.path:
            images = list_dependency_files(self.path)
            sidecar_files = [file for image in images for file in find_sidecar_files(image)]
            return [get_file_fingerprint(file) for file in images + sidecar_files]
        is_in_memory = self._dataset is not None and self._dataset.driver == "MEM"
        with self._acquire_dataset() as dataset:
            if is_in_memory:
                return [zlib.crc32(dataset.read(band)) for band in self.bands]
            size = _FINGERPRINT_WINDOW_SIZE
            checksum = zlib.crc32(dataset.read(window=Window(self.width // 2, self.height // 2, size, size)))
        file_status = get_file_fingerprint(Path(self._location)) if os.path.isfile(self._location) else None
        return self._location, checksum, file_status
