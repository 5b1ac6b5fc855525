import numpy as np

from aerodet.ops import nms


def test_candidate_pair_count_is_linear_in_the_number_of_duplicates(monkeypatch):
    find_intersecting_pairs = nms.find_intersecting_pairs
    pair_counts = []

    def find_and_count_pairs(*arguments):
        first_indices, second_indices = find_intersecting_pairs(*arguments)
        pair_counts.append(len(first_indices))
        return first_indices, second_indices

    monkeypatch.setattr(nms, "find_intersecting_pairs", find_and_count_pairs)
    rng = np.random.default_rng(0)
    object_boxes = np.array([(200 * x, 200 * y, 80, 20, x + y) for x in range(10) for y in range(7)], float)
    box_count = 1000 * len(object_boxes)
    noise = rng.normal(0, 0.3, (box_count, 5)) * (1, 1, 1, 1, 0.02)
    boxes = np.repeat(object_boxes, 1000, axis=0) + noise
    kept_index_of_each = nms.compute_nms_groups(boxes, rng.random(box_count), np.zeros(box_count, int), 0.5)
    assert len(np.unique(kept_index_of_each)) == len(object_boxes)
    assert 0 < sum(pair_counts) < 2 * box_count
