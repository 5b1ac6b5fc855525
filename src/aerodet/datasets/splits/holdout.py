"""The automatic validation split. It is deterministic, so `train` and `evaluate` agree on it."""

import hashlib
import os
from collections import Counter
from collections.abc import Sequence

import numpy as np
import shapely

from aerodet.datasets.dataset import Sample
from aerodet.datasets.splits.border_strip import BlockImage, split_at_border
from aerodet.datasets.splits.descriptions import ImageDescriptionCache
from aerodet.datasets.splits.dividing_line import HOLDOUT_FRACTION, TrainValSamples, split_spatially
from aerodet.datasets.splits.groups import ImageFootprint, make_natural_sort_key
from aerodet.datasets.splits.leakage import (
    LeakageWarning,
    TrainedArea,
    find_trained_areas,
    list_leaked_sources,
    remove_trained_areas,
)
from aerodet.datasets.splits.relations import ImageRelations, find_relations, find_version_1_relations
from aerodet.errors import AerodetWarning, emit_warning
from aerodet.ops.boxes import BoolArray
from aerodet.storage.training_record import TrainedRegion

MIN_IMAGE_COUNT = 10
"""Fewer images than this are not split by image."""


class PartialSequenceWarning(AerodetWarning):
    """The sequence that includes `source` has frames in both the training and the held-out split."""

    def __init__(self, source: str) -> None:
        super().__init__(
            f"{source} is in a sequence too long to hold out whole, so only its end is held out."
        )
        self.source = source


def create_holdout(
    samples: list[Sample], cache: ImageDescriptionCache, inherited_regions: Sequence[TrainedRegion] = ()
) -> TrainValSamples:
    """Divide `samples` so that no held-out area is in a training sample or in `inherited_regions`.

    The result depends on `inherited_regions` only if they overlap the samples that are otherwise held out.
    """
    relations = find_relations(samples, cache.describe_samples(samples))
    train_samples, val_samples = _divide_samples(
        samples, relations, [TrainedArea(False, None)] * len(samples)
    )
    leaked_sources = list_leaked_sources(
        val_samples, find_trained_areas(val_samples, inherited_regions, cache)
    )
    if leaked_sources:
        message = (
            f"The initial model was trained on {len(leaked_sources)} of the {len(val_samples)} image(s) "
            "that would be held out, or on parts of them, so only areas that it was not trained on are"
            " held out"
        )
        emit_warning(LeakageWarning(message, sources=leaked_sources))
        inherited_areas = find_trained_areas(samples, inherited_regions, cache)
        train_samples, val_samples = _divide_samples(samples, relations, inherited_areas)
    trained_regions = (*inherited_regions, *cache.create_trained_regions(train_samples))
    return train_samples, remove_trained_areas(
        val_samples, find_trained_areas(val_samples, trained_regions, cache)
    )


def create_version_1_holdout(samples: list[Sample]) -> TrainValSamples:
    """Return the split of the runs that stored no training record. It does not detect partial overlaps."""
    return _divide_samples(
        samples, find_version_1_relations(samples), [TrainedArea(False, None)] * len(samples)
    )


def _divide_samples(
    samples: list[Sample], relations: ImageRelations, inherited_areas: Sequence[TrainedArea]
) -> TrainValSamples:
    """Keep each leakage group on one side. If the groups are too large for that, divide each of them."""
    untrained_groups = [
        group for group in relations.groups if not any(inherited_areas[index].is_leaked for index in group)
    ]
    val_indices = (
        _select_whole_groups(samples, untrained_groups) if len(samples) >= MIN_IMAGE_COUNT else set()
    )
    if val_indices:
        remaining_samples = [sample for index, sample in enumerate(samples) if index not in val_indices]
        return remaining_samples, [samples[index] for index in sorted(val_indices)]

    train_samples: list[Sample] = []
    val_samples: list[Sample] = []
    for group in relations.groups:
        group_train, group_val = _divide_group(samples, group, relations, inherited_areas)
        train_samples += group_train
        val_samples += group_val
    return train_samples, val_samples


