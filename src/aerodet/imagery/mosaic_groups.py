"""Grouping of georeferenced rasters into mosaics."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePath, PurePosixPath
from typing import NamedTuple

import numpy as np
import shapely

from aerodet.errors import emit_warning
from aerodet.geo.antimeridian import align_geometries
from aerodet.imagery.errors import DuplicateCoverageWarning
from aerodet.imagery.mosaic import MosaicSource, get_georeference, sample_boundary
from aerodet.imagery.overlap_comparison import has_different_content
from aerodet.imagery.raster import RasterSource
from aerodet.imagery.source import ImageSource

type _OverlapGraph = dict[RasterSource, dict[RasterSource, shapely.Geometry]]
"""For each raster, its intersection with each neighbor, in its own pixels."""
type _RasterPair = frozenset[RasterSource]

_ADJACENCY_MARGIN = 1
"""Footprints are enlarged by this many pixels, so that adjacent rasters intersect."""
_MAX_GSD_RATIO = 2.1
"""Neighbors in a mosaic differ in GSD by less than this factor."""
_DUPLICATE_FRACTION = 0.9
_MEMBER_MARGIN_FRACTION = 0.1
"""Rasters in one directory that overlap by less than this are members of one mosaic, whatever they show."""
_MAX_PROBED_PAIRS = 8
_NEGLIGIBLE_OVERLAP_FRACTION = 0.01


class _Overlap(NamedTuple):
    raster: RasterSource
    neighbor: RasterSource
    intersection: shapely.Geometry
    """In the pixels of `raster`."""
    gsd_ratio: float
    """The GSD of `raster` divided by that of `neighbor`."""


def build_mosaics(sources: Sequence[ImageSource], *, quiet: bool = False) -> list[ImageSource]:
    """Replace each connected group of rasters in `sources` with a mosaic, at the index of its first member.

    A mosaic does not occlude another acquisition date: a raster is not added to it if the others already
    cover its footprint, or show something different in the overlap. Warns about those unless `quiet`.
    """
    rasters = [source for source in sources if isinstance(source, RasterSource) and source.georeference]
    graph: _OverlapGraph = {raster: {} for raster in rasters}
    duplicate_names = []
    for raster, neighbor, intersection, gsd_ratio in _find_overlaps(rasters):
        if 1 / _MAX_GSD_RATIO < gsd_ratio < _MAX_GSD_RATIO:
            graph[raster][neighbor] = intersection
        elif intersection.area > _NEGLIGIBLE_OVERLAP_FRACTION * raster.width * raster.height:
            duplicate_names.append(raster.name)
    layers = _assign_layers(rasters, graph, _find_conflicts(graph))
    duplicate_names += [raster.name for raster, layer in layers.items() if layer > 0]
    if duplicate_names and not quiet:
        emit_warning(DuplicateCoverageWarning(duplicate_names))

    input_indices = {raster: index for index, raster in enumerate(rasters)}
    merged_sources: list[ImageSource] = []
    visited: set[ImageSource] = set()
    for source in sources:
        if source in visited:
            continue
        members = []
        if isinstance(source, RasterSource) and source in graph:
            members = _find_connected_component(source, graph, layers, visited)
            members.sort(key=input_indices.__getitem__)
        visited.update([source, *members])
        merged_sources.append(_create_mosaic(members) if len(members) > 1 else source)
    return merged_sources


def _find_connected_component(
    start: RasterSource, graph: _OverlapGraph, layers: dict[RasterSource, int], excluded: set[ImageSource]
) -> list[RasterSource]:
    """Return the rasters that are reachable from `start` within its layer, avoiding `excluded`."""
    component = {start}
    frontier = [start]
    while frontier:
        for neighbor in graph[frontier.pop()]:
            if neighbor not in component and neighbor not in excluded and layers[neighbor] == layers[start]:
                component.add(neighbor)
                frontier.append(neighbor)
    return list(component)


def _get_directory(raster: RasterSource) -> PurePath:
    return (raster.path or PurePosixPath(raster.name)).parent


def _find_conflicts(graph: _OverlapGraph) -> set[_RasterPair]:
    """Return the pairs of rasters that show different content where they overlap.

    The pairs of two directories, or of one, are all compared only if one of their largest overlaps differs.
    """
    overlap_fractions: dict[_RasterPair, float] = defaultdict(float)
    coarser_first: dict[_RasterPair, tuple[RasterSource, RasterSource]] = {}
    for raster, intersections in graph.items():
        for neighbor, intersection in intersections.items():
            pair = frozenset((raster, neighbor))
            fraction = intersection.area / (raster.width * raster.height)
            overlap_fractions[pair] = max(overlap_fractions[pair], fraction)
            if pair not in coarser_first or intersection.area < graph[neighbor][raster].area:
                coarser_first[pair] = (raster, neighbor)

    def is_conflict(pair: _RasterPair) -> bool:
        raster, neighbor = coarser_first[pair]
        return has_different_content(raster, neighbor, graph[raster][neighbor])

    pairs_by_directories = defaultdict(list)
    for pair in sorted(overlap_fractions, key=overlap_fractions.__getitem__, reverse=True):
        directories = frozenset(map(_get_directory, pair))
        min_fraction = _MEMBER_MARGIN_FRACTION if len(directories) == 1 else _NEGLIGIBLE_OVERLAP_FRACTION
        if overlap_fractions[pair] > min_fraction:
            pairs_by_directories[directories].append(pair)
    conflicts: set[_RasterPair] = set()
    for pairs in pairs_by_directories.values():
        if probed_conflicts := set(filter(is_conflict, pairs[:_MAX_PROBED_PAIRS])):
            conflicts.update(probed_conflicts, filter(is_conflict, pairs[_MAX_PROBED_PAIRS:]))
    return conflicts


def _assign_layers(
    rasters: Sequence[RasterSource], graph: _OverlapGraph, conflicts: set[_RasterPair]
) -> dict[RasterSource, int]:
    """Return the layer index of each raster.

    A raster goes to the first layer that neither covers it nor conflicts with it. The rasters of one
    directory are probably one acquisition, so they all start from the first layer that accepts all of them.
    """
    layers: dict[RasterSource, int] = {}

    def accepts_raster(layer: int, raster: RasterSource) -> bool:
        neighbors = [neighbor for neighbor in graph[raster] if layers.get(neighbor) == layer]
        if any(frozenset((raster, neighbor)) in conflicts for neighbor in neighbors):
            return False
        covered_area = shapely.union_all([graph[raster][neighbor] for neighbor in neighbors]).area
        return bool(covered_area < _DUPLICATE_FRACTION * raster.width * raster.height)

    def find_free_layer(candidates: Sequence[RasterSource], first_layer: int) -> int:
        return next(
            layer
            for layer in itertools.count(first_layer)
            if all(accepts_raster(layer, raster) for raster in candidates)
        )

    rasters_by_directory = defaultdict(list)
    for raster in rasters:
        rasters_by_directory[_get_directory(raster)].append(raster)
    for directory_rasters in rasters_by_directory.values():
        directory_layer = find_free_layer(directory_rasters, 0)
        for raster in directory_rasters:
            layers[raster] = find_free_layer([raster], directory_layer)
    return layers


def _find_overlaps(rasters: Sequence[RasterSource]) -> Iterator[_Overlap]:
    """Yield every ordered pair of rasters whose footprints intersect in the CRS of the first."""
    georeferences = [get_georeference(raster) for raster in rasters]
    padding = 2 * _ADJACENCY_MARGIN
    pixel_counts = [(raster.width + padding) * (raster.height + padding) for raster in rasters]
    coordinate_systems = dict.fromkeys((item.crs, item.is_geodetic) for item in georeferences)
    for crs, is_geodetic in coordinate_systems:
        footprints = np.array([_compute_footprint(raster, crs, is_geodetic) for raster in rasters], object)
        footprints = align_geometries(footprints, crs if is_geodetic else None)
        areas = shapely.area(footprints)
        for i, j in shapely.STRtree(footprints).query(footprints, "intersects").T.tolist():
            if i != j and georeferences[i].crs == crs and areas[i] and areas[j]:
                map_intersection = footprints[i].intersection(footprints[j])
                intersection = shapely.transform(map_intersection, georeferences[i].to_pixels).convex_hull
                pixel_area_ratio = areas[i] / pixel_counts[i] / areas[j] * pixel_counts[j]
                yield _Overlap(rasters[i], rasters[j], intersection, pixel_area_ratio**0.5)


def _compute_footprint(raster: RasterSource, crs: str | None, is_geodetic: bool) -> shapely.Geometry | None:
    """Return the enlarged convex footprint of `raster` in `crs`; None if it cannot be projected there."""
    georeference = get_georeference(raster)
    if georeference.crs != crs and not (is_geodetic and georeference.is_geodetic):
        return None
    points = georeference.to_map(sample_boundary(raster, _ADJACENCY_MARGIN), crs)
    return shapely.multipoints(points).convex_hull if np.isfinite(points).all() else None


def _create_mosaic(members: Sequence[RasterSource]) -> MosaicSource:
    """Create a mosaic on the grid of the member with the median GSD, among those in the first one's CRS."""
    georeferences = [get_georeference(member) for member in members]
    candidates = [georeference for georeference in georeferences if georeference.crs == georeferences[0].crs]
    candidates.sort(key=lambda georeference: float(f"{abs(georeference.transform.determinant):.4g}"))
    return MosaicSource(members, candidates[(len(candidates) - 1) // 2])
