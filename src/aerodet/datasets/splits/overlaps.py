"""The search, by content, for images that show the same area. Its time is linear in the number of images."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from rasterio import Affine

from aerodet.datasets.splits.code_index import find_similar_codes
from aerodet.datasets.splits.descriptions import ImageDescription
from aerodet.datasets.splits.image_hashes import (
    BORDER_DEPTHS,
    DIHEDRAL_TRANSFORMS,
    LINE_THUMBNAIL_SIDE,
    compare_layouts,
    compute_layout_codes,
    list_border_indices,
    unpack_layout_hashes,
)
from aerodet.datasets.splits.keypoints import Keypoints, count_keypoints
from aerodet.datasets.splits.registration import ImagePair, MatchedKeypoints, estimate_transform
from aerodet.datasets.splits.thumbnails import compute_reduction
from aerodet.ops.boxes import IndexArray
from aerodet.ops.spatial_join import expand_ranges
from aerodet.storage.training_record import Fingerprint

_MAX_CODE_DISTANCE = 12
"""In bits, for a candidate."""
_MAX_TOTAL_LINE_DISTANCE = 48
"""In bits, over the three lines of a border. Unrelated lines differ in about 96."""
_MAX_CANDIDATE_COUNT = 16
"""The number of references that are verified for each query."""
_MAX_CONSISTENCY_LAG = 3
_MAX_NARROW_OVERLAP = 0.25
_MIN_DECISIVE_KEYPOINT_COUNT = 40
"""A border match of a wider overlap, with this many keypoints, is accepted only if they confirm it."""

type PairFilter = Callable[[int, int], bool]
"""Takes a query index and a reference index, and returns whether that pair is still of interest."""


class Overlap(NamedTuple):
    """Two images that show the same area."""

    query_index: int
    reference_index: int
    transform: Affine
    """From the query's pixels to the reference's."""
    error: float
    """The uncertainty of a position, in the query's pixels."""


def find_overlaps(
    queries: Sequence[ImageDescription],
    references: Sequence[Fingerprint],
    located_flags: Sequence[bool],
    is_required: PairFilter,
) -> Iterator[Overlap]:
    """Yield overlaps of `queries` with `references`, the most reliable kinds first.

    `located_flags` marks the references that have a footprint. For those and an exactly located query, only
    whole copies are yielded. `is_required` is called just before each pair is verified, so it may depend on
    earlier results.
    """
    if not queries or not references:
        return
    fingerprints = [query.fingerprint for query in queries]
    for overlaps in (_match_digests(fingerprints, references), _match_layouts(fingerprints, references)):
        yield from (item for item in overlaps if is_required(item.query_index, item.reference_index))

    def is_undecided(query_index: int, reference_index: int) -> bool:
        are_located = located_flags[reference_index] and queries[query_index].is_exactly_located
        return not are_located and is_required(query_index, reference_index)

    yield from _match_keypoints(fingerprints, references, is_undecided)
    for overlap in _match_borders(queries, references):
        query_index, reference_index, transform, _ = overlap
        if is_undecided(query_index, reference_index) and _confirm_border_match(
            fingerprints[query_index], references[reference_index], transform
        ):
            yield overlap


def _confirm_border_match(query: Fingerprint, reference: Fingerprint, translation: Affine) -> bool:
    """Return False for a repeated texture: it matches along a border, but not throughout the overlap."""
    width, height = query.size
    if 1 - abs(translation.c) / width - abs(translation.f) / height <= _MAX_NARROW_OVERLAP:
        return True
    pair = ImagePair(query, reference, translation)
    return pair.comparable_count < _MIN_DECISIVE_KEYPOINT_COUNT or pair.verify_transform() is not None


def _match_digests(queries: Sequence[Fingerprint], references: Sequence[Fingerprint]) -> Iterator[Overlap]:
    indices_by_digest = {item.digest: index for index, item in enumerate(references) if item.digest}
    for index, query in enumerate(queries):
        if query.digest in indices_by_digest:
            yield Overlap(index, indices_by_digest[query.digest], Affine.identity(), 0)


def _match_layouts(queries: Sequence[Fingerprint], references: Sequence[Fingerprint]) -> Iterator[Overlap]:
    """Yield copies that are re-encoded, flipped, rotated by quarter turns, or resized to any aspect ratio."""
    query_indices = [index for index, item in enumerate(queries) if item.layout_hash]
    reference_indices = [index for index, item in enumerate(references) if item.layout_hash]
    query_signs = unpack_layout_hashes([queries[index].layout_hash for index in query_indices])
    reference_signs = unpack_layout_hashes([references[index].layout_hash for index in reference_indices])
    reference_codes = compute_layout_codes(reference_signs)
    for is_transposed, y_step, x_step in DIHEDRAL_TRANSFORMS:
        signs = (query_signs.swapaxes(1, 2) if is_transposed else query_signs)[:, ::y_step, ::x_step]
        rows, columns = find_similar_codes(compute_layout_codes(signs), reference_codes, _MAX_CODE_DISTANCE)
        is_copy = compare_layouts(signs[rows], reference_signs[columns])
        flip = Affine(x_step, 0, x_step < 0, 0, y_step, y_step < 0)
        unit_transform = flip @ Affine.permutation() if is_transposed else flip
        for row, column in zip(rows[is_copy], columns[is_copy], strict=True):
            query_index = query_indices[row]
            reference_index = reference_indices[column]
            query_scale = Affine.scale(*queries[query_index].size)
            transform = Affine.scale(*references[reference_index].size) @ unit_transform @ ~query_scale
            yield Overlap(query_index, reference_index, transform, 0)


