"""The registry of users' backbone factories.

Model metadata and config files store only a backbone's name. Code runs only if the user registered it,
installed it as an entry point, or gave its file on the command line or in the environment.
"""

import importlib.util
import os
import re
import sys
from collections.abc import Callable
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

from aerodet.errors import AerodetError, InputNotFoundError, InvalidParameterError

ENTRY_POINT_GROUP = "aerodet.backbones"
ENVIRONMENT_VARIABLE = "AERODET_BACKBONE"
"""Holds `FILE.py:FACTORY`, which provides the backbone named FACTORY."""

type BackboneFactory = Callable[[int], object]
"""Maps the number of input bands to an `nn.Module`."""

_factories_by_name: dict[str, BackboneFactory] = {}


class BackboneNotRegisteredError(AerodetError):
    """A config or a model uses the custom backbone `name`, whose code the user has not provided."""

    def __init__(self, name: str) -> None:
        super().__init__(
            f"The code of the custom backbone '{name}' is required, except for inference on a CPU. "
            f"Set the environment variable {ENVIRONMENT_VARIABLE} to FILE.py:{name}, call "
            f"aerodet.register_backbone, or install a package with that entry point in {ENTRY_POINT_GROUP}."
        )
        self.name = name


def register_backbone(name: str, factory: BackboneFactory) -> None:
    """Make a backbone available to this process, as `settings={"backbone": name}`.

    Args:
        name: The name that trained models store. It replaces an earlier registration of that name.
        factory: A class or function that takes the number of input bands and returns an `nn.Module`.
            The module maps images (B, bands, H, W), with values in [−1, 1], to feature maps (B, C, h, w):
            one at stride 16, or a list or dict that ends with strides 8, 16 and 32, or 4, 8 and 16.
            It may define `load_pretrained_weights()`, which is called before a new training run only;
            `size_divisor`, if H and W must be multiples of more than 32; and `is_local = True`, if it has
            no global attention or pooling.
    """
    if not isinstance(name, str) or not re.fullmatch(r"[\w-]+", name):
        raise InvalidParameterError("name", name, "letters, digits, underscores and hyphens")
    is_module_instance = hasattr(factory, "forward") and not isinstance(factory, type)
    if is_module_instance or not callable(factory):
        expected = "a class or function that creates a module"
        raise InvalidParameterError("factory", f"{type(factory).__name__} instance", expected)
    _factories_by_name[name] = factory


def parse_file_reference(reference: str) -> tuple[Path, str] | None:
    """Return the path and the factory name in `FILE.py:FACTORY`, or None if `reference` has another form."""
    filename, _, name = reference.rpartition(":")
    return (Path(filename).expanduser(), name) if filename.endswith(".py") else None


def register_backbone_file(path: Path, name: str) -> None:
    """Register the attribute `name` of a Python file. The file runs when the backbone is first built.

    Importing it now would load PyTorch before training has configured PyTorch's OpenMP runtime.
    """
    if not path.is_file():
        raise InputNotFoundError(f"The backbone file {path} does not exist.", path=path)
    absolute_path = path.resolve()
    register_backbone(name, lambda band_count: _import_factory(absolute_path, name)(band_count))


def is_backbone_registered(name: str) -> bool:
    """Return whether `get_backbone_factory` would find `name`. This runs none of the user's code."""
    is_installed = bool(entry_points(group=ENTRY_POINT_GROUP, name=name))
    return name in _factories_by_name or _get_environment_path(name) is not None or is_installed


def get_backbone_factory(name: str) -> BackboneFactory:
    """Return the factory from a registration, the environment or an entry point, in that order."""
    if name not in _factories_by_name and (path := _get_environment_path(name)):
        register_backbone_file(path, name)
    if name in _factories_by_name:
        return _factories_by_name[name]
    for entry_point in entry_points(group=ENTRY_POINT_GROUP, name=name):
        factory: BackboneFactory = entry_point.load()
        return factory
    raise BackboneNotRegisteredError(name)


def _get_environment_path(name: str) -> Path | None:
    reference = parse_file_reference(os.environ.get(ENVIRONMENT_VARIABLE, ""))
    return reference[0] if reference and reference[1] == name else None


@cache
def _import_factory(path: Path, name: str) -> BackboneFactory:
    """Run the file at `path`, which may import the modules in its directory, and return its `name`."""
    specification = importlib.util.spec_from_file_location(f"aerodet_backbone_{name}", path)
    assert specification is not None
    assert specification.loader is not None
    module = importlib.util.module_from_spec(specification)
    sys.modules[specification.name] = module
    sys.path.append(str(path.parent))
    specification.loader.exec_module(module)
    factory: BackboneFactory = getattr(module, name)
    return factory
