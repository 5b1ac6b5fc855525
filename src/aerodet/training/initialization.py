"""The starting point of a run: a preset, a config file, a pretrained backbone, or a trained model."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

import torch
from pydantic import ValidationError
from torch import Tensor

from aerodet.config.defaults import DEFAULT_MODEL
from aerodet.config.overrides import apply_overrides, flatten_settings, read_config_file
from aerodet.config.presets import PRESETS, Preset, Recipe, restore_preset
from aerodet.errors import InputNotFoundError, InvalidFileError, Parameter, emit_warning
from aerodet.models.errors import PretrainedWeightsUnavailableError
from aerodet.models.network import Network, build_network
from aerodet.models.weights import pad_input_channels, read_weights
from aerodet.storage.backbone_directory import (
    BACKBONE_METADATA_FILENAME,
    BACKBONE_WEIGHTS_FILENAME,
    read_backbone_metadata,
)
from aerodet.storage.model_directory import (
    METADATA_FILENAME,
    WEIGHTS_FILENAME,
    find_model_directory,
    list_bundled_models,
    read_model_metadata,
)
from aerodet.storage.training_record import TrainedRegion, read_training_record
from aerodet.structures.class_names import resolve_class_names
from aerodet.training.data.gsd import GsdRange
from aerodet.utils.files import StrPath


@dataclass(frozen=True)
class InitialModel:
    """A preset and, if there are any, its initial weights and what they were trained on."""

    name: str
    preset: Preset
    weights_path: Path | None = None
    class_names: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    scale: float = 1.0
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    bands: Sequence[int] | None = None
    """1-based band numbers; None for the imagery's red, green and blue."""
    gsd: GsdRange | None = None

    @classmethod
    def resolve(cls, model: StrPath, settings: Mapping[str, Any] | None = None) -> InitialModel:
        """Look up `model`, which is a name or a path, and apply `settings` to its preset."""
        return _find_initial_model(model).with_overrides(settings or {})

    def read_trained_regions(self) -> tuple[TrainedRegion, ...]:
        """Return the regions that the initial weights were trained on, if their directory records them."""
        record = read_training_record(self.weights_path.parent) if self.weights_path else None
        return record.regions if record else ()

    def with_overrides(self, settings: Mapping[str, Any]) -> Self:
        """Return a copy with `settings` applied to the preset."""
        return replace(self, preset=apply_overrides(self.preset, settings))

    def get_requested_orientation(self, settings: Mapping[str, Any] | None) -> bool | None:
        """Return the `head.oriented` that `settings` or a config file sets, or None if neither does."""
        if "head.oriented" in dict(flatten_settings(settings or {})):
            return self.preset.head.oriented
        return True if self.preset.head.oriented and not self.weights_path else None

    def build_network(self, class_names: Sequence[str], seed: int | None = None) -> Network:
        """Return a network for `class_names`, with every initial weight that fits it.

        `seed`, if given, seeds PyTorch's global generator, from which the other weights are drawn.
        """
        if seed is not None:
            torch.manual_seed(seed)
        network = build_network(self.preset, len(class_names))
        state = network.state_dict()
        weights = read_weights(self.weights_path) if self.weights_path else {}
        weights = {key: pad_input_channels(tensor, state.get(key, tensor)) for key, tensor in weights.items()}
        backbone_state = network.backbone.state_dict(prefix="backbone.")
        if not all(key in weights and weights[key].shape == state[key].shape for key in backbone_state):
            self._load_pretrained_backbone(network)
        if weights:
            self._transfer_weights(network, weights, class_names)
        return network

    def get_recipe(self, network: Network) -> Recipe:
        """Return the recipe, with a window size that `network` accepts and that spans two coarsest cells."""
        min_size = max(self.preset.recipe.window_size, 2 * network.fusion.levels[-1].stride)
        window_size = math.ceil(min_size / network.size_divisor) * network.size_divisor
        return self.preset.recipe.model_copy(update={"window_size": window_size})

    def _load_pretrained_backbone(self, network: Network) -> None:
        try:
            network.backbone.load_pretrained_weights()
        except PretrainedWeightsUnavailableError as error:
            raise PretrainedWeightsUnavailableError(
                t"{error} {self.name} depends on them: connect once, fine-tune a bundled model with "
                t"{Parameter('model', DEFAULT_MODEL)}, "
                t"or pass {Parameter('settings', {'backbone.pretrained': None})}.",
                source=error.source,
            ) from error

    def _transfer_weights(
        self, network: Network, weights: Mapping[str, Tensor], class_names: Sequence[str]
    ) -> None:
        """Copy the tensors that fit. Classes that match by name or alias keep their classifier rows."""
        state = network.state_dict()
        matches = resolve_class_names(self.class_names, class_names, aliases=self.aliases)
        old_ids_by_new_id = {
            class_names.index(match): old_id for old_id, match in enumerate(matches) if match
        }
        classifier_keys = network.head.get_submodule("classifiers").state_dict(prefix="head.classifiers.")
        skipped_count = 0
        for key, source in weights.items():
            target = state.get(key)
            if key in classifier_keys:
                target_rows = state[key].unflatten(0, (len(class_names), -1))
                source_rows = source.unflatten(0, (len(self.class_names), -1))
                if target_rows.shape[1:] == source_rows.shape[1:]:
                    target_rows[list(old_ids_by_new_id)] = source_rows[list(old_ids_by_new_id.values())]
            elif target is not None and target.shape == source.shape:
                target.copy_(source)
            elif not key.startswith("head.turns."):  # A horizontal head has no use for the angle layers.
                skipped_count += source.numel()
        if skipped_count:
            skipped_fraction = skipped_count / sum(tensor.numel() for tensor in weights.values())
            emit_warning(
                f"{skipped_fraction:.1%} of {self.name}'s weights do not fit the network, and are skipped."
            )


