"""Vector outputs: one layer of polygons or points, named `detections`."""

import json
import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from aerodet.errors import emit_warning
from aerodet.geo.georeference import WGS84
from aerodet.imagery.source import ImageSource
from aerodet.inference.result import InferenceResult
from aerodet.outputs.columns import FRAME_COLUMN, build_features, select_layer_crs
from aerodet.outputs.coverage import build_coverage_metadata
from aerodet.outputs.errors import MissingGeoreferenceError
from aerodet.outputs.map_geometry import GeoreferenceKind, get_georeference_kind
from aerodet.outputs.qgis_style import build_qgis_style
from aerodet.utils.embedded_checksums import CHECKSUM_PLACEHOLDER
from aerodet.utils.geopackage import STYLE_TABLE_NAME, list_user_tables

LAYER_NAME = "detections"

_GEOMETRY_COLUMN = "geometry"
_TRUNCATED_MESSAGE = "the file is truncated; the disk may be full"
"""GDAL reports no error if a write fails while it closes a file, so the end of the file is read back."""


def check_shared_crs(sources: Sequence[ImageSource], path: Path) -> None:
    """Raise unless `sources` can share one layer."""
    select_layer_crs(sources)


def check_geodetic_crs(sources: Sequence[ImageSource], path: Path) -> None:
    """Raise unless every source can be transformed to longitude and latitude."""
    for source in sources:
        georeference_kind = get_georeference_kind(source)
        if georeference_kind is not GeoreferenceKind.GEODETIC:
            raise MissingGeoreferenceError(
                f"{source.name} has {georeference_kind}, and {path} requires longitudes and latitudes. "
                "Write a .gpkg or .csv file instead.",
                source_name=source.name,
            )


def list_other_tables(path: Path) -> list[str]:
    """Return the tables of a GeoPackage that `write_geopackage` does not write; none if it is unreadable."""
    return [name for name in list_user_tables(path) if name not in (LAYER_NAME, STYLE_TABLE_NAME)]


def write_geopackage(result: InferenceResult, path: Path, *, points: bool) -> None:
    """Write GeoPackage 1.2, which every GIS reads, in the CRS of the sources and with a QGIS style."""
    crs = select_layer_crs(result.sources)
    _write_layer(
        result,
        path,
        points=points,
        driver="GPKG",
        crs=crs,
        dataset_options={"VERSION": "1.2"},
        layer_metadata=build_coverage_metadata(result, crs),
    )
    _write_style_table(path, build_qgis_style(result.class_names, points=points))


def write_shapefile(result: InferenceResult, path: Path, *, points: bool) -> None:
    """Write a UTF-8 shapefile and its sidecar files, in the CRS of the sources."""
    crs = select_layer_crs(result.sources)
    feature_count = _write_layer(result, path, points=points, driver="ESRI Shapefile", crs=crs)
    _verify_last_feature(path, feature_count)


def write_geojson(result: InferenceResult, path: Path, *, points: bool) -> None:
    """Write GeoJSON in WGS 84, as RFC 7946 requires."""
    layer_options = {"RFC7946": "YES", "COORDINATE_PRECISION": "9", "DESCRIPTION": CHECKSUM_PLACEHOLDER}
    _stream_layer(result, path, points=points, driver="GeoJSON", crs=WGS84, layer_options=layer_options)
    with path.open("rb") as file:
        file.seek(-min(8, path.stat().st_size), os.SEEK_END)
        last_tokens = file.read().split()[-2:]
    if last_tokens != [b"]", b"}"]:
        raise OSError(_TRUNCATED_MESSAGE)


def write_flatgeobuf(result: InferenceResult, path: Path, *, points: bool) -> None:
    """Write FlatGeobuf in the CRS of the sources. Its spatial index reorders the features."""
    crs = select_layer_crs(result.sources)
    layer_options = {"DESCRIPTION": CHECKSUM_PLACEHOLDER}
    feature_count = _stream_layer(
        result, path, points=points, driver="FlatGeobuf", crs=crs, layer_options=layer_options
    )
    _verify_last_feature(path, feature_count)


def write_geoparquet(result: InferenceResult, path: Path, *, points: bool) -> None:
    """Write GeoParquet 1.0 in the CRS of the sources."""
    from arro3.io import write_parquet
    from pyproj import CRS

    crs = select_layer_crs(result.sources)
    column_metadata = {
        "encoding": "WKB",
        "geometry_types": [_get_geometry_type(points)],
        "crs": CRS(crs).to_json_dict() if crs else None,
    }
    geo_metadata = {
        "version": "1.0.0",
        "primary_column": _GEOMETRY_COLUMN,
        "columns": {_GEOMETRY_COLUMN: column_metadata},
        # With a second key-value pair, the writer would order the pairs randomly.
        "checksum": CHECKSUM_PLACEHOLDER,
    }
    with _open_feature_stream(result, path.parent, points=points, crs=crs) as (record_batches, _):
        try:
            write_parquet(
                record_batches,
                path,
                compression="snappy",
                max_row_group_size=65536,
                key_value_metadata={"geo": json.dumps(geo_metadata)},
                skip_arrow_metadata=True,
            )
        except Exception as error:  # arro3 raises a plain `Exception` for a failed write.
            raise OSError(str(error)) from error


