"""The output directory of a run: its files besides the model, and whether the run may write them."""

from pathlib import Path

import yaml

from aerodet.config.presets import Preset
from aerodet.errors import OutputExistsError, Parameter
from aerodet.storage.model_directory import METADATA_FILENAME, MODEL_FILENAMES
from aerodet.training.checkpoint import CHECKPOINT_FILENAME, Checkpoint
from aerodet.training.errors import ResumeError
from aerodet.training.logger import LOG_FILENAME
from aerodet.utils.files import check_writable, replace_file

CONFIG_FILENAME = "config.yaml"
BATCH_PREVIEW_FILENAME = "batch.jpg"
CURVES_FILENAME = "curves.png"
RUN_FILENAMES = (CONFIG_FILENAME, LOG_FILENAME, BATCH_PREVIEW_FILENAME, CURVES_FILENAME)
CACHE_DIRECTORY_NAME = ".pixel-cache"


def prepare_run_directory(directory: Path, *, resume: bool, overwrite: bool) -> Checkpoint | None:
    """Check that the run may write in `directory`. Return the checkpoint to resume from, if there is one."""
    checkpoint_path = directory / CHECKPOINT_FILENAME
    has_checkpoint = checkpoint_path.exists()
    if has_checkpoint and not (resume or overwrite):
        raise OutputExistsError(
            t"{directory} holds an unfinished run. "
            t"Pass {Parameter('resume', True)}, or {Parameter('overwrite', True)} to start again.",
            path=directory,
        )
    if resume and not has_checkpoint and not overwrite and (directory / METADATA_FILENAME).exists():
        raise ResumeError(
            t"The run in {directory} is finished. "
            t"To train it further, give it as {Parameter('model')} to a new run.",
            path=directory,
        )
    is_resuming = resume and has_checkpoint
    filenames = (*reversed(MODEL_FILENAMES), *RUN_FILENAMES)
    check_writable(directory, filenames, overwrite=overwrite or is_resuming, create=True)
    return Checkpoint.read(checkpoint_path) if is_resuming else None


def write_config_file(directory: Path, preset: Preset) -> None:
    """Write every setting of `preset` as a config file that a later run accepts as its model."""
    config = {"preset": "det-yolo-n", **preset.model_dump(mode="json")}
    comment = "# Every setting is given, so the preset is only a placeholder.\n"
    replace_file(directory / CONFIG_FILENAME, (comment + yaml.safe_dump(config, sort_keys=False)).encode())