def _find_initial_model(model: StrPath) -> InitialModel:
    path = Path(model)
    if isinstance(model, str) and model in PRESETS:
        return InitialModel(model, PRESETS[model])
    if path.suffix.lower() in (".yaml", ".yml") and not path.is_dir():
        preset_name, settings = read_config_file(path)
        if preset_name not in PRESETS:
            message = f"{path}: there is no preset '{preset_name}'. Choose from: {', '.join(PRESETS)}."
            raise InvalidFileError(message, path=path)
        return InitialModel(path.name, apply_overrides(PRESETS[preset_name], settings))
    is_bundled = model in list_bundled_models()
    if not is_bundled and not path.exists():
        names = ", ".join([*PRESETS, *list_bundled_models()])
        message = f"'{model}' is not a preset or a model. Give a model directory, or one of: {names}."
        raise InputNotFoundError(message, path=path)
    if not is_bundled and (path / BACKBONE_METADATA_FILENAME).exists():
        backbone = read_backbone_metadata(path)
        weights_path = path / BACKBONE_WEIGHTS_FILENAME
        return InitialModel(
            path.resolve().name, backbone.preset, weights_path, terms=backbone.terms, scale=backbone.scale
        )
    directory = find_model_directory(model)
    metadata = read_model_metadata(directory)
    try:
        preset = restore_preset(metadata.architecture, metadata.training)
    except ValidationError as error:
        metadata_path = directory / METADATA_FILENAME
        message = f"{metadata_path} has an invalid architecture or recipe. Copy the model again."
        raise InvalidFileError(message, path=metadata_path) from error
    return InitialModel(
        name=directory.resolve().name,
        preset=_get_fine_tuning_preset(preset, is_bundled),
        weights_path=directory / WEIGHTS_FILENAME,
        class_names=metadata.classes,
        terms=metadata.terms,
        scale=metadata.scale,
        aliases=metadata.aliases,
        bands=metadata.band_numbers,
        gsd=metadata.gsd,
    )


def _get_fine_tuning_preset(preset: Preset, is_bundled: bool) -> Preset:
    """A bundled model's last recipe was tuned to its own data, so its base preset's recipe replaces it."""
    if is_bundled:
        recipe = next(base.recipe for base in PRESETS.values() if base.backbone == preset.backbone)
        return preset.model_copy(update={"recipe": recipe})
    return apply_overrides(preset, {"recipe.levels": None}) if preset.light else preset
