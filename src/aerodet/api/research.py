"""The parts of `aerodet.train`, for a training loop of one's own: network, loss, windows and export."""

import copy
import shutil
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from aerodet.api.detector import Detector
from aerodet.api.train import DatasetOrPath, resolve_datasets
from aerodet.api.training_validation import NetworkEvaluator, calibrate_model
from aerodet.config.defaults import DEFAULT_MODEL
from aerodet.config.network import CustomConfig, TimmConfig
from aerodet.config.presets import restore_preset
from aerodet.deployment.model_writer import save_weights
from aerodet.deployment.openvino import check_exportable, export_graph
from aerodet.errors import MissingParameterError, Parameter
from aerodet.imagery.gsd import check_scale
from aerodet.models.network import Network
from aerodet.storage.model_directory import ModelMetadata
from aerodet.training.auto_config import derive_training_config
from aerodet.training.data.batch import collate_windows
from aerodet.training.data.combined_dataset import CombinedDataset
from aerodet.training.data.gsd import parse_gsd_range
from aerodet.training.data.training_data import TrainingData
from aerodet.training.data.window_dataset import WindowDataset
from aerodet.training.distributed import get_device
from aerodet.training.errors import NoTrainingDataError
from aerodet.training.initialization import InitialModel
from aerodet.training.losses.factory import build_loss
from aerodet.training.options import TrainingOptions
from aerodet.training.validation import ValidationMetrics
from aerodet.utils.files import StrPath


def create_network(
    model: Detector | StrPath = DEFAULT_MODEL,
    classes: Sequence[str] | None = None,
    *,
    settings: Mapping[str, Any] | None = None,
) -> Network:
    """Return a preset or a model as an `nn.Module`, on the CPU and in evaluation mode.

    It maps uint8 pixels (B, H, W, bands) to `Predictions`. H and W are multiples of its `size_divisor`.

    Args:
        model: A preset, a YAML config, a pretrained backbone, or a model.
        classes: The class names; by default a model's own. Those that a model knows keep their weights.
        settings: Overrides of the network, as for `train`.
    """
    initial_model = InitialModel.resolve(model.path if isinstance(model, Detector) else model, settings)
    class_names = tuple(initial_model.class_names if classes is None else classes)
    if not class_names:
        raise MissingParameterError(
            t"{initial_model.name} has no classes. Give their names as {Parameter('classes')}."
        )
    return initial_model.build_network(class_names).eval()


class TrainingSetup:
    """A network with its loss and its windows. Get one from `prepare_training`."""

    collate = staticmethod(collate_windows)
    """The `collate_fn` for a `DataLoader` of `dataset`."""

    def __init__(self, network: Network, metadata: ModelMetadata, data: TrainingData) -> None:
        self._metadata = metadata
        self._data = data
        self.classes = metadata.classes
        preset = restore_preset(metadata.architecture, metadata.training)
        if isinstance(preset.backbone, TimmConfig | CustomConfig):
            check_exportable(network, preset.backbone.name)
        self.network = network.train()
        self.recipe = preset.recipe
        self.compute_loss = build_loss(network, self.recipe, list(data.dataset.object_counts.values()))
        """Maps the network's `Predictions` for a batch's pixels, and that batch, to a scalar."""
        cache_directory = Path(tempfile.mkdtemp(prefix="aerodet-"))
        self.dataset = WindowDataset(data.create_sampler(metadata, self.recipe, cache_directory))
        weakref.finalize(self.dataset, shutil.rmtree, cache_directory, ignore_errors=True)

    def evaluate(self, network: Network | None = None) -> ValidationMetrics:
        """Return `ap50` and `ap50_95` of `network`, by default this one's, on the validation images."""
        network = copy.deepcopy(network or self.network).eval()
        evaluator = NetworkEvaluator(network, self._metadata, self._data)
        if not evaluator.pixel_counts:
            raise NoTrainingDataError("No validation image has an object.")
        return evaluator.evaluate(range(len(evaluator.pixel_counts)))

    def save(self, output: StrPath, network: Network | None = None, *, overwrite: bool = False) -> Detector:
        """Write `network`, by default this one's, as a model directory with calibrated thresholds."""
        network = network or self.network
        directory = Path(output)
        save_weights(
            network, self._metadata, directory, overwrite=overwrite, record=self._data.dataset.training_record
        )
        export_graph(directory)
        calibrate_model(Detector(directory, device=str(get_device(network))), self._data, progress=False)
        return Detector(directory)


def prepare_training(
    data: DatasetOrPath | Sequence[DatasetOrPath],
    *,
    model: Detector | StrPath = DEFAULT_MODEL,
    mapping: Mapping[str, str] | None = None,
    oriented: bool | None = None,
    settings: Mapping[str, Any] | None = None,
    gsd: float | Sequence[float] | None = None,
    scale: float | None = None,
    bands: Sequence[int] | None = None,
    seed: int = 0,
    terms: str | None = None,
) -> TrainingSetup:
    """Make the choices that `train` would make with these arguments, and return its parts, untrained."""
    initial_model = InitialModel.resolve(model.path if isinstance(model, Detector) else model, settings)
    options = TrainingOptions(
        oriented=oriented,
        settings=dict(settings or {}),
        scale=None if scale is None else check_scale(scale),
        seed=seed,
        terms=terms,
    )
    include_difficult = initial_model.preset.recipe.train_difficult_objects
    dataset = CombinedDataset.combine(
        resolve_datasets(data),
        mapping,
        include_difficult=include_difficult,
        inherited_regions=initial_model.read_trained_regions(),
    )
    training_data = TrainingData.open(
        dataset, parse_gsd_range(gsd), initial_model.bands if bands is None else tuple(map(int, bands))
    )
    return TrainingSetup(*derive_training_config(initial_model, options, training_data), training_data)
