import pickle

import numpy as np
import pytest

from aerodet.ops.boxes import boxes_to_bounds, boxes_to_corners
from aerodet.structures import instances as instances_module
from aerodet.structures.instances import Instances

BOUNDS = np.array([[0.1, 0.2, 10.3, 20.7], [5, 5, 7, 9]])
ORIENTED_BOXES = np.array([[50, 50, 20, 10, 0.3], [9, 9, 6, 2, -0.5]])
SCORES = np.array([0.2, 0.9])
CLASS_IDS = np.array([0, 1])


def test_arrays_must_have_equal_lengths():
    with pytest.raises(ValueError):
        Instances(ORIENTED_BOXES, SCORES[:1], CLASS_IDS)
    with pytest.raises(ValueError):
        Instances.from_bounds(BOUNDS[:1], SCORES, CLASS_IDS)


@pytest.mark.parametrize("index", [slice(1, None), [1], np.array([-1]), np.array([False, True])])
def test_indexing_selects_from_every_array(index):
    selected = Instances(ORIENTED_BOXES, SCORES, CLASS_IDS, image_indices=np.array([3, 4]))[index]
    assert selected.boxes.tolist() == ORIENTED_BOXES[1:].tolist()
    assert (selected.scores.tolist(), selected.image_indices.tolist(), selected.corners) == ([0.9], [4], None)


def test_stated_bounds_are_kept_exactly():
    instances = pickle.loads(pickle.dumps(Instances.from_bounds(BOUNDS, SCORES, CLASS_IDS)))
    assert instances.get_bounds().tolist() == BOUNDS.tolist()
    assert instances.get_corners()[0].tolist() == [[0.1, 0.2], [10.3, 0.2], [10.3, 20.7], [0.1, 20.7]]
    assert instances.boxes[1].tolist() == [6, 7, 2, 4, 0]


def test_oriented_boxes_are_derived_only_on_access(monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(instances_module, "corners_to_boxes")
        instances = Instances.from_bounds(
            boxes_to_bounds(ORIENTED_BOXES), SCORES, CLASS_IDS, corners=boxes_to_corners(ORIENTED_BOXES)
        )
        instances = Instances.concatenate([instances.remap_classes([7, 5]).sort_by_score()])
    assert instances.class_ids.tolist() == [5, 7]
    np.testing.assert_allclose(instances.boxes, ORIENTED_BOXES[::-1])


def test_concatenation_fills_in_missing_arrays():
    oriented = Instances(ORIENTED_BOXES, SCORES, CLASS_IDS, frame_indices=np.array([2, 3]))
    horizontal = Instances.from_bounds(BOUNDS, SCORES, CLASS_IDS)
    joined = Instances.concatenate([oriented, horizontal])
    assert joined.frame_indices.tolist() == [2, 3, -1, -1]
    assert joined.get_corners().tolist() == [
        *oriented.get_corners().tolist(),
        *horizontal.get_corners().tolist(),
    ]
    assert len(Instances.concatenate([])) == 0