def _divide_group(
    samples: Sequence[Sample],
    group: list[int],
    relations: ImageRelations,
    inherited_areas: Sequence[TrainedArea],
) -> TrainValSamples:
    """Divide `group` spatially if most of its images have known positions, and else as a sequence."""
    footprints = {index: footprint for index in group if (footprint := relations.footprints[index])}
    has_common_frame = len({footprint.georeference.is_geodetic for footprint in footprints.values()}) == 1
    is_georeferenced = len(footprints) == len(group) and has_common_frame
    if not is_georeferenced:
        footprints = _select_aligned_footprints(group, relations)
    if not footprints:
        original_indices = [relations.original_indices[index] for index in group]
        return _split_sequence([samples[index] for index in group], original_indices)

    eligible_masks = {
        index: _find_untrained_objects(samples[index], inherited_areas[index]) for index in footprints
    }
    is_approximate = len(group) > 1 and any(footprint.position_error for footprint in footprints.values())
    split = None
    if len(footprints) >= MIN_IMAGE_COUNT and (is_approximate or not is_georeferenced):
        split = split_at_border(
            [
                BlockImage(samples[index], footprints[index], bool(mask.any()))
                for index, mask in eligible_masks.items()
            ]
        )
    if split is None and is_approximate:
        return [samples[index] for index in group], []
    train_samples, val_samples = split or split_spatially(
        [samples[index] for index in footprints],
        [footprint.georeference for footprint in footprints.values()],
        np.concatenate(list(eligible_masks.values())),
    )
    return [*train_samples, *(samples[index] for index in group if index not in footprints)], val_samples


def _select_aligned_footprints(group: list[int], relations: ImageRelations) -> dict[int, ImageFootprint]:
    """Return the footprints of the images aligned by content; empty unless they are most of `group`."""
    alignments = {index: relations.alignments[index] for index in group}
    ((root_index, image_count),) = Counter(item.root_index for item in alignments.values()).most_common(1)
    if 2 * image_count <= len(group):
        return {}
    return {index: item.footprint for index, item in alignments.items() if item.root_index == root_index}


def _find_untrained_objects(sample: Sample, trained_area: TrainedArea) -> BoolArray:
    if trained_area.untrained_area is None:
        return np.ones(len(sample.annotations), np.bool_)
    centers = sample.annotations.horizontal_boxes[:, :2]
    return np.asarray(shapely.intersects_xy(trained_area.untrained_area, *centers.T))


def _select_whole_groups(samples: Sequence[Sample], groups: Sequence[list[int]]) -> set[int]:
    """Return the indices to hold out, taking groups in a fixed pseudorandom order; empty if too few fit.

    At least half of the trainable objects of every class stay in the training split.
    """
    class_ids = [sample.annotations.class_ids[sample.annotations.trainable_mask] for sample in samples]
    class_budgets = np.bincount(np.concatenate(class_ids)) / 2
    target_count = round(HOLDOUT_FRACTION * len(samples))
    shuffle_keys = [_compute_shuffle_key(sample) for sample in samples]
    val_indices: set[int] = set()
    for group in sorted(groups, key=lambda group: min(shuffle_keys[index] for index in group)):
        if len(val_indices) >= target_count:
            break
        group_class_ids = np.concatenate([class_ids[index] for index in group])
        class_counts = np.bincount(group_class_ids, minlength=len(class_budgets))
        if len(val_indices) + len(group) <= 2.5 * target_count and (class_counts <= class_budgets).all():
            val_indices.update(group)
            class_budgets -= class_counts
    has_objects = any(len(class_ids[index]) for index in val_indices)
    return val_indices if has_objects and 3 * len(val_indices) >= target_count else set()


def _compute_shuffle_key(sample: Sample) -> bytes:
    """Hash the file's name and size. Its path would depend on the directory that the user passed."""
    path = sample.get_image_path()
    return hashlib.sha256(os.fsencode(f"{path.name} {path.stat().st_size}")).digest()


def _split_sequence(frames: list[Sample], original_indices: list[int]) -> TrainValSamples:
    """Hold out the last frames, except duplicates of earlier ones. Duplicates share an original index."""
    if len(frames) < MIN_IMAGE_COUNT:
        return frames, []
    frame_order = sorted(range(len(frames)), key=lambda index: make_natural_sort_key(frames[index].source))
    val_count = round(HOLDOUT_FRACTION * len(frames))
    train_originals = {original_indices[index] for index in frame_order[:-val_count]}
    train_frames = [frames[index] for index in frame_order if original_indices[index] in train_originals]
    val_frames = [frames[index] for index in frame_order if original_indices[index] not in train_originals]
    if val_frames:
        emit_warning(PartialSequenceWarning(frames[0].source))
    return train_frames, val_frames
