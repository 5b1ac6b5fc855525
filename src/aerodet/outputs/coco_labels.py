"""The `labels` parameter of `detect` and `Detections.save`, which selects the IDs of COCO results."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from aerodet.errors import OutputExistsError, Parameter, ParameterConflictError
from aerodet.imagery.source import ImageSource
from aerodet.outputs.coco import write_coco_results
from aerodet.outputs.registry import OutputFile
from aerodet.utils.files import StrPath


def apply_coco_labels(
    output_files: Sequence[OutputFile],
    labels: StrPath | None,
    sources: Sequence[ImageSource],
    class_names: Sequence[str],
) -> list[OutputFile]:
    """Return `output_files`, in which the .json file has the IDs of the COCO label file `labels`, if any."""
    if labels is None:
        return list(output_files)
    from aerodet.outputs.coco_ids import read_result_ids  # Slow to import.

    coco_file = next((file for file in output_files if file.path.suffix.lower() == ".json"), None)
    if coco_file is None:
        raise ParameterConflictError(
            t"{Parameter('labels')} provides the IDs of COCO results. Omit it, or write a .json file."
        )
    result_ids = read_result_ids(Path(labels), sources, class_names)
    if coco_file.path.exists() and coco_file.path.samefile(labels):
        message = f"{coco_file.path} contains the labels. Choose another output."
        raise OutputExistsError(message, path=coco_file.path)
    writer = partial(write_coco_results, result_ids=result_ids)
    return [replace(file, writer=writer) if file is coco_file else file for file in output_files]
