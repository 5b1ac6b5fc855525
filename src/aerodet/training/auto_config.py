"""The settings that are derived from the training data: box type, scale, bands and model metadata."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from aerodet.config.defaults import DEFAULT_THRESHOLD, get_min_tile_size
from aerodet.config.presets import Recipe
from aerodet.datasets.dataset import Annotations, Sample
from aerodet.errors import AerodetError, emit_warning, warn_skipped
from aerodet.models.heads.anchor_based import AnchorBasedHead
from aerodet.models.network import Network
from aerodet.ops.scale_levels import MAX_OBJECT_SIZE
from aerodet.storage.model_directory import RGB_BANDS, ModelMetadata
from aerodet.structures.class_names import get_default_aliases, resolve_class_names
from aerodet.training.data.gsd import compute_preferred_scale
from aerodet.training.data.training_data import TrainingData, is_oriented_dataset
from aerodet.training.initialization import InitialModel
from aerodet.training.losses.yolo import cluster_anchor_sizes
from aerodet.training.options import TrainingOptions

_SINGLE_SCALE_TOLERANCE = 1.25
"""One scale level suffices if the large objects exceed their limit by no more than this factor."""
_LARGE_TILE_SIZE = 2304
"""For light networks whose output does not depend on the tile: a larger tile has relatively less halo."""


def derive_training_config(
    initial_model: InitialModel, options: TrainingOptions, data: TrainingData
) -> tuple[Network, ModelMetadata]:
    """Return the network to train and its metadata, which includes the recipe. Seeds PyTorch's generator."""
    annotations = data.trainable_annotations
    class_names = data.dataset.class_names
    requested_orientation = options.oriented
    if requested_orientation is None:
        requested_orientation = initial_model.get_requested_orientation(options.settings)
    oriented = _select_orientation(requested_orientation, annotations)
    bands = _describe_bands(data.dataset.train_samples[0], data.bands)
    initial_model = initial_model.with_overrides({"head.oriented": oriented, "bands": len(bands)})
    seed = options.seed or 0
    network = initial_model.build_network(class_names, seed)
    recipe = initial_model.get_recipe(network)
    preferred_scale = compute_preferred_scale(initial_model.scale, initial_model.gsd, data.gsd_range)
    _warn_of_unknown_circular_classes(recipe, class_names)
    scale, use_scale_levels = select_scale(annotations, recipe, preferred_scale, oriented, options.scale)
    recipe = recipe.model_copy(update={"use_scale_levels": use_scale_levels})
    sides = annotations.horizontal_boxes[:, 2:4] * scale
    if isinstance(network.head, AnchorBasedHead):
        network.head.sizes.copy_(
            cluster_anchor_sizes(torch.from_numpy(sides).float(), len(network.head.strides))
        )
    lengths = sides.max(axis=1)
    max_length = round(lengths.max())
    tile_size = _LARGE_TILE_SIZE if network.is_local and initial_model.preset.light else recipe.window_size
    metadata = ModelMetadata(
        classes=class_names,
        thresholds=dict.fromkeys(class_names, DEFAULT_THRESHOLD),
        aliases=get_default_aliases(class_names),
        oriented=oriented,
        bands=bands,
        gsd=data.gsd_range,
        scale=scale,
        longest=max_length,
        shortest={
            name: round(lengths[annotations.class_ids == class_id].min() / recipe.max_zoom)
            for class_id, name in enumerate(class_names)
        },
        largest=MAX_OBJECT_SIZE if use_scale_levels else max(recipe.window_size, max_length),
        grid=network.size_divisor,
        tile=max(get_min_tile_size(network.size_divisor), tile_size),
        architecture=initial_model.preset.model_dump(mode="json", exclude={"recipe"}),
        training={
            "start": initial_model.name,
            "data": {
                "name": data.dataset.name,
                "images": len(data.images),
                "objects": data.dataset.object_counts,
            },
            "recipe": recipe.model_dump(mode="json"),
            "seed": seed,
        },
        terms=tuple(dict.fromkeys([*initial_model.terms, *filter(None, [options.terms])])),
    )
    return network, metadata


def select_scale(
    annotations: Annotations,
    recipe: Recipe,
    preferred_scale: float = 1,
    oriented: bool = False,
    requested_scale: float | None = None,
) -> tuple[float, bool]:
    """Return the scale, and whether to use scale levels.

    The scale is `requested_scale`, or else `preferred_scale` adjusted so that the small objects of every
    class are resolved and its typical objects fit a window.
    """
    boxes = annotations.oriented_boxes if oriented else annotations.horizontal_boxes
    sides = np.sort(boxes[:, 2:4], axis=1)
    percentiles_by_class = [
        np.percentile(sides[annotations.class_ids == class_id], (10, 50), axis=0)
        for class_id in np.unique(annotations.class_ids)
    ]
    (small_widths, small_lengths), (_, median_lengths) = np.stack(percentiles_by_class, -1)
    min_scale = 16 / small_lengths.min()
    if oriented:  # The IoU of a thin oriented box depends on its width.
        min_scale = max(min_scale, 8 / max(small_widths.min(), 1))
    max_scale = 0.75 * recipe.window_size / median_lengths.max()
    use_scale_levels = recipe.use_scale_levels
    if use_scale_levels is None:
        use_scale_levels = bool((requested_scale or min_scale) > max_scale * _SINGLE_SCALE_TOLERANCE)
    if use_scale_levels:
        max_scale = max(min_scale, MAX_OBJECT_SIZE / 2 / median_lengths.min())
    if min_scale <= max_scale:
        scale = np.clip(preferred_scale, min_scale, max_scale)
    else:
        scale = math.sqrt(min_scale * max_scale)
    return requested_scale or float(f"{np.clip(scale, 0.05, 4):.2g}"), use_scale_levels


def _warn_of_unknown_circular_classes(recipe: Recipe, class_names: Sequence[str]) -> None:
    matches = resolve_class_names(recipe.circular_classes, class_names)
    unknown_names = [name for name, match in zip(recipe.circular_classes, matches, strict=True) if not match]
    warn_skipped("name(s) in recipe.circular that the labels do not have", unknown_names)


def _describe_bands(sample: Sample, bands: Sequence[int] | None) -> tuple[Any, ...]:
    """Return the band numbers, or `RGB_BANDS` if `bands` only selects or identifies the imagery's colors."""
    if not bands or len(bands) > 3:
        return tuple(bands or RGB_BANDS)
    try:
        default_bands = sample.open_image().bands
    except AerodetError:  # The file does not declare its color bands.
        return RGB_BANDS
    return RGB_BANDS if default_bands == list(bands) else (*bands, *bands, *bands)[:3]


def _select_orientation(requested: bool | None, annotations: Annotations) -> bool:
    """Return whether to train oriented boxes."""
    if requested is None:
        return is_oriented_dataset(annotations)
    if requested and not annotations.has_oriented_objects:
        emit_warning("No label is oriented, so the boxes will follow the image axes and not the objects.")
    return requested
