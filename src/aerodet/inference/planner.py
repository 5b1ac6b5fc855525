"""Planning: from image sources and options to an inference job."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from aerodet.imagery.gsd import compute_gsd, compute_network_scale
from aerodet.imagery.source import ImageSource
from aerodet.imagery.video import select_frames
from aerodet.inference.errors import DisjointAreasError
from aerodet.inference.failures import FailureCollector
from aerodet.inference.job import InferenceJob
from aerodet.inference.options import DetectionOptions
from aerodet.inference.scale_levels import ScaleLevelPlan
from aerodet.ops.boxes import FloatArray
from aerodet.storage.model_directory import ModelMetadata
from aerodet.utils.progress import print_status

if TYPE_CHECKING:
    from aerodet.inference.aoi import AreasOfInterest


def plan_job(
    sources: Sequence[ImageSource],
    metadata: ModelMetadata,
    options: DetectionOptions,
    areas_of_interest: AreasOfInterest | None,
    failures: FailureCollector,
    *,
    progress: bool,
) -> InferenceJob:
    """Plan the tiles of every image, mosaic and video frame.

    A source that is incompatible with the model is recorded in `failures`.
    """
    if options.merge_adjacent_sources:
        sources = _build_mosaics(sources, progress=progress)
    plans: list[ScaleLevelPlan] = []
    for source in sources:
        with failures.capture_errors(source):
            plans += _plan_source(source, metadata, options, areas_of_interest)
    job = InferenceJob.from_plans(
        plans, options.build_score_filter(metadata), metadata.grid, use_tta=options.use_tta
    )
    if areas_of_interest and not job.tasks:
        raise DisjointAreasError(
            f"No polygon of {areas_of_interest.path} intersects the imagery. Check their positions in a GIS.",
            path=areas_of_interest.path,
        )
    return job


def _plan_source(
    source: ImageSource,
    metadata: ModelMetadata,
    options: DetectionOptions,
    areas_of_interest: AreasOfInterest | None,
) -> list[ScaleLevelPlan]:
    """Return one plan for an image or a mosaic, and one per selected frame for a video."""
    metadata.check_band_count(source.channel_count)
    if options.scale:
        scale = (options.scale, options.scale)
    else:
        scale = compute_network_scale(source, metadata.scale, metadata.gsd, options.gsd)
    region_of_interest = areas_of_interest.compute_pixel_area(source) if areas_of_interest else None
    min_lengths = _compute_min_lengths(metadata, source, scale, options.gsd)
    tile_size = options.tile_size or metadata.tile
    return [
        ScaleLevelPlan(image, scale, metadata, tile_size, min_lengths, region_of_interest)
        for image in select_frames(source)
    ]


def _compute_min_lengths(
    metadata: ModelMetadata, source: ImageSource, scale: tuple[float, float], fallback_gsd: float | None
) -> FloatArray:
    """Return the minimum plausible long side of each class, in network pixels, (C,)."""
    pixels_per_meter = 0.0
    if metadata.shortest_m:
        gsd = compute_gsd(source) or fallback_gsd
        if gsd:
            pixels_per_meter = np.min(np.divide(scale, gsd))
    return np.array(
        [
            max(metadata.shortest.get(name, 0), metadata.shortest_m.get(name, 0) * pixels_per_meter)
            for name in metadata.classes
        ]
    )


def _build_mosaics(sources: Sequence[ImageSource], *, progress: bool) -> Sequence[ImageSource]:
    georeferenced_count = sum(source.georeference is not None for source in sources)
    if georeferenced_count < 2:
        return sources
    from aerodet.imagery.mosaic_groups import build_mosaics  # Slow to import.

    merged_sources = build_mosaics(sources)
    if progress and len(merged_sources) < len(sources):
        print_status(
            f"Adjacent rasters are processed as mosaics: {len(sources)} files form "
            f"{len(merged_sources)} source(s)."
        )
    return merged_sources
