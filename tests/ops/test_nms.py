import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from aerodet.ops.iou import compute_iou
from aerodet.ops.nms import compute_nms_groups

COORDINATES = st.integers(-400, 400).map(lambda value: value / 8)
SIZES = st.integers(0, 400).map(lambda value: value / 8)
ANGLES = st.sampled_from([0.0, 0.0, 0.3, -1.1, 2.0])
IOU_THRESHOLD = 0.1


def compute_reference_groups(boxes, scores, class_ids):
    """Return the suppressor of each box by index, from the textbook quadratic algorithm."""
    suppressors = {}
    kept_indices = []
    for index in np.argsort(-scores, kind="stable"):
        for kept_index in kept_indices:
            is_same_class = class_ids[kept_index] == class_ids[index]
            if is_same_class and compute_iou(boxes[[kept_index]], boxes[[index]])[0] > IOU_THRESHOLD:
                suppressors[index] = kept_index
                break
        else:
            suppressors[index] = index
            kept_indices.append(index)
    return suppressors


@given(st.lists(st.tuples(COORDINATES, COORDINATES, SIZES, SIZES, ANGLES), max_size=25), st.integers(0, 99))
def test_nms_matches_the_reference_for_any_chunk_size(rows, seed):
    boxes = np.array(rows, float).reshape(-1, 5)
    rng = np.random.default_rng(seed)
    scores = rng.integers(0, 5, len(boxes)) / 5
    class_ids = rng.integers(0, 2, len(boxes))
    expected = compute_reference_groups(boxes, scores, class_ids)
    for chunk_size in (1, 512):
        groups = compute_nms_groups(boxes, scores, class_ids, IOU_THRESHOLD, first_chunk_size=chunk_size)
        assert dict(enumerate(groups)) == expected
