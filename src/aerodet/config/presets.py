"""Presets: named network configurations, each with its training recipe."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, field_validator

from aerodet.config.network import (
    Config,
    DEViTConfig,
    DMViTConfig,
    FrgcCaimConfig,
    HeadConfig,
    MobileConfig,
    NetworkConfig,
    PANetConfig,
    PyramidConfig,
    TimmConfig,
)

type Fraction = Annotated[float, Field(ge=0, le=1)]


class OptimizerKind(StrEnum):
    """The values of `recipe.optimiser`."""

    MUON = "muon"
    ADAMW = "adamw"
    SGD = "sgd"


class Recipe(Config):
    """Training hyperparameters. A field's alias is its only external key. Defaults suit the small presets."""

    window_size: int = Field(384, alias="window", ge=64, le=4096)
    """Side of a training window in network pixels, rounded up to the network's size divisor."""
    batch_size: PositiveInt = Field(8, alias="batch")
    """Windows per optimizer step."""
    micro_batch_size: PositiveInt = Field(8, alias="at_once")
    """Windows per forward pass. Gradients accumulate over micro-batches."""
    epochs: PositiveFloat | None = None
    """The length of a run for which neither minutes nor epochs are given."""
    cache_gigabytes: NonNegativeFloat = Field(2, alias="memory")
    """Decoded pixels to keep in memory, in GiB. The rest, and all those of worker processes, go in files."""
    worker_count: NonNegativeInt | None = Field(None, alias="workers")
    """Processes that sample windows; 0 uses threads. By default, threads on a CPU and processes otherwise."""
    validate_during_training: bool = Field(True, alias="validation")
    early_stopping: PositiveInt | None = None
    """End the run after this many consecutive validations without a better AP50:95."""
    train_difficult_objects: bool = Field(False, alias="difficult")
    """Train on objects that are flagged as difficult. Otherwise they are neither targets nor background."""
    optimizer: OptimizerKind = Field(OptimizerKind.MUON, alias="optimiser")
    learning_rate: PositiveFloat = Field(5e-3, alias="rate")
    """The base learning rate, which the schedule scales."""
    backbone_learning_rate: PositiveFloat | None = Field(None, alias="backbone_rate")
    """A lower base learning rate for a pretrained backbone."""
    weight_decay: NonNegativeFloat = Field(0.05, alias="decay")
    warmup_fraction: Fraction = Field(0.03, alias="warmup")
    augment: bool = True
    mosaic_probability: Fraction = Field(0.0, alias="mosaic")
    """Probability that a window is a mosaic of four images."""
    keep_objects_whole: bool = Field(False, alias="whole_objects")
    """Show the object that a window or mosaic cell is drawn for in full, reduced if it does not fit."""
    circular_classes: tuple[str, ...] = Field((), alias="circular")
    """Classes, such as storage tanks, whose oriented boxes stay horizontal when a window is rotated."""
    paste_probability: Fraction = Field(0.0, alias="paste")
    """Probability of copy-paste augmentation, in a window with horizontal boxes."""
    channel_shuffle_probability: Fraction = Field(0.0, alias="false_colour")
    """Probability that red, green and blue are permuted, for classes that come in any color."""
    max_zoom: float = Field(1.45, alias="zoom", ge=1, le=4)
    """Windows are enlarged or reduced by up to this factor."""
    max_rotation_degrees: float = Field(0, alias="tilt", ge=0, le=45)
    """The largest rotation, besides multiples of 90°, of a window with horizontal boxes."""
    use_scale_levels: bool | None = Field(None, alias="levels")
    """Train large objects at the coarser scale levels of inference. By default, if no one scale fits all."""
    background_probability: Fraction = Field(0.25, alias="anywhere")
    """Probability that a window is positioned uniformly, not on an object."""
    class_loss_weight: PositiveFloat = Field(1.0, alias="class_weight")
    box_loss_weight: PositiveFloat = Field(3.0, alias="box_weight")
    class_balance: Fraction = Field(0.5, alias="balance")
    """For the anchor-free head: 0 weights all objects equally, and 1 all classes."""
    size_balance: Fraction = Field(0.0, alias="small")
    """For the anchor-free head: 0 weights an object by its positive anchors, and 1 all sizes equally."""
    focal_gamma: NonNegativeFloat = Field(0.0, alias="focus")
    """DFCformer's ω, for the anchor-free head; 0 is plain cross-entropy."""

    @field_validator("circular_classes", mode="before")
    @classmethod
    def _wrap_single_name(cls, value: object) -> object:
        return [value] if isinstance(value, str) else value


