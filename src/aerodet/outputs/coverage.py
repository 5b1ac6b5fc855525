"""The layer metadata that records which areas inference covered."""

import json
from functools import partial

import numpy as np
import shapely

from aerodet.inference.result import InferenceResult
from aerodet.outputs.map_geometry import pixels_to_layer

_SEGMENTS_PER_SIDE = 16
"""The densification of a footprint before reprojection, which curves straight edges."""


def build_coverage_metadata(result: InferenceResult, crs: str | None) -> dict[str, str]:
    """Return the metadata item that `aerodet.datasets.vector.coverage` reads.

    Its JSON value maps each source name to `scene`, the index of its merged source, and `ground`, the WKT
    of the processed area in `crs`, or in pixels with y negated if there is no georeference. Failed sources
    are omitted.
    """
    from aerodet.datasets.vector.coverage import COVERAGE_METADATA_KEY  # Slow to import.

    merged_indices = {
        member: merged_index
        for merged_index, merged_source in enumerate(result.get_merged_sources())
        for member in merged_source.members
    }
    coverage = {}
    for source in result.sources:
        if source.name in result.failures:
            continue
        if result.areas_of_interest:
            footprint = result.areas_of_interest.compute_pixel_area(source)
        else:
            footprint = shapely.box(0, 0, *source.get_size())
        if source.georeference:
            if source.georeference.crs != crs:
                footprint = footprint.segmentize(max(source.get_size()) / _SEGMENTS_PER_SIDE)
            footprint = shapely.transform(footprint, partial(source.georeference.to_map, crs=crs))
        else:
            footprint = shapely.transform(footprint, pixels_to_layer)
        if np.isfinite(footprint.bounds).all():
            coverage[source.name] = {
                "scene": merged_indices[source],
                "ground": shapely.to_wkt(footprint, rounding_precision=9),
            }
    return {COVERAGE_METADATA_KEY: json.dumps(coverage)}
