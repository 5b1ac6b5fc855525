"""Opening of files, URLs and arrays as GDAL datasets, and translation of GDAL's errors."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import rasterio
import rasterio.cache
from numpy.typing import NDArray
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.io import DatasetReader, MemoryFile
from rasterio.windows import Window

from aerodet.errors import InputNotFoundError, InvalidFileError
from aerodet.imagery.errors import (
    CorruptImageError,
    RemoteReadError,
    UnsupportedImageError,
    UnsupportedVrtError,
)
from aerodet.imagery.in_memory import copy_array_to_memory, copy_dataset_to_memory
from aerodet.imagery.jpeg_header import normalize_jpeg_header
from aerodet.imagery.orientation import read_orientation
from aerodet.imagery.remote import REMOTE_GDAL_OPTIONS, install_log_redaction, is_url
from aerodet.imagery.sidecars import find_sidecar_files
from aerodet.imagery.vrt import list_dependency_files, read_vrt_sources

MAX_PIXEL_COUNT = 10**11

_DRIVERS_BY_SIGNATURE = {
    b"II": "GTiff",
    b"MM": "GTiff",
    b"\xff\xd8": "JPEG",
    b"\x89P": "PNG",
    b"BM": "BMP",
    b"RI": "WEBP",
    b"\0\0\0\x0cjP": "JP2OpenJPEG",
    b"\xff\x4f": "JP2OpenJPEG",
}
"""An explicit driver prevents GDAL from opening formats that can reference other files or servers."""
_SEQUENTIAL_DRIVERS = ("JPEG", "PNG", "WEBP")
_END_MARKERS = {"JPEG": b"\xff\xd9", "PNG": b"IEND"}
_MAX_VRT_DEPTH = 4

_block_cache_bytes = 36 << 20
"""Initially enough for two large tiles, so that the overlap of consecutive tiles is decoded once.

