"""Expansion of paths, glob patterns, URLs and arrays into uniquely named image sources."""

import glob
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from aerodet.errors import AerodetError, InputNotFoundError, OutputExistsError, warn_skipped
from aerodet.imagery.errors import InvalidImageInputError
from aerodet.imagery.raster import RasterInput, RasterSource
from aerodet.imagery.remote import is_url, redact_url
from aerodet.imagery.source import ImageSource, ReadErrors
from aerodet.imagery.source_names import name_files
from aerodet.imagery.video import VideoSource
from aerodet.imagery.vrt import read_vrt_sources
from aerodet.utils.embedded_checksums import is_rendered_output
from aerodet.utils.files import list_files

type _Input = RasterInput | RasterSource
"""After `_expand_pattern`, a local file or directory is always a `Path`, and a `str` is always a URL."""

IMAGE_SUFFIXES = frozenset(
    {".tif", ".tiff", ".jpg", ".jpeg", ".png", ".bmp", ".webp", ".jp2", ".j2k", ".vrt"}
)
VIDEO_SUFFIXES = frozenset({".mp4", ".mov", ".m4v", ".avi", ".mkv", ".webm"})
_UNSUPPORTED_SUFFIXES = frozenset({".gif", ".heic", ".ecw", ".sid", ".img", ".ntf", ".dng", ".mts"})


def filter_image_files(files: Sequence[Path], suffixes: frozenset[str] = IMAGE_SUFFIXES) -> list[Path]:
    """Return the `files` with one of `suffixes`, except aerodet's outputs and VRTs of other `files`.

    Warns about those, and about images in unsupported formats.
    """
    unsupported_names = [file.name for file in files if file.suffix.lower() in _UNSUPPORTED_SUFFIXES]
    warn_skipped("image(s) in an unsupported format", unsupported_names)
    image_files = [file for file in files if file.suffix.lower() in suffixes]
    rendered_files = set(filter(is_rendered_output, image_files))
    warn_skipped(
        "annotated image(s) or video(s) that aerodet wrote; pass the path of one to read it",
        sorted(file.name for file in rendered_files),
    )
    redundant_vrts = _find_redundant_vrts(image_files)
    warn_skipped(
        "VRT(s) whose sources are read directly; pass the path of one to read it",
        sorted(file.name for file in redundant_vrts),
    )
    return [file for file in image_files if file not in redundant_vrts and file not in rendered_files]


def open_sources(
    inputs: RasterInput | Iterable[RasterInput | RasterSource],
    bands: Sequence[int] | None = None,
    *,
    suffixes: frozenset[str] = IMAGE_SUFFIXES,
    output_paths: Iterable[Path] = (),
    frame_stride: int = 1,
) -> list[ImageSource]:
    """Validate and return a source for each image in `inputs`, named as `name_files` describes.

    Directories and glob patterns expand to their files with one of `suffixes`. Videos are opened only if
    `suffixes` includes theirs, with `frame_stride`. Raises if an image is one of `output_paths`.
    """
    images = _discover_images(inputs, suffixes, output_paths)
    return [_open_source(image, name, bands, suffixes, frame_stride) for name, image in images.items()]


def open_readable_sources(
    inputs: RasterInput | Iterable[RasterInput | RasterSource],
    bands: Sequence[int] | None = None,
    *,
    suffixes: frozenset[str] = IMAGE_SUFFIXES,
    output_paths: Iterable[Path] = (),
    frame_stride: int = 1,
) -> tuple[list[ImageSource], ReadErrors]:
    """Like `open_sources`, but return the errors of unreadable files and URLs instead of raising them."""
    sources = []
    read_errors: ReadErrors = {}
    for name, image in _discover_images(inputs, suffixes, output_paths).items():
        try:
            sources.append(_open_source(image, name, bands, suffixes, frame_stride))
        except AerodetError as error:
            if not isinstance(image, Path | str):
                raise
            read_errors[name] = error
    return sources, read_errors


def _find_redundant_vrts(image_files: Sequence[Path]) -> set[Path]:
    vrt_files = [file for file in image_files if file.suffix.lower() == ".vrt"]
    if not vrt_files:
        return set()
    resolved_files = {file.resolve() for file in image_files}
    redundant_vrts = set()
    for file in vrt_files:
        with suppress(AerodetError, OSError):  # Opening the file reports the cause.
            if all(source.resolve() in resolved_files for source in read_vrt_sources(file)):
                redundant_vrts.add(file)
    return redundant_vrts


