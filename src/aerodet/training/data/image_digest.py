"""A digest of the contents of the training images, by which resuming notices that they changed."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from aerodet.imagery.vrt import list_dependency_files
from aerodet.utils.parallel import get_cpu_count, map_with_prefetch

_BLOCK_BYTES = 1 << 20
_MAX_BLOCK_COUNT = 256


def compute_image_digest(image_paths: Iterable[Path]) -> str:
    """Return a SHA-256 of the images' files. It ignores paths and times, so a copy has the same digest."""
    paths = [path for image_path in dict.fromkeys(image_paths) for path in list_dependency_files(image_path)]
    return hashlib.sha256(b"".join(map_with_prefetch(_hash_file, paths, get_cpu_count()))).hexdigest()


def _hash_file(path: Path) -> bytes:
    """Hash the size and the contents; of a file over 256 MiB, 256 evenly spaced blocks."""
    size = path.stat().st_size
    digest = hashlib.sha256(str(size).encode())
    with path.open("rb") as file:
        for offset in range(0, size, max(_BLOCK_BYTES, size // _MAX_BLOCK_COUNT)):
            file.seek(offset)
            digest.update(file.read(_BLOCK_BYTES))
    return digest.digest()
