"""The container for predicted objects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from aerodet.ops.boxes import (
    BoolArray,
    BoxArray,
    FloatArray,
    IndexArray,
    bounds_to_boxes,
    boxes_to_bounds,
    boxes_to_corners,
    corners_to_boxes,
)
from aerodet.ops.polygons import bounds_to_corners


@dataclass(frozen=True, eq=False)
class Instances:
    """N predicted objects, as arrays of equal length. Index it like an array.

    The producer defines the coordinate frame: network pixels during inference, source pixels afterwards.
    Ground truth is a separate type, `aerodet.datasets.dataset.Annotations`.
    """

    boxes: BoxArray
    """(N, 5): center x, center y, width, height and angle, as defined in `aerodet.ops.boxes`."""
    scores: FloatArray
    """(N,)."""
    class_ids: IndexArray
    """(N,): indices into the producer's class names."""
    image_indices: IndexArray | None = None
    """(N,): indices into the producer's images; None if all objects are in one image."""
    frame_indices: IndexArray | None = None
    """(N,): 0-based video frame, or -1 in a still image; None if no source is a video."""
    corners: FloatArray | None = None
    """(N, 4, 2): exact quadrilaterals; None if they are the corners of `bounds`, or else of `boxes`."""
    bounds: FloatArray | None = None
    """(N, 4): left, top, right and bottom as a file stated them; None if they follow from `boxes`."""

    def __post_init__(self) -> None:
        lengths = {name: len(array) for name, array in self._get_arrays().items()}
        if len(set(lengths.values())) > 1:
            raise ValueError(f"The arrays of Instances must have equal lengths, not {lengths}.")

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, index: slice | list[int] | IndexArray | BoolArray) -> Self:
        arrays = self._get_arrays()
        if isinstance(index, np.ndarray) and index.dtype.kind == "i":
            # On arrays of several dimensions, `take` is several times faster than advanced indexing.
            return self._from_arrays({name: array.take(index, axis=0) for name, array in arrays.items()})
        return self._from_arrays({name: array[index] for name, array in arrays.items()})

    if not TYPE_CHECKING:  # Type checkers would otherwise accept any attribute name.

        def __getattr__(self, name: str) -> BoxArray:
            """Derive and cache `boxes`, which `from_bounds` leaves unset."""
            if name != "boxes":
                raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")
            boxes = bounds_to_boxes(self.bounds) if self.corners is None else corners_to_boxes(self.corners)
            vars(self)["boxes"] = boxes
            return boxes

    @classmethod
    def from_bounds(
        cls,
        bounds: FloatArray,
        scores: FloatArray,
        class_ids: IndexArray,
        *,
        image_indices: IndexArray | None = None,
        corners: FloatArray | None = None,
    ) -> Self:
        """Return objects with exactly these `bounds`, which are horizontal boxes unless `corners` is given.

        `boxes` is derived on first access, because evaluation does not use it and the minimum-area rectangles
        of a million quadrilaterals take seconds. `dataclasses.replace` accesses it; the methods here do not.
        """
        return cls._from_arrays(
            {
                "scores": scores,
                "class_ids": class_ids,
                "image_indices": image_indices,
                "corners": corners,
                "bounds": bounds,
            }
        )

    @classmethod
    def create_empty(cls) -> Self:
        """Return zero objects."""
        return cls(np.zeros((0, 5)), np.zeros(0), np.zeros(0, np.int64))

    @classmethod
    def concatenate(cls, parts: Sequence[Instances]) -> Self:
        """Join `parts` in order. An optional array that only some parts have is filled in for the others."""
        if not parts:
            return cls.create_empty()
        names = dict.fromkeys(name for part in parts for name in part._get_arrays())
        if "bounds" in names and any(part.bounds is None for part in parts):
            names["corners"] = None  # Bounds without corners would make oriented parts horizontal.
        arrays = {name: np.concatenate([part._get_or_derive(name) for part in parts]) for name in names}
        return cls._from_arrays(arrays)

    def remap_classes(self, new_class_ids: Sequence[int] | IndexArray) -> Self:
        """Return the objects with each class ID `i` replaced by `new_class_ids[i]`."""
        class_ids = np.asarray(new_class_ids, np.int64)[self.class_ids]
        return self._from_arrays(self._get_arrays() | {"class_ids": class_ids})

    def sort_by_score(self) -> Self:
        """Return the objects by descending score; ties keep their order."""
        return self[np.argsort(-self.scores, kind="stable")]

    def get_corners(self) -> FloatArray:
        """Return `corners`, or else the corners of `bounds`, or else those of `boxes`, (N, 4, 2)."""
        if self.corners is not None:
            return self.corners
        return boxes_to_corners(self.boxes) if self.bounds is None else bounds_to_corners(self.bounds)

    def get_bounds(self) -> FloatArray:
        """Return `bounds`, or else the axis-aligned bounds of `boxes`, (N, 4)."""
        return boxes_to_bounds(self.boxes) if self.bounds is None else self.bounds

    def get_image_indices(self) -> IndexArray:
        """Return `image_indices`, or else zeros, (N,)."""
        return np.zeros(len(self), np.int64) if self.image_indices is None else self.image_indices

    def get_frame_indices(self) -> IndexArray:
        """Return `frame_indices`, or else -1 for every object, (N,). `concatenate` calls it by name."""
        return np.full(len(self), -1, np.int64) if self.frame_indices is None else self.frame_indices

    @classmethod
    def _from_arrays(cls, arrays: Mapping[str, NDArray[Any] | None]) -> Self:
        """Construct from fields by name. Unlike the constructor, this allows `boxes` to be unset."""
        instances = cls.__new__(cls)
        vars(instances).update(arrays)
        instances.__post_init__()
        return instances

    def _get_arrays(self) -> dict[str, NDArray[Any]]:
        return {name: array for name, array in vars(self).items() if array is not None}

    def _get_or_derive(self, name: str) -> NDArray[Any]:
        array: NDArray[Any] | None = getattr(self, name)
        return getattr(self, f"get_{name}")() if array is None else array
