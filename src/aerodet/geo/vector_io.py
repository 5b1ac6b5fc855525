"""Reading of vector layers from GeoPackage, GeoJSON, Shapefile and FlatGeobuf files.

pyogrio and pyproj are slow to import, and label format detection needs only `has_vector_signature`,
so the functions that use them import them.
"""

import codecs
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import msgspec
import numpy as np
import shapely
from numpy.typing import NDArray

from aerodet.errors import FileError, InvalidFileError, LimitExceededError, Parameter, format_name_list
from aerodet.structures.class_names import make_name_key

type GeometryArray = NDArray[np.object_]

_MAGIC_NUMBERS = {".gpkg": b"SQLite format 3\0", ".shp": b"\0\0\x27\x0a", ".fgb": b"fgb"}
_GEOJSON_SUFFIXES = (".geojson", ".json")
VECTOR_SUFFIXES = (*_MAGIC_NUMBERS, *_GEOJSON_SUFFIXES)

_HEAD_BYTES = 1 << 13
_MAX_GEOJSON_BYTES = 2 << 30
_AREA_NAME_KEYS = ("area", "aoi", "labelledarea", "labeledarea")


class LayerRole(Enum):
    """What a layer is read for. The value is the public parameter that selects such a layer."""

    LABELS = "layer"
    ANNOTATED_AREA = "area"
    AREA_OF_INTEREST = "aoi_layer"


class LayerSelectionError(FileError):
    """The requested layer is not among the file's `layer_names`, or the file has no single default layer."""

    def __init__(self, path: Path, layer_names: Sequence[str], role: LayerRole) -> None:
        name_list = format_name_list(layer_names, 10) or "none"
        message = t"{path} has the layers: {name_list}. Choose one with {Parameter(role.value)}."
        super().__init__(message, path=path)
        self.layer_names = tuple(layer_names)


@dataclass(frozen=True)
class VectorLayer:
    """The N features of one layer."""

    path: Path
    name: str
    crs: str | None
    """None if the coordinates are not georeferenced."""
    feature_ids: list[int]
    geometries: GeometryArray
    """(N,): 2D Shapely geometries, or None where a geometry is missing or cannot be parsed."""
    fields: dict[str, list[str]]
    """The N values of each field, as text. A null value is the empty string."""

    def list_populated_fields(self) -> list[str]:
        """Return the names of the fields that have at least one value."""
        return [name for name, values in self.fields.items() if any(values)]

    def find_field_values(self, name_keys: Sequence[str]) -> list[str] | None:
        """Return the values of the populated field that matches the earliest of `name_keys`, or None.

        `name_keys` are field names as normalized by `make_name_key`.
        """
        field_names = self.list_populated_fields()
        for name_key in name_keys:
            for field_name in field_names:
                if make_name_key(field_name) == name_key:
                    return self.fields[field_name]
        return None


class _FeatureCollection(msgspec.Struct):
    features: list[msgspec.Raw]


def is_area_name(name: str) -> bool:
    """Return whether a layer name or file stem conventionally denotes an area instead of labels."""
    return make_name_key(name) in _AREA_NAME_KEYS


def has_vector_signature(suffix: str, head: bytes) -> bool:
    """Return whether a file's first bytes, `head`, match the vector format of its lowercase `suffix`.

    GDAL selects a driver by content, so this check keeps it from formats that refer to other files or URLs.
    """
    if suffix in _MAGIC_NUMBERS:
        return head.startswith(_MAGIC_NUMBERS[suffix])
    is_json_object = head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")
    return suffix in _GEOJSON_SUFFIXES and is_json_object and b'"Feature' in head


def list_layer_names(path: Path) -> list[str]:
    """Return the names of the layers that have geometry."""
    import pyogrio

    _validate_file(path)
    with _translate_read_errors(path):
        return [name for name, geometry_type in pyogrio.list_layers(path.absolute()) if geometry_type]


def read_layer(path: Path, name: str | None, role: LayerRole) -> VectorLayer:
    """Read the layer `name`, or by default the file's only layer whose name is consistent with `role`."""
    import pyogrio.raw

    name = _select_layer(path, name, role)
    with _translate_read_errors(path):
        # pyogrio warns when it drops M and Z coordinates, which are not needed.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            warnings.simplefilter("ignore", RuntimeWarning)  # The category of GDAL's own warnings.
            header, feature_ids, wkb_geometries, columns = pyogrio.raw.read(
                path.absolute(), layer=name, force_2d=True, return_fids=True
            )
        geometries = shapely.from_wkb(wkb_geometries, on_invalid="ignore")
    if path.suffix.lower() in _GEOJSON_SUFFIXES:
        _check_feature_count(path, len(feature_ids))
    fields = {
        field_name: [_format_field_value(value) for value in column.tolist()]
        for field_name, column in zip(header["fields"], columns, strict=True)
    }
    crs = _resolve_crs(header["crs"], geometries)
    return VectorLayer(path, name, crs, feature_ids.tolist(), geometries, fields)