def _discover_images(
    inputs: RasterInput | Iterable[_Input], suffixes: frozenset[str], output_paths: Iterable[Path]
) -> dict[str, _Input]:
    """Return the distinct images in `inputs`, by name."""
    if not isinstance(inputs, Iterable) or isinstance(inputs, str | np.ndarray):
        inputs = [inputs]
    all_images: list[_Input] = []
    directories_by_file: dict[Path, Path] = {}
    for item in inputs:
        matches = _expand_pattern(item, suffixes)
        item_images = [image for match in matches for image in _expand_directory(match, suffixes)]
        all_images += item_images
        if paths := [match for match in matches if isinstance(match, Path)]:
            directory = Path(
                os.path.commonpath([path if os.path.isdir(path) else path.parent for path in paths])
            )
            directories_by_file |= {file: directory for file in item_images if isinstance(file, Path)}
    images = _deduplicate_images(all_images)
    if not images:
        raise InvalidImageInputError("No imagery was given.")
    # This is checked on paths, because an unreadable file never becomes a source.
    files = [image for image in images if isinstance(image, Path)]
    _check_outputs_differ(output_paths, files)
    return _assign_names(images, name_files({file: directories_by_file[file] for file in files}))


def _expand_pattern(image: _Input, suffixes: frozenset[str]) -> Sequence[_Input]:
    """Convert a local name to its matching paths. Windows shells and Python callers do not expand globs."""
    if not isinstance(image, str | os.PathLike) or (isinstance(image, str) and is_url(image)):
        return [image]
    pattern = os.path.expanduser(image)
    if os.path.lexists(pattern) or not any(wildcard in pattern for wildcard in "*?["):
        return [Path(pattern)]
    paths = [Path(match) for match in sorted(glob.glob(pattern, recursive=True))]
    matches = filter_image_files(paths, suffixes) + [path for path in paths if path.is_dir()]
    if not matches:
        raise InputNotFoundError(f"No image matches {pattern}.", path=pattern)
    return matches


def _expand_directory(image: _Input, suffixes: frozenset[str]) -> Sequence[_Input]:
    if not isinstance(image, Path) or not os.path.isdir(image):
        return [image]
    files = filter_image_files(list_files(image), suffixes)
    if not files:
        raise InputNotFoundError(f"{image} contains no GeoTIFF, JPEG or PNG images.", path=image)
    return files


def _deduplicate_images(images: Sequence[_Input]) -> list[_Input]:
    """Drop repeated paths and URLs. Arrays and datasets are always distinct."""
    images_by_key: dict[str | int, _Input] = {}
    for index, image in enumerate(images):
        if isinstance(image, Path):
            images_by_key[os.path.abspath(image)] = image
        elif isinstance(image, str):
            images_by_key[image] = image
        else:
            images_by_key[index] = image
    return list(images_by_key.values())


def _check_outputs_differ(output_paths: Iterable[Path], image_paths: Sequence[Path]) -> None:
    for output_path in filter(os.path.exists, output_paths):
        if any(os.path.exists(path) and output_path.samefile(path) for path in image_paths):
            raise OutputExistsError(
                f"{output_path} is one of the input images. Choose another output.", path=output_path
            )


def _assign_names(images: Sequence[_Input], file_names: dict[Path, str]) -> dict[str, _Input]:
    """Name paths by `file_names`, and URLs relative to their common directory.

    A repeated name gets the image's 1-based position as a suffix.
    """
    url_paths = {url: redact_url(url).split("://")[1] for url in images if isinstance(url, str)}
    url_prefix = os.path.commonprefix(list(url_paths.values()))  # noqa: RUF071 (truncated on the next line)
    url_directory_length = url_prefix.rfind("/") + 1
    images_by_name: dict[str, _Input] = {}
    for position, image in enumerate(images, 1):
        if isinstance(image, Path):
            name = file_names[image]
        elif isinstance(image, str):
            name = url_paths[image][url_directory_length:]
        elif isinstance(image, RasterSource):
            name = image.name
        else:
            name = Path(getattr(image, "name", "array")).name
        while name in images_by_name:
            name = f"{name} ({position})"
        images_by_name[name] = image
    return images_by_name


def _open_source(
    image: _Input, name: str, bands: Sequence[int] | None, suffixes: frozenset[str], frame_stride: int
) -> ImageSource:
    if isinstance(image, Path) and image.suffix.lower() in VIDEO_SUFFIXES & suffixes:
        return VideoSource(image, name, bands, frame_stride)
    if not isinstance(image, RasterSource):
        return RasterSource(image, name=name, bands=bands)
    return image if image.name == name else image.copy_with_name(name)
