"""The image pyramid that training and inference share, so that the network sees objects in one size range.

Level 0 is the image at the model's scale, and each further level is downsampled by `LEVEL_STRIDE`.
"""

LEVEL_STRIDE = 4
MAX_OBJECT_SIZE = 256
"""The maximum long side of an object assigned to a level, in that level's pixels."""


def count_levels(object_size: float) -> int:
    """Return the number of levels required for an object whose long side is `object_size` level-0 pixels."""
    return 1 if object_size <= MAX_OBJECT_SIZE else 1 + count_levels(object_size / LEVEL_STRIDE)


def count_inference_levels(max_training_size: float) -> int:
    """Return the number of levels for objects up to twice `max_training_size`, in level-0 pixels."""
    return count_levels(2 * max_training_size)