def read_layer_metadata(layer: VectorLayer) -> dict[str, str]:
    """Return the layer-level metadata of a GeoPackage, or an empty dict for other formats."""
    import pyogrio

    if layer.path.suffix.lower() != ".gpkg":
        return {}
    return pyogrio.read_info(layer.path.absolute(), layer=layer.name)["layer_metadata"] or {}


def repair_polygons(geometries: GeometryArray) -> GeometryArray:
    """Return valid `geometries` (N,), in which parts that overlap or share an edge are merged."""
    valid_geometries: GeometryArray = shapely.make_valid(geometries, method="structure", keep_collapsed=False)
    for index in np.flatnonzero(
        shapely.get_type_id(valid_geometries) == shapely.GeometryType.GEOMETRYCOLLECTION
    ):
        valid_geometries[index] = shapely.union_all(valid_geometries[index])
    return valid_geometries


def _validate_file(path: Path) -> None:
    """Reject a file that is in no supported format, or for which GDAL would download a linked CRS."""
    suffix = path.suffix.lower()
    try:
        with path.open("rb") as stream:
            head = stream.read(_HEAD_BYTES)
        if not has_vector_signature(suffix, head):
            raise InvalidFileError(
                f"{path} is not a GeoPackage, GeoJSON, Shapefile or FlatGeobuf.", path=path
            )
        if suffix in _GEOJSON_SUFFIXES and _has_linked_crs(path):
            message = f"{path} links to its coordinate system. Links are not followed: export it again."
            raise InvalidFileError(message, path=path)
    except OSError as error:
        raise InvalidFileError(f"Cannot read {path}: {error.strerror}.", path=path) from error


def _has_linked_crs(geojson_path: Path) -> bool:
    byte_count = geojson_path.stat().st_size
    if byte_count > _MAX_GEOJSON_BYTES:
        raise LimitExceededError(
            f"{geojson_path} is over {_MAX_GEOJSON_BYTES >> 30} GB, the limit for a GeoJSON file. Split it.",
            actual=byte_count,
            limit=_MAX_GEOJSON_BYTES,
        )
    return re.search(rb'"type"\s*:\s*"(link|url)"', geojson_path.read_bytes(), re.IGNORECASE) is not None


def _check_feature_count(geojson_path: Path, read_count: int) -> None:
    """Raise if GDAL read only `read_count` of the features: it silently skips those of an invalid type."""
    content = geojson_path.read_bytes().removeprefix(codecs.BOM_UTF8)
    try:
        feature_count = len(msgspec.json.decode(content, type=_FeatureCollection).features)
    except msgspec.DecodeError, UnicodeError, RecursionError:
        return  # GDAL also accepts a single feature, and some invalid JSON.
    if read_count < feature_count:
        raise InvalidFileError(
            f'{feature_count - read_count} of the {feature_count} features in {geojson_path} lack "type": '
            '"Feature". Correct them, or export the layer again.',
            path=geojson_path,
        )


def _select_layer(path: Path, requested_name: str | None, role: LayerRole) -> str:
    layer_names = list_layer_names(path)
    if requested_name:
        candidates = [requested_name] if requested_name in layer_names else []
    else:
        expects_area = role is not LayerRole.LABELS
        candidates = [name for name in layer_names if is_area_name(name) == expects_area] or layer_names
    if len(candidates) != 1:
        raise LayerSelectionError(path, layer_names, role)
    return candidates[0]


@contextmanager
def _translate_read_errors(path: Path) -> Iterator[None]:
    """Convert the errors of GDAL and GEOS to `InvalidFileError`."""
    from pyogrio.errors import DataLayerError, DataSourceError

    try:
        yield
    except (DataSourceError, DataLayerError, shapely.errors.ShapelyError, UnicodeError) as error:
        raise InvalidFileError(f"{path} cannot be read as a vector layer: {error}", path=path) from error


def _format_field_value(value: object) -> str:
    """Return `value` as text. GDAL reads an integer field that has nulls as floats, with NaN for null."""
    if isinstance(value, np.ndarray):  # A list field.
        return ", ".join(map(_format_field_value, value.tolist()))
    if value is None or value != value:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip()


def _resolve_crs(declared_crs: str | None, geometries: GeometryArray) -> str | None:
    """Return `declared_crs` if it locates `geometries` on Earth, or else None.

    GeoJSON implies WGS 84 regardless of its coordinates, so a geographic CRS is checked against their range.
    """
    from pyproj import CRS

    if declared_crs is None:
        return None
    crs = CRS(declared_crs)
    if crs.is_engineering or "undefined" in crs.name.lower():
        return None
    if crs.is_geographic and (np.abs(shapely.bounds(geometries)) > (360, 90, 360, 90)).any():
        return None
    return declared_crs