class Preset(NetworkConfig):
    """A network configuration and its training recipe."""

    recipe: Recipe


def restore_preset(architecture: Mapping[str, Any], training: Mapping[str, Any]) -> Preset:
    """Return the preset that a model was trained with, from those two fields of its metadata."""
    return Preset.model_validate({**architecture, "recipe": training.get("recipe", {})})


_YOLO_RECIPE = Recipe(
    window=608,
    batch=16,
    at_once=2,
    epochs=50,
    optimiser=OptimizerKind.SGD,
    rate=0.01,
    decay=5e-4,
    warmup=0.06,
    mosaic=1,
    whole_objects=True,
    difficult=True,
    levels=False,
)
_DFCFORMER_RECIPE = Recipe(
    window=1024,
    batch=32,
    at_once=2,
    epochs=71,
    optimiser=OptimizerKind.ADAMW,
    rate=1e-4,
    decay=0.005,
    warmup=6 / 71,
    levels=False,
    difficult=True,
    class_weight=0.6,
    box_weight=0.5,
    balance=0,
    focus=2,
)


def _build_yolo_preset(backbone: DEViTConfig | TimmConfig, pyramid: PyramidConfig) -> Preset:
    return Preset(
        backbone=backbone,
        pyramid=pyramid,
        fusion=PANetConfig(),
        head=HeadConfig(kind="anchors"),
        activation="mish",
        recipe=_YOLO_RECIPE,
    )


def _build_dfcformer_preset(depths: tuple[int, int, int, int]) -> Preset:
    return Preset(
        backbone=DMViTConfig(depths=depths),
        pyramid=PyramidConfig(kind="plain", widths=(128, 128, 128)),
        fusion=FrgcCaimConfig(),
        head=HeadConfig(kind="points"),
        activation="relu",
        recipe=_DFCFORMER_RECIPE,
    )


PRESETS = {
    "mobile-n": Preset(
        backbone=MobileConfig(),
        pyramid=PyramidConfig(kind="plain", widths=(64, 64, 96)),
        fusion=PANetConfig(),
        head=HeadConfig(kind="points"),
        activation="relu",
        light=True,
        recipe=Recipe(backbone_rate=1.2e-3),
    ),
    "det-yolo-n": Preset(
        backbone=DEViTConfig(
            pretrained="timm/vit_tiny_patch16_224.augreg_in21k_ft_in1k",
            width=192,
            heads=3,
            depth=2,
            eps=1e-6,
            offset_groups=1,
            feedforward="lean-fcfn",
            window=4,
            reduction=2,
            detail=(24, 48),
        ),
        pyramid=PyramidConfig(widths=(64, 96, 128), offset_groups=1, reach=1),
        fusion=PANetConfig(),
        head=HeadConfig(kind="points"),
        activation="relu",
        light=True,
        recipe=Recipe(backbone_rate=1.5e-3),
    ),
    "det-yolo": _build_yolo_preset(DEViTConfig(class_token=True, residual_pointwise=True), PyramidConfig()),
    "yolov4": _build_yolo_preset(TimmConfig(mish=True), PyramidConfig(kind="spp")),
    "dfcformer-n": Preset(
        backbone=DMViTConfig(
            widths=(24, 48, 96, 160), heads=(2, 2, 4, 4), depths=(0, 1, 2, 2), ratios=(2, 2, 3, 3), window=128
        ),
        pyramid=PyramidConfig(kind="plain", widths=(32, 48, 80, 96), offset_groups=1, reach=1),
        fusion=FrgcCaimConfig(window=128),
        head=HeadConfig(kind="points"),
        activation="relu",
        light=True,
        recipe=Recipe(),
    ),
    "dfcformer-s": _build_dfcformer_preset((1, 2, 4, 1)),
    "dfcformer-m": _build_dfcformer_preset((1, 3, 6, 1)),
    "dfcformer-l": _build_dfcformer_preset((1, 3, 8, 1)),
}