def _match_borders(
    queries: Sequence[ImageDescription], references: Sequence[Fingerprint]
) -> Iterator[Overlap]:
    """Yield neighbors in a row or a column of tiles: the lines at a reference's border occur in the query."""
    depth_count = len(BORDER_DEPTHS)
    reference_indices = [index for index, item in enumerate(references) if item.border_codes]
    if not reference_indices:
        return
    stored_codes = np.frombuffer(
        b"".join(references[index].border_codes for index in reference_indices), "<u8"
    ).reshape(len(reference_indices), 2, 2 * depth_count)
    sizes = [references[index].size for index in reference_indices]
    reductions = np.array([compute_reduction(size, LINE_THUMBNAIL_SIDE) for size in sizes])
    for axis in (0, 1):
        # Each row of these arrays is one border of one reference.
        border_codes = stored_codes[:, axis].reshape(-1, depth_count)
        border_lines = list_border_indices(np.array(sizes)[:, axis] // reductions).reshape(-1, depth_count)
        line_counts = np.array([len(query.line_codes[axis]) for query in queries])
        line_codes = np.concatenate([query.line_codes[axis] for query in queries])
        lines, line_owners = expand_ranges(np.zeros_like(line_counts), line_counts)
        textured_lines = np.flatnonzero(line_codes)
        textured_borders = np.flatnonzero(border_codes.all(axis=1))
        rows, columns = find_similar_codes(
            line_codes[textured_lines], border_codes[textured_borders].ravel(), _MAX_CODE_DISTANCE
        )
        rows = textured_lines[rows]
        borders = textured_borders[columns // depth_count]
        shifts = border_lines[borders, columns % depth_count] - lines[rows]
        query_lines = border_lines[borders] - shifts[:, None]
        is_inside = ((query_lines >= 0) & (query_lines < line_counts[line_owners[rows], None])).all(axis=1)
        query_codes = line_codes.take(query_lines + (rows - lines[rows])[:, None], mode="clip")
        distances = np.bitwise_count(query_codes ^ border_codes[borders]).sum(axis=1)
        # A frame or a caption at the border of both images matches with no shift.
        is_match = is_inside & (distances <= _MAX_TOTAL_LINE_DISTANCE) & (np.abs(shifts) > 1)
        matches = np.column_stack([line_owners[rows], borders // 2, shifts])[is_match]
        for query_index, row, shift in np.unique(matches, axis=0).tolist():
            query_size = queries[query_index].fingerprint.size
            reduction = int(reductions[row])
            has_same_reduction = compute_reduction(query_size, LINE_THUMBNAIL_SIDE) == reduction
            if has_same_reduction and query_size[1 - axis] == sizes[row][1 - axis]:
                transform = Affine.translation(*np.roll([shift * reduction, 0], axis).tolist())
                yield Overlap(query_index, reference_indices[row], transform, reduction / 2)


def _match_keypoints(
    queries: Sequence[Fingerprint], references: Sequence[Fingerprint], is_required: PairFilter
) -> Iterator[Overlap]:
    """Yield images that overlap at any position, rotation and scale."""
    query_keypoints = Keypoints.unpack(*queries)
    reference_keypoints = Keypoints.unpack(*references)
    rows, columns = find_similar_codes(query_keypoints.codes, reference_keypoints.codes, _MAX_CODE_DISTANCE)
    query_indices = np.repeat(np.arange(len(queries)), count_keypoints(*queries))[rows]
    reference_indices = np.repeat(np.arange(len(references)), count_keypoints(*references))[columns]
    pair_ids = query_indices * len(references) + reference_indices
    order = np.argsort(pair_ids, kind="stable")
    matches = MatchedKeypoints.gather(query_keypoints, reference_keypoints, rows[order], columns[order])
    for pair_id, match_indices in _rank_candidates(matches, pair_ids[order], len(references)):
        query_index, reference_index = divmod(pair_id, len(references))
        if not is_required(query_index, reference_index):
            continue
        query = queries[query_index]
        reference = references[reference_index]
        transform = estimate_transform(matches, match_indices)
        registration = transform and ImagePair(query, reference, transform).verify_transform()
        if registration:
            yield Overlap(query_index, reference_index, *registration)


def _rank_candidates(
    matches: MatchedKeypoints, pair_ids: IndexArray, reference_count: int
) -> Iterator[tuple[int, IndexArray]]:
    """Yield pairs of images, the most probable first, with the indices of their mutually consistent matches.

    `pair_ids` (N,) is sorted. Comparing each match with only the next few keeps the time linear.
    """
    is_consistent = np.zeros(len(pair_ids), np.bool_)
    for lag in range(1, _MAX_CONSISTENCY_LAG + 1):
        indices = np.flatnonzero(pair_ids[lag:] == pair_ids[:-lag])
        indices = indices[matches.check_consistency(indices, indices + lag)]
        is_consistent[indices] = True
        is_consistent[indices + lag] = True
    match_indices = np.flatnonzero(is_consistent)
    candidate_ids, starts, counts = np.unique(pair_ids[match_indices], return_index=True, return_counts=True)
    verified_counts: dict[int, int] = {}
    for index in np.argsort(-counts, kind="stable"):
        pair_id = int(candidate_ids[index])
        query_index = pair_id // reference_count
        verified_counts[query_index] = verified_counts.get(query_index, 0) + 1
        if verified_counts[query_index] <= _MAX_CANDIDATE_COUNT:
            yield pair_id, match_indices[starts[index] : starts[index] + counts[index]]
