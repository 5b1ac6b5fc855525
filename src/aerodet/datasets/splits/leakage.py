"""The parts of samples that were trained on, by content or footprint, and their exclusion from scoring."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import affine_transform

from aerodet.datasets.dataset import Sample
from aerodet.datasets.splits.descriptions import ImageDescription, ImageDescriptionCache
from aerodet.datasets.splits.overlaps import find_overlaps
from aerodet.errors import AerodetWarning, emit_warning, format_name_list
from aerodet.geo.antimeridian import list_periodic_copies
from aerodet.geo.georeference import WGS84
from aerodet.storage.training_record import Fingerprint, TrainedRegion

_MIN_OVERLAP_WIDTH = 1
"""In pixels. Regions that overlap by less only touch."""


class LeakageWarning(AerodetWarning):
    """The images `sources`, which would be scored, show an area that was trained on."""

    def __init__(self, message: str, *, sources: Sequence[str]) -> None:
        super().__init__(f"{message}: {format_name_list(sources)}.")
        self.sources = tuple(sources)


class TrainedArea(NamedTuple):
    """The result of comparing one sample with the regions that were trained on."""

    is_leaked: bool
    """Whether they overlap by more than the uncertainty of their positions."""
    untrained_area: shapely.Geometry | None
    """The part of the sample, in pixels, that was certainly not trained on; None for the whole sample."""


class _ProjectedRegion(NamedTuple):
    sample_index: int
    area: shapely.Geometry
    """In the sample's pixels."""
    error: float


def find_trained_areas(
    samples: Sequence[Sample], regions: Sequence[TrainedRegion], cache: ImageDescriptionCache
) -> list[TrainedArea]:
    """Compare each of `samples` with `regions`. No image is read if there are no regions."""
    results = [TrainedArea(False, None)] * len(samples)
    if not regions or not samples:
        return results
    descriptions = cache.describe_samples(samples)
    areas = list(map(ImageDescription.get_area, descriptions, samples, strict=True))
    regions_by_sample = defaultdict(list)
    for region in (
        *_project_by_content(descriptions, regions),
        *_project_by_footprint(descriptions, areas, regions),
    ):
        if _check_overlap(areas[region.sample_index], region.area, _MIN_OVERLAP_WIDTH - region.error):
            regions_by_sample[region.sample_index].append(region)
    for index, sample_regions in regions_by_sample.items():
        is_leaked = any(
            _check_overlap(areas[index], region.area, _MIN_OVERLAP_WIDTH + region.error)
            for region in sample_regions
        )
        trained_area = shapely.union_all(
            [_offset_area(region.area, region.error) for region in sample_regions]
        )
        untrained_area = _offset_area(areas[index].difference(trained_area), 0)
        results[index] = TrainedArea(is_leaked, untrained_area)
    return results


def remove_trained_areas(samples: Sequence[Sample], trained_areas: Sequence[TrainedArea]) -> list[Sample]:
    """Return `samples` restricted to their untrained areas, without those that have none."""
    remaining_samples = []
    for sample, (_, area) in zip(samples, trained_areas, strict=True):
        if area is None:
            remaining_samples.append(sample)
        elif not _offset_area(area, -_MIN_OVERLAP_WIDTH).is_empty:
            restricted_sample = sample.restrict_to_area(area)
            if restricted_sample.annotated_area:
                remaining_samples.append(restricted_sample)
    return remaining_samples


