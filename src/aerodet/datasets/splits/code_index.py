"""A search for 64-bit codes at a small Hamming distance, in linear time, by locality-sensitive hashing."""

import numpy as np
from numpy.typing import NDArray

from aerodet.ops.boxes import BoolArray, IndexArray

type CodeArray = NDArray[np.uint64]

CODE_BITS = 64
_MIN_PASS_COUNT = 16
_MAX_PASS_COUNT = 96
_LOOKUP_BUDGET = 4_000_000
"""A small search makes more passes, and so misses fewer pairs, within this number of lookups."""
_MIN_KEY_BITS = 12
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
"""2⁶⁴ divided by the golden ratio, for multiplicative hashing."""


def pack_codes(bits: BoolArray) -> CodeArray:
    """Convert `bits` (N, 64) to codes (N,)."""
    return np.packbits(np.ascontiguousarray(bits), axis=1).view("<u8")[:, 0]


def find_similar_codes(
    query_codes: CodeArray, reference_codes: CodeArray, max_distance: int
) -> tuple[IndexArray, IndexArray]:
    """Return the query and reference indices of pairs that differ in at most `max_distance` bits.

    The search is approximate but deterministic. Each pass hashes a subset of the bits and keeps one reference
    per bucket, so the number of pairs is bounded even if all codes are equal.
    """
    reference_count = len(reference_codes)
    if not reference_count or not len(query_codes):
        return np.zeros(0, np.int64), np.zeros(0, np.int64)
    key_bit_count = max(reference_count.bit_length() + 1, _MIN_KEY_BITS)
    shift = np.uint64(CODE_BITS - key_bit_count)
    affordable_pass_count = _LOOKUP_BUDGET // (reference_count + len(query_codes))
    pass_count = min(max(affordable_pass_count, _MIN_PASS_COUNT), _MAX_PASS_COUNT)
    # Unlike `Generator`, a bit generator has the same output in every version of NumPy.
    random_values = np.random.PCG64(0).random_raw((pass_count, CODE_BITS))
    pair_ids = []
    latest_matches = np.full(len(query_codes), -1, np.int32)
    for pass_index, bit_order in enumerate(np.argsort(random_values, axis=1)):
        (bit_mask,) = pack_codes(bit_order[None] < key_bit_count)
        # The last reference in a bucket is kept, so each pass starts at another one.
        order = np.roll(
            np.arange(reference_count, dtype=np.int32), reference_count * pass_index // pass_count
        )
        table = np.zeros(1 << key_bit_count, np.int32)
        table[((reference_codes[order] & bit_mask) * _HASH_MULTIPLIER >> shift).view(np.int64)] = order
        candidates = table[((query_codes & bit_mask) * _HASH_MULTIPLIER >> shift).view(np.int64)]
        (query_indices,) = np.nonzero(
            np.bitwise_count(query_codes ^ reference_codes[candidates]) <= max_distance
        )
        query_indices = query_indices[candidates[query_indices] != latest_matches[query_indices]]
        latest_matches[query_indices] = candidates[query_indices]
        pair_ids.append(query_indices * reference_count + candidates[query_indices])
    query_indices, reference_indices = np.divmod(
        np.sort(np.unique(np.concatenate(pair_ids))), reference_count
    )
    return query_indices, reference_indices