def _get_geometry_type(points: bool) -> str:
    return "Point" if points else "Polygon"


def _write_layer(
    result: InferenceResult,
    path: Path,
    *,
    points: bool,
    driver: str,
    crs: str | None,
    **creation_options: dict[str, str],
) -> int:
    """Write the features in chunks with a `driver` that can append, and return their number."""
    if not result.sources[0].georeference:
        emit_warning("The imagery has no georeference, so the layer is in pixels, with y negated as in QGIS.")
    feature_count = 0
    for chunk_index, chunk in enumerate(result.iterate_chunks()):
        geometries, fields = build_features(chunk, points=points, crs=crs)
        feature_count += len(geometries)
        null_masks = [values < 0 if name == FRAME_COLUMN else None for name, values in fields.items()]
        write_options = creation_options if chunk_index == 0 else {"append": True}
        with _use_pyogrio() as raw:
            raw.write(
                path,
                shapely.to_wkb(geometries),
                list(fields.values()),
                list(fields),
                null_masks,
                layer=None if path.suffix == ".shp" else LAYER_NAME,
                driver=driver,
                geometry_type=_get_geometry_type(points),
                crs=crs,
                **write_options,
            )
    return feature_count


def _stream_layer(
    result: InferenceResult,
    path: Path,
    *,
    points: bool,
    driver: str,
    crs: str | None,
    layer_options: dict[str, str],
) -> int:
    """Write the features in one pass with a `driver` that cannot append, and return their number."""
    with (
        _open_feature_stream(result, path.parent, points=points, crs=crs) as (record_batches, feature_count),
        _use_pyogrio() as raw,
    ):
        raw.write_arrow(
            record_batches,
            path,
            layer=LAYER_NAME,
            driver=driver,
            geometry_name=_GEOMETRY_COLUMN,
            geometry_type=_get_geometry_type(points),
            crs=crs,
            layer_options=layer_options,
        )
    return feature_count


@contextmanager
def _open_feature_stream(
    result: InferenceResult, temporary_directory: Path, *, points: bool, crs: str | None
) -> Iterator[tuple[Any, int]]:
    """Yield an Arrow stream of the features and their number. A temporary GeoPackage bounds the memory."""
    path = temporary_directory / "features.gpkg"
    options = {"GEOMETRY_NAME": _GEOMETRY_COLUMN, "SPATIAL_INDEX": "NO"}
    feature_count = _write_layer(result, path, points=points, driver="GPKG", crs=crs, layer_options=options)
    with _use_pyogrio() as raw, raw.open_arrow(path) as (_, record_batches):
        yield record_batches, feature_count


def _write_style_table(path: Path, qml: str) -> None:
    """Add to a GeoPackage the table from which QGIS loads the default style of the layer."""
    row = {
        "f_table_catalog": "",
        "f_table_schema": "",
        "f_table_name": LAYER_NAME,
        "f_geometry_column": "geom",
        "styleName": LAYER_NAME,
        "styleQML": qml,
        "styleSLD": "",
        "useAsDefault": True,
        "description": "Coloured by class",
        "owner": "",
        "ui": "",
        "update_time": "",
    }
    columns = [np.array([value], object if isinstance(value, str) else None) for value in row.values()]
    with _use_pyogrio() as raw:
        raw.write(path, None, columns, list(row), layer=STYLE_TABLE_NAME, driver="GPKG")


def _verify_last_feature(path: Path, feature_count: int) -> None:
    """Raise `OSError` unless the last feature can be read back with its geometry and class."""
    try:
        with _use_pyogrio() as raw:
            _, _, geometries, columns = raw.read(path, skip_features=max(feature_count - 1, 0))
    except ValueError as error:
        raise OSError(_TRUNCATED_MESSAGE) from error
    if feature_count == 0:
        return
    class_column = columns[0]
    if len(geometries) != 1 or geometries[0] is None or not class_column[0]:
        raise OSError(_TRUNCATED_MESSAGE)


@contextmanager
def _use_pyogrio() -> Iterator[Any]:
    """Yield the module `pyogrio.raw`, which is slow to import, and convert its errors to `OSError`."""
    from pyogrio import errors, raw

    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "'crs' was not provided")
            yield raw
    except (errors.DataSourceError, errors.DataLayerError) as error:
        raise OSError(f"{error}; the disk may be full") from error