def exclude_leaked_samples(
    samples: Sequence[Sample], trained_areas: Sequence[TrainedArea], dataset_name: str
) -> list[Sample]:
    """Return `samples` without the leaked ones, and issue a `LeakageWarning` if there are any.

    If that leaves no objects, as it does for a single raster, only the trained areas are excluded.
    """
    leaked_sources = list_leaked_sources(samples, trained_areas)
    if not leaked_sources:
        return list(samples)
    remaining_samples = [
        sample for sample, area in zip(samples, trained_areas, strict=True) if not area.is_leaked
    ]
    consequence = "they are not scored"
    if not contains_objects(remaining_samples):
        restricted_samples = remove_trained_areas(samples, trained_areas)
        if contains_objects(restricted_samples):
            remaining_samples = restricted_samples
            consequence = "only their other areas are scored"
    message = (
        f"{len(leaked_sources)} of {len(samples)} image(s) to score in {dataset_name} are copies of training "
        f"images or overlap them, so {consequence}"
    )
    emit_warning(LeakageWarning(message, sources=leaked_sources))
    return remaining_samples


def list_leaked_sources(samples: Sequence[Sample], trained_areas: Sequence[TrainedArea]) -> list[str]:
    """Return the `source` of each leaked sample."""
    return [sample.source for sample, area in zip(samples, trained_areas, strict=True) if area.is_leaked]


def contains_objects(samples: Sequence[Sample]) -> bool:
    """Return whether any of `samples` has a trainable object."""
    return any(sample.annotations.trainable_mask.any() for sample in samples)


def _offset_area(area: shapely.Geometry, distance: float) -> shapely.Geometry:
    return area.buffer(distance, join_style="mitre")


def _check_overlap(area: shapely.Geometry, other_area: shapely.Geometry, min_depth: float) -> bool:
    """Return whether `area` extends at least `min_depth` pixels, which may be negative, into `other_area`."""
    return bool(_offset_area(other_area, -min_depth).intersects(area))


def _project_by_content(
    descriptions: Sequence[ImageDescription], regions: Sequence[TrainedRegion]
) -> Iterator[_ProjectedRegion]:
    areas_by_fingerprint: dict[Fingerprint, set[bytes]] = defaultdict(set)
    for region in regions:
        areas_by_fingerprint[region.fingerprint].add(region.area)
    fingerprints = list(areas_by_fingerprint)
    found_pairs: set[tuple[int, int]] = set()
    unlocated_fingerprints = {region.fingerprint for region in regions if not region.footprint}
    located_flags = [fingerprint not in unlocated_fingerprints for fingerprint in fingerprints]
    for overlap in find_overlaps(
        descriptions, fingerprints, located_flags, lambda *pair: pair not in found_pairs
    ):
        found_pairs.add((overlap.query_index, overlap.reference_index))
        for wkb in sorted(areas_by_fingerprint[fingerprints[overlap.reference_index]]):
            area = affine_transform(shapely.from_wkb(wkb), (~overlap.transform).to_shapely())
            yield _ProjectedRegion(overlap.query_index, area, overlap.error)


def _project_by_footprint(
    descriptions: Sequence[ImageDescription],
    areas: Sequence[shapely.Geometry],
    regions: Sequence[TrainedRegion],
) -> Iterator[_ProjectedRegion]:
    trained_wkbs = sorted({region.footprint for region in regions if region.footprint})
    if not trained_wkbs:
        return
    tree = shapely.STRtree(shapely.from_wkb(trained_wkbs))
    for index, (description, area) in enumerate(zip(descriptions, areas, strict=True)):
        # The margin keeps the clipped regions' edges away from the sample's.
        margin = 4 * (_MIN_OVERLAP_WIDTH + description.position_error)
        footprint = description.compute_footprint(_offset_area(area.envelope, margin))
        if not footprint or not description.georeference:
            continue
        convert_to_pixels = partial(description.georeference.to_pixels, crs=WGS84)
        for footprint_copy in list_periodic_copies(footprint, WGS84):
            trained_footprints = tree.geometries[np.sort(tree.query(footprint_copy, "intersects"))]
            if len(trained_footprints):
                overlap = shapely.union_all(shapely.intersection(trained_footprints, footprint_copy))
                yield _ProjectedRegion(
                    index,
                    shapely.make_valid(shapely.transform(overlap, convert_to_pixels)),
                    description.position_error,
                )
