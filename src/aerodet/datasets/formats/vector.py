"""Vector layers drawn on one or more rasters in a GIS: GeoPackage, GeoJSON, Shapefile or FlatGeobuf."""

from aerodet.datasets.parsing import LabelFile
from aerodet.datasets.records import LabelFormat
from aerodet.datasets.vector.reader import read_vector_records
from aerodet.geo.vector_io import VECTOR_SUFFIXES, has_vector_signature


def _matches_file(file: LabelFile) -> bool:
    return has_vector_signature(file.suffix, file.head)


FORMAT = LabelFormat("vector", VECTOR_SUFFIXES, _matches_file, read_vector_records, has_file_per_image=False)