GDAL has one block cache per process, so its size only grows: shrinking it would evict another raster's rows.
"""


def configure_gdal_warnings() -> None:
    """Ignore `NotGeoreferencedWarning` in this process, because plain images are valid input.

    `warnings.catch_warnings` around each read would not be thread-safe.
    """
    # Adding a filter again would reset the registries that deduplicate other warnings.
    if ("ignore", None, NotGeoreferencedWarning, None, 0) not in warnings.filters:
        warnings.filterwarnings("ignore", category=NotGeoreferencedWarning)


@contextmanager
def gdal_environment(name: str, cache_bytes: int = 0) -> Iterator[None]:
    """Configure GDAL to read the path or redacted URL `name`, and translate its errors.

    The block cache grows to at least `cache_bytes`.
    """
    global _block_cache_bytes
    _block_cache_bytes = max(_block_cache_bytes, cache_bytes)
    configure_gdal_warnings()
    options: dict[str, object] = {
        "GDAL_CACHEMAX": _block_cache_bytes,
        "GDAL_ERROR_ON_LIBJPEG_WARNING": True,  # Otherwise a damaged JPEG decodes to wrong pixels.
        "GDAL_DISABLE_READDIR_ON_OPEN": True,  # Otherwise each open lists the directory.
        "GDAL_NUM_THREADS": "ALL_CPUS",
        "GDAL_PNG_WHOLE_IMAGE_OPTIM": False,  # That code path does not detect truncation.
    }
    if is_url(name):
        install_log_redaction()
        options |= REMOTE_GDAL_OPTIONS
    try:
        with rasterio.Env(**options):
            yield
    except RasterioError as error:
        if is_url(name):
            # GDAL's message may contain the URL's credentials, so only the status code is kept.
            match = re.search(r"HTTP response code[^\d]*(\d+)", str(error))
            raise RemoteReadError(name, int(match[1]) if match else None) from None
        raise CorruptImageError(
            f"{name} is truncated or damaged. Copy or export it again.", path=name
        ) from error


def open_url(url: str) -> DatasetReader:
    """Open a remote GeoTIFF. Call this inside `gdal_environment`."""
    dataset = rasterio.open(_get_gdal_path(url), driver="GTiff")
    if dataset.crs:
        return dataset
    # libtiff ignores the tags that an incomplete response cuts off.
    dataset.close()
    clear_url_cache(url)
    return rasterio.open(_get_gdal_path(url), driver="GTiff")


def clear_url_cache(url: str) -> None:
    """Discard the responses for `url` that GDAL has cached."""
    rasterio.cache.invalidate(_get_gdal_path(url))


def open_raster(path: Path) -> DatasetReader:
    """Open a local image by its signature, not its suffix. Call this inside `gdal_environment`.

    The EXIF orientation of an image with no georeference is applied, as viewers and labeling tools do.
    """
    driver = _detect_driver(path)
    dataset = _open_with_sidecars(path, driver)
    if driver == "JPEG":
        return _open_jpeg(dataset, path)
    is_georeferenced = not dataset.transform.is_identity or dataset.gcps[0] or dataset.rpcs
    orientation = None if is_georeferenced else read_orientation(path, driver)
    if orientation is None:
        return dataset
    with dataset:
        return copy_dataset_to_memory(dataset, path, "an orientation tag", orientation.make_upright)


def open_array(array: NDArray[Any]) -> DatasetReader:
    """Copy `array` to an in-memory dataset, as `copy_array_to_memory` describes."""
    configure_gdal_warnings()
    return copy_array_to_memory(array)


def read_file_header(path: Path, byte_count: int) -> bytes:
    """Return the first `byte_count` bytes. Raise if the file is unreadable, empty or not named in UTF-8."""
    try:
        with path.open("rb") as file:
            header = file.read(byte_count)
    except FileNotFoundError:
        raise InputNotFoundError(f"{path} does not exist.", path=path) from None
    except OSError as error:
        raise InvalidFileError(f"Cannot read {path}: {error.strerror}.", path=path) from error
    has_surrogates = any("\ud800" <= character <= "\udfff" for character in str(path.absolute()))
    if has_surrogates:
        raise UnsupportedImageError(
            f"{str(path)!a} has a name that is not UTF-8, which GDAL cannot open. Rename it.", path=path
        )
    if not header:
        raise CorruptImageError(f"{path} is empty (0 bytes). Copy or export it again.", path=path)
    return header


def is_striped(dataset: DatasetReader, path: Path | None) -> bool:
    """Return whether `dataset` is stored in full-width blocks.

    A VRT has the layout of its first source, unless that covers less than a quarter of its width.
    """
    _, block_width = dataset.block_shapes[0]
    if block_width >= dataset.width:
        return True
    source_paths = read_vrt_sources(path) if path and dataset.driver == "VRT" else []
    if not source_paths:
        return False
    with open_raster(source_paths[0]) as source:
        return 4 * source.width >= dataset.width and is_striped(source, source_paths[0])


def is_sequential(dataset: DatasetReader, path: Path | None) -> bool:
    """Return whether `dataset`, or any source of a VRT, can only be decoded from its first row."""
    if path and dataset.driver == "VRT":
        files = list_dependency_files(path)
        return any(_match_signature(read_file_header(file, 8)) in _SEQUENTIAL_DRIVERS for file in files)
    return dataset.driver in _SEQUENTIAL_DRIVERS


def check_not_truncated(dataset: DatasetReader, path: Path) -> None:
    """Decode the last pixel, unless the file has its end marker. Call this inside `gdal_environment`."""
    end_marker = _END_MARKERS.get(dataset.driver)
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 16, 0))
        has_end_marker = end_marker is not None and end_marker in file.read()
    if not has_end_marker:
        dataset.read(window=Window(dataset.width - 1, dataset.height - 1, 1, 1))


def _get_gdal_path(url: str) -> str:
    scheme, location = url.split("://", 1)
    scheme = scheme.lower()
    return f"/vsicurl/{url}" if scheme.startswith("http") else f"/vsi{scheme}/{location}"


def _match_signature(header: bytes) -> str | None:
    drivers = (driver for signature, driver in _DRIVERS_BY_SIGNATURE.items() if header.startswith(signature))
    return next(drivers, None)


def _detect_driver(path: Path, vrt_depth: int = 0) -> str:
    """Return the GDAL driver for `path`. The sources of a VRT are validated recursively."""
    header = read_file_header(path, 256)
    if driver := _match_signature(header):
        return driver
    if b"<VRTDataset" not in header or path.suffix.lower() != ".vrt":
        raise UnsupportedImageError(
            f"{path} is not an image in a supported format. Pass a GeoTIFF, a JPEG or a PNG.", path=path
        )
    if vrt_depth == _MAX_VRT_DEPTH:
        raise UnsupportedVrtError(
            f"{path} is a VRT that is nested in {vrt_depth} others or references itself. Build a single VRT.",
            path=path,
        )
    for source_path in read_vrt_sources(path):
        _detect_driver(source_path, vrt_depth + 1)
    return "VRT"


def _open_with_sidecars(path: Path, driver: str) -> DatasetReader:
    """Open `path`, and list its directory only if GDAL cannot guess the spelling of a sidecar file."""
    sidecar_suffixes = [file.name.removeprefix(path.stem) for file in find_sidecar_files(path)]
    if all(suffix.startswith(".") and suffix.islower() for suffix in sidecar_suffixes):
        return rasterio.open(path.absolute(), driver=driver)
    with rasterio.Env(GDAL_DISABLE_READDIR_ON_OPEN=False, GDAL_READDIR_LIMIT_ON_OPEN=0):
        return rasterio.open(path.absolute(), driver=driver)


def _open_jpeg(dataset: DatasetReader, path: Path) -> DatasetReader:
    """Return `dataset`, or close it and return a replacement that is upright and has a conforming header."""
    is_rotated = dataset.transform.is_identity and dataset.get_tag_item("EXIF_Orientation") not in (None, "1")
    options = {"APPLY_ORIENTATION": "YES"} if is_rotated else {}
    normalized_content = normalize_jpeg_header(path)
    if normalized_content is None and not is_rotated:
        return dataset
    with dataset:
        if normalized_content is None:
            return rasterio.open(path.absolute(), driver="JPEG", **options)
        with (
            MemoryFile(normalized_content) as file,
            file.open(driver="JPEG", **options) as normalized_dataset,
        ):
            copy = copy_dataset_to_memory(normalized_dataset, path, "a nonconforming JPEG header")
        copy.transform = dataset.transform
        copy.nodata = dataset.nodata
        if dataset.crs:
            copy.crs = dataset.crs
        return copy
