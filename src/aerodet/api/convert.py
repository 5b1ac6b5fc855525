"""`aerodet.convert`: write a data set in another label format."""

from collections.abc import Sequence
from pathlib import Path

from aerodet.datasets.dataset import Dataset
from aerodet.datasets.loader import LabelPaths, read_dataset, resolve_dataset
from aerodet.datasets.writers.conversion import ConversionOptions, write_dataset
from aerodet.datasets.writers.formats import get_label_writer
from aerodet.datasets.writers.images import Tiling
from aerodet.errors import MissingParameterError, OutputExistsError, Parameter
from aerodet.utils.files import StrPath
from aerodet.utils.output_directories import check_replaceable

DEFAULT_OVERLAP_FRACTION = 200 / 1024


def convert(
    data: Dataset | StrPath,
    output: StrPath,
    *,
    to: str,
    labels: LabelPaths = None,
    tile: int | None = None,
    overlap: int | None = None,
    hold_out: bool = False,
    bands: Sequence[int] | None = None,
    overwrite: bool = False,
    progress: bool = False,
) -> Dataset:
    """Write images and labels as a new data set, and return that data set as read from `output`.

    Args:
        data: A directory, a label file, or a data set from `read_dataset`.
        output: A new or empty directory.
        to: The output format: `coco`, `yolo`, `yolo-obb`, `dota` or `voc`.
        labels: Label files to read instead of those in `data`.
        tile: Split the images into square tiles of this size, in pixels.
        overlap: The overlap between tiles, in pixels. By default 200/1024 of `tile`.
        hold_out: If the data has no `val` split, write the one that `train` would hold out.
        bands: The 1-based numbers of the bands that are red, green and blue. With them, images are written
            as 8-bit RGB, like tiles, instead of being copied.
        overwrite: Whether a directory that `convert` wrote, and that is unchanged, may be replaced.
        progress: Show a progress bar.
    """
    options = ConversionOptions(
        writer=get_label_writer(to),
        tiling=_create_tiling(tile, overlap),
        hold_out=hold_out,
        bands=bands,
        overwrite=overwrite,
        progress=progress,
    )
    output_directory = Path(output)
    check_replaceable(output_directory, overwrite=overwrite)
    dataset = resolve_dataset(data, labels)
    _check_inputs_are_outside(dataset, output_directory)
    write_dataset(dataset, output_directory, options)
    return read_dataset(output_directory, format=options.writer.name, quiet=True)


def _create_tiling(tile: int | None, overlap: int | None) -> Tiling | None:
    if tile is not None:
        return Tiling(tile, round(tile * DEFAULT_OVERLAP_FRACTION) if overlap is None else overlap)
    if overlap is not None:
        raise MissingParameterError(t"{Parameter('overlap')} applies to tiles. Pass {Parameter('tile')} too.")
    return None


def _check_inputs_are_outside(dataset: Dataset, output_directory: Path) -> None:
    if not output_directory.exists():
        return
    resolved_directory = output_directory.resolve()
    if any(
        sample.get_image_path().resolve().is_relative_to(resolved_directory) for sample in dataset.samples
    ):
        message = f"{output_directory} contains the input images. Choose another output."
        raise OutputExistsError(message, path=output_directory)
