"""The files that accompany an image and hold its georeference or mask."""

from pathlib import Path

from aerodet.utils.sibling_files import find_sibling_files


def find_sidecar_files(path: Path) -> list[Path]:
    """Return the world, projection, auxiliary metadata and mask files of `path`, in any letter case."""
    suffix = path.suffix
    suffixes = [".wld", ".tab", ".prj", ".aux", f"{suffix}.aux", f"{suffix}.aux.xml", f"{suffix}.msk"]
    world_file_suffixes = [f"{suffix[:2]}{suffix[-1]}w", f"{suffix}w"] if suffix else []
    names = [path.stem + sidecar_suffix for sidecar_suffix in world_file_suffixes + suffixes]
    return find_sibling_files(path, names)
