"""Detect objects in aerial, satellite and drone imagery.

    detector = aerodet.load("starter")
    detections = detector.detect("airport.tif")
    detections[detections.scores > 0.5].save("aircraft.gpkg")

Public names are imported on first access, so importing the package is fast and inference needs no PyTorch.
"""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NoReturn

from aerodet.errors import AerodetError, AerodetWarning, MissingDependencyError

if TYPE_CHECKING:
    from aerodet.api.convert import convert
    from aerodet.api.detections import Detections
    from aerodet.api.detector import Detector, load
    from aerodet.api.evaluate import evaluate
    from aerodet.api.explain import explain
    from aerodet.api.export import export
    from aerodet.api.inspect import inspect
    from aerodet.api.pretrain import pretrain
    from aerodet.api.report import report
    from aerodet.api.research import create_network, prepare_training
    from aerodet.api.submit import submit
    from aerodet.api.train import train
    from aerodet.config.backbone_registry import register_backbone
    from aerodet.datasets.dataset import Dataset
    from aerodet.datasets.loader import read_dataset
    from aerodet.evaluation.scores import Scores

__version__ = "0.2.0.dev0"
__all__ = [
    "AerodetError",
    "AerodetWarning",
    "Dataset",
    "Detections",
    "Detector",
    "Scores",
    "convert",
    "create_network",
    "evaluate",
    "explain",
    "export",
    "inspect",
    "load",
    "prepare_training",
    "pretrain",
    "read_dataset",
    "register_backbone",
    "report",
    "submit",
    "train",
]

_MODULE_BY_NAME = {
    "Detections": "api.detections",
    "Detector": "api.detector",
    "load": "api.detector",
    "Dataset": "datasets.dataset",
    "read_dataset": "datasets.loader",
    "inspect": "api.inspect",
    "convert": "api.convert",
    "submit": "api.submit",
    "evaluate": "api.evaluate",
    "Scores": "evaluation.scores",
    "train": "api.train",
    "pretrain": "api.pretrain",
    "create_network": "api.research",
    "prepare_training": "api.research",
    "register_backbone": "config.backbone_registry",
    "explain": "api.explain",
    "export": "api.export",
    "report": "api.report",
}
_TRAIN_EXTRA_PACKAGES = (
    "torch",
    "safetensors",
    "huggingface_hub",
    "timm",
    "onnx",
    "onnxscript",
    "onnx_ir",
    "loky",
    "filelock",
)


def _create_unavailable_function(package: str) -> Callable[..., NoReturn]:
    """Return a function that raises when called, so that `from aerodet import *` works without `package`."""

    def raise_missing_dependency(*_args: object, **_kwargs: object) -> NoReturn:
        raise MissingDependencyError(
            'This requires PyTorch and the rest of the "train" extra, aerodet[train]. '
            'In a clone of aerodet, run: pip install ".[train]"',
            package=package,
        )

    return raise_missing_dependency


if not TYPE_CHECKING:  # Type checkers would otherwise accept any attribute name.

    def __getattr__(name: str) -> object:
        if name not in _MODULE_BY_NAME:
            raise AttributeError(f"module 'aerodet' has no attribute '{name}'")
        if name in ("train", "pretrain", "create_network", "prepare_training"):
            # Their modules import PyTorch, whose OpenMP runtime reads its configuration when it loads.
            from aerodet.training.runtime import configure_openmp

            configure_openmp()
        try:
            return getattr(import_module(f"aerodet.{_MODULE_BY_NAME[name]}"), name)
        except ModuleNotFoundError as error:
            if error.name not in _TRAIN_EXTRA_PACKAGES:
                raise
            return _create_unavailable_function(error.name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
