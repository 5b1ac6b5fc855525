"""A common class list for ground truth and predictions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from aerodet.evaluation.errors import ClassMismatchError
from aerodet.evaluation.protocols import EvaluationProtocol
from aerodet.ops.boxes import IndexArray
from aerodet.structures.class_names import build_class_mapping, resolve_class_names


@dataclass(frozen=True, eq=False)
class ClassAlignment:
    """The evaluated classes, and lookup tables from the class IDs of each side into them."""

    class_names: tuple[str, ...]
    ground_truth_class_ids: IndexArray
    """For each class of the data set, its index in `class_names`."""
    prediction_class_ids: IndexArray
    """For each class of the predictions, its index in `class_names`."""

    def map_thresholds(self, thresholds: Sequence[float]) -> dict[str, float]:
        """Convert one threshold per predicted class to one per evaluated class: the minimum, if merged."""
        descending_pairs = sorted(
            zip(thresholds, self.prediction_class_ids.tolist(), strict=True), reverse=True
        )
        return {self.class_names[class_id]: threshold for threshold, class_id in descending_pairs}


def align_classes(
    declared_names: Sequence[str],
    annotated_names: Sequence[str],
    predicted_names: Sequence[str],
    protocol: EvaluationProtocol,
    *,
    aliases: Mapping[str, Sequence[str]] | None = None,
    mapping: Mapping[str, str] | None = None,
) -> ClassAlignment:
    """Match the predicted classes to the data set's by `mapping`, then by name, then by alias.

    Args:
        declared_names: The data set's classes, indexed by class ID.
        annotated_names: Those of `declared_names` that have objects in the evaluated images.
        predicted_names: The classes of the predictions, indexed by class ID.
        protocol: It may merge all classes into one.
        aliases: Alternative names of the predicted classes.
        mapping: The user's new names for classes of either side.

    Raises:
        ClassMismatchError: No predicted class matches a class that has objects.
    """
    class_mapping = build_class_mapping(mapping, [*declared_names, *predicted_names])
    # A permutation such as {"car": "bus", "bus": "car"} would have no effect if both sides were renamed.
    ground_truth_mapping = {name: name for name in declared_names} if _is_chained(mapping) else class_mapping

    # Classes that have objects come first, so that they take precedence among names with equal keys.
    target_names = list(
        dict.fromkeys(ground_truth_mapping[name] for name in (*annotated_names, *declared_names))
    )
    merged_name = protocol.merged_class_name
    if merged_name:
        target_names.append(merged_name)
    resolved_names = resolve_class_names(
        predicted_names, target_names, aliases=aliases, class_mapping=class_mapping
    )
    scored_names = target_names if merged_name else [ground_truth_mapping[name] for name in annotated_names]
    if predicted_names and set(resolved_names).isdisjoint(scored_names):
        raise ClassMismatchError(predicted_names, annotated_names)

    ground_truth_names = [merged_name or ground_truth_mapping[name] for name in declared_names]
    prediction_names = [
        (merged_name or resolved_name) if resolved_name else class_mapping[name]
        for name, resolved_name in zip(predicted_names, resolved_names, strict=True)
    ]
    class_names = tuple(dict.fromkeys([*ground_truth_names, *prediction_names]))
    class_id_by_name = {name: class_id for class_id, name in enumerate(class_names)}
    return ClassAlignment(
        class_names,
        np.array([class_id_by_name[name] for name in ground_truth_names], np.int64),
        np.array([class_id_by_name[name] for name in prediction_names], np.int64),
    )


def _is_chained(mapping: Mapping[str, str] | None) -> bool:
    """Return whether a name that `mapping` changes is also one of its new names."""
    if not mapping:
        return False
    changed_names = {old_name for old_name, new_name in mapping.items() if old_name != new_name}
    return not changed_names.isdisjoint(mapping.values())
