"""Inputs and readers that the tests of the output writers share."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pyogrio
import shapely
from helpers import paint_rectangles, write_raster

from aerodet import Detections

OBJECT_BOUNDS = (600, 300, 680, 340)
OBJECT_CORNERS = np.array([(600, 300), (680, 300), (680, 340), (600, 340)])


class PolygonLayer(NamedTuple):
    crs: str | None
    corners: np.ndarray
    fields: dict[str, np.ndarray]


def make_single_object_pixels():
    return paint_rectangles(1100, 700, [OBJECT_BOUNDS])


def write_single_object_raster(path, **profile):
    return write_raster(path, make_single_object_pixels(), **profile)


def read_polygon_layer(path):
    """Return the CRS, the corners (N, 4, 2) and the fields of a layer of detections."""
    layer = 0 if path.suffix == ".shp" else "detections"
    metadata, _, geometries, columns = pyogrio.raw.read(path, layer=layer)
    closed_rings = shapely.get_coordinates(shapely.from_wkb(geometries)).reshape(-1, 5, 2)
    fields = dict(zip(metadata["fields"], columns, strict=True))
    return PolygonLayer(metadata["crs"], closed_rings[:, :4], fields)


def override_detections(detections, class_names, **instance_arrays):
    """Return `detections` with other `class_names`, and with any arrays of its `Instances` replaced."""
    instances = replace(detections.instances, **instance_arrays)
    return Detections(replace(detections.result, class_names=class_names, instances=instances))
