"""The output formats by file extension, with validation and atomic writing of output files."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from aerodet.errors import OutputExistsError, Parameter, ParameterConflictError, format_name_list
from aerodet.imagery.source import ImageSource
from aerodet.inference.result import InferenceResult
from aerodet.outputs import coco, csv, html, image, vector, video
from aerodet.outputs.errors import UnknownOutputFormatError
from aerodet.utils.files import StrPath, check_suffix, check_writable, write_atomically

if TYPE_CHECKING:
    from aerodet.inference.aoi import AreasOfInterest

type Writer = Callable[[InferenceResult, Path], None]
type SourceValidator = Callable[[Sequence[ImageSource], Path], None]


@dataclass(frozen=True)
class OutputFile:
    """A file to write. With `points`, each object is written as its center instead of its box."""

    path: Path
    points: bool = False
    writer: Writer | None = None
    """Replaces the default writer of the format."""


@dataclass(frozen=True)
class OutputFormat:
    """The functions that write and validate one file type."""

    write_boxes: Writer
    write_points: Writer | None = None
    check_sources: SourceValidator | None = None
    """Raises if the file cannot represent detections from the sources."""
    sidecar_suffixes: tuple[str, ...] = ()
    """The extensions of the other files of the output, including indexes that a GIS adds later."""


def _create_feature_format(
    write: Callable[..., None],
    check_sources: SourceValidator | None = None,
    sidecar_suffixes: tuple[str, ...] = (),
) -> OutputFormat:
    """Return the format of a writer that has a `points` parameter."""
    return OutputFormat(
        partial(write, points=False), partial(write, points=True), check_sources, sidecar_suffixes
    )


_IMAGE_FORMAT = OutputFormat(image.write_image, check_sources=image.check_single_image)
_ANNOTATED_FORMATS = {
    ".png": _IMAGE_FORMAT,
    ".jpg": _IMAGE_FORMAT,
    ".jpeg": _IMAGE_FORMAT,
    ".mp4": OutputFormat(video.write_video, check_sources=video.check_single_video),
}
_SHAPEFILE_SIDECAR_SUFFIXES = (".shx", ".dbf", ".prj", ".cpg", ".qix", ".sbn", ".sbx")
OUTPUT_FORMATS = {
    ".gpkg": _create_feature_format(vector.write_geopackage, vector.check_shared_crs),
    ".geojson": _create_feature_format(vector.write_geojson, vector.check_geodetic_crs),
    ".shp": _create_feature_format(
        vector.write_shapefile, vector.check_shared_crs, _SHAPEFILE_SIDECAR_SUFFIXES
    ),
    ".fgb": _create_feature_format(vector.write_flatgeobuf, vector.check_shared_crs),
    ".parquet": _create_feature_format(vector.write_geoparquet, vector.check_shared_crs),
    ".csv": _create_feature_format(csv.write_csv),
    ".json": OutputFormat(coco.write_coco_results),
    ".html": OutputFormat(html.write_detection_report, check_sources=html.check_still_images),
    **_ANNOTATED_FORMATS,
}


def resolve_output_files(
    output: StrPath | None, annotated: StrPath | None, report: StrPath | None, *, points: bool
) -> list[OutputFile]:
    """Return the files that these parameters of `detect` request. `points` applies to `output` only."""
    if annotated is not None:
        check_suffix(annotated, "annotated", list(_ANNOTATED_FORMATS))
    if report is not None:
        check_suffix(report, "report", [".html"])

    output_files = []
    parameters_by_path: dict[str, str] = {}
    for parameter, path in (("output", output), ("annotated", annotated), ("report", report)):
        if not path:
            continue
        first_parameter = parameters_by_path.setdefault(os.path.abspath(path), parameter)
        if first_parameter != parameter:
            raise ParameterConflictError(
                t"{Parameter(first_parameter)} and {Parameter(parameter)} are both {path}. "
                t"Give them different paths."
            )
        output_files.append(OutputFile(Path(path), points=points and parameter == "output"))
    return output_files


def check_output_file(
    output_file: OutputFile, sources: Sequence[ImageSource], aoi: AreasOfInterest | None, *, overwrite: bool
) -> None:
    """Raise if detections from `sources` cannot be written to `output_file`. Call it before inference."""
    path = output_file.path
    _get_writer(output_file)  # Raises if the extension or `points` is unsupported.
    _check_inputs_preserved(path, sources, aoi)
    _check_tables_preserved(path)
    check_writable(path.parent, _list_file_names(path)[::-1], overwrite=overwrite)
    check_sources = _get_format(path).check_sources
    if check_sources:
        check_sources(sources, path)


def write_output_files(
    result: InferenceResult, output_files: Sequence[OutputFile], *, overwrite: bool
) -> None:
    """Write `output_files` atomically: none is moved to its path until all have been written."""
    with ExitStack() as stack:
        for output_file in output_files:
            path = output_file.path
            check_output_file(output_file, result.sources, result.areas_of_interest, overwrite=overwrite)
            temporary_directory = stack.enter_context(
                write_atomically(path.parent, _list_file_names(path), overwrite=overwrite)
            )
            # The writers and their libraries expect a lowercase extension.
            temporary_path = temporary_directory / (path.stem + path.suffix.lower())
            write = _get_writer(output_file)
            write(result, temporary_path)
            temporary_path.rename(temporary_directory / path.name)


def _get_format(path: Path) -> OutputFormat:
    output_format = OUTPUT_FORMATS.get(path.suffix.lower())
    if output_format is None:
        raise UnknownOutputFormatError(
            f"Cannot determine the output format of {path}. "
            f"Use one of these extensions: {', '.join(OUTPUT_FORMATS)}.",
            path=path,
        )
    return output_format


def _get_writer(output_file: OutputFile) -> Writer:
    output_format = _get_format(output_file.path)
    if not output_file.points:
        return output_file.writer or output_format.write_boxes
    if output_format.write_points is None:
        raise ParameterConflictError(
            t"{output_file.path} cannot store points. "
            t"Omit {Parameter('points')}, or write a vector layer or a .csv file."
        )
    return output_format.write_points


def _list_file_names(path: Path) -> list[str]:
    """Return the names of the sidecar files of the output, followed by its own name."""
    sidecar_names = [path.stem + suffix for suffix in _get_format(path).sidecar_suffixes]
    return [*sidecar_names, path.name]


def _check_inputs_preserved(path: Path, sources: Sequence[ImageSource], aoi: AreasOfInterest | None) -> None:
    """Raise if writing `path` would replace a source, the .prj file of a source, or the file of `aoi`."""
    if any(source.uses_file(path) for source in sources):
        raise OutputExistsError(f"{path} is one of the input images. Choose another output.", path=path)
    if aoi and os.path.exists(path) and path.samefile(aoi.path):
        raise OutputExistsError(f"{path} contains the areas of interest. Choose another output.", path=path)
    if ".prj" in _get_format(path).sidecar_suffixes and os.path.exists(path.with_suffix(".prj")):
        image_paths = [path.with_suffix(suffix) for suffix in (".jpg", ".png", ".tif")]
        if any(source.uses_file(image_path) for source in sources for image_path in image_paths):
            raise OutputExistsError(
                f"{path} would replace the .prj file of the image with the same name. Choose another output.",
                path=path,
            )


def _check_tables_preserved(path: Path) -> None:
    """Raise if `path` is a GeoPackage with other layers, attribute tables, raster tiles or projects."""
    other_tables = (
        vector.list_other_tables(path) if path.suffix.lower() == ".gpkg" and os.path.isfile(path) else []
    )
    if other_tables:
        raise OutputExistsError(
            f"{path} also contains {format_name_list(other_tables)}, which would be lost. "
            "Choose another output.",
            path=path,
        )
