"""The typed configuration of a network.

Model metadata, YAML files and overrides use these keys, so they are part of the stored format. A field with
an alias is read and written under that alias only. Stored configs may lack a key, so a default must never
change the network that they describe. Defaults are otherwise the papers' values.
"""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

type Activation = Literal["relu", "silu", "mish"]
type FeedForwardKind = Literal["fcfn", "lean-fcfn", "ffn", "sat"]
type EmbeddingKind = Literal["deformable", "plain"]
type PerStage = tuple[PositiveInt, PositiveInt, PositiveInt, PositiveInt]


class Config(BaseModel):
    """Base class of configurations: immutable, and rejects unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, serialize_by_alias=True)


class DEViTConfig(Config):
    """DET-YOLO's deformable-embedding vision transformer."""

    kind: Literal["devit"] = "devit"
    pretrained: str | None = "facebook/vit-mae-base"
    """The ViT/16 weights to initialize from: a Hugging Face repository or a safetensors file."""
    width: PositiveInt = 768
    """Channels per token."""
    head_count: PositiveInt = Field(default=12, alias="heads")
    depth: PositiveInt = 12
    """Number of transformer blocks."""
    eps: PositiveFloat = 1e-12
    """Epsilon of the layer norms; it must equal the pretrained ViT's."""
    embedding: EmbeddingKind = "deformable"
    offset_groups: Literal[1, 3] = 3
    """Offset fields in the deformable embedding: 3 for one per band, or 1 shared by all bands."""
    class_token: bool = False
    """Whether the ViT's class token takes part in attention, as in pretraining. Each window has its own."""
    feedforward: FeedForwardKind = "fcfn"
    residual_pointwise: bool = False
    """Whether the FCFN learns its middle pointwise matrix as a scaled difference from the identity."""
    window: PositiveInt | None = None
    """Side of an attention window, in tokens; None selects global attention."""
    reduction: Literal[1, 2] = 1
    """Downsampling factor of the transformer's input; its output stride is 16 times this."""
    detail_widths: tuple[PositiveInt, PositiveInt] | None = Field(default=None, alias="detail")
    """Channels of a convolutional branch on the full-resolution image, at strides 4 and 8."""

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        if self.width % self.head_count:
            raise ValueError("width must be a multiple of heads")
        if self.detail_widths and self.reduction == 1:
            raise ValueError("detail needs reduction=2; with reduction=1 the pyramid produces stride 8")
        return self


class DMViTConfig(Config):
    """DFCformer's four-stage transformer (table 1, DMViT-M)."""

    kind: Literal["dmvit"] = "dmvit"
    widths: PerStage = (64, 128, 256, 512)
    head_counts: PerStage = Field(default=(2, 4, 8, 16), alias="heads")
    depths: tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt, NonNegativeInt] = (1, 3, 6, 1)
    """Transformer blocks per stage; a stage of depth 0 is one strided convolution."""
    mlp_ratios: PerStage = Field(default=(8, 8, 4, 4), alias="ratios")
    """Hidden channels of each stage's feed-forward network, divided by the stage's width."""
    embedding: EmbeddingKind = "deformable"
    window: Annotated[int, Field(gt=0, multiple_of=32)] | None = None
    """Side of an attention window, in pixels; None selects global attention."""

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        for width, head_count in zip(self.widths, self.head_counts, strict=True):
            if head_count % 2 or width % head_count:
                raise ValueError("heads must be even, and widths multiples of them")
        return self


class MobileConfig(Config):
    """A truncated MobileNetV4-Conv-Small with a stride-4 stem."""

    kind: Literal["mobile"] = "mobile"
    pretrained: str | None = "timm/mobilenetv4_conv_small.e2400_r224_in1k"
    """The weights to initialize from: a Hugging Face repository or a safetensors file."""


class TimmConfig(Config):
    """Any backbone from timm."""

    kind: Literal["timm"] = "timm"
    name: str = "cspdarknet53"
    pretrained: bool = False
    mish: bool = False
    """Whether Mish replaces the model's LeakyReLU activations, as in YOLOv4's CSPDarknet53."""


class CustomConfig(Config):
    """A user's module. See `aerodet.config.backbone_registry`."""

    kind: Literal["custom"] = "custom"
    name: str = "unnamed"
    """The name under which its factory is registered. It is a lookup key only, and is never imported."""


class PyramidConfig(Config):
    """The module that converts the backbone's feature maps to the levels that are fused."""

    kind: Literal["dsdp", "fpn", "pal", "spp", "plain"] = "dsdp"
    widths: Annotated[tuple[PositiveInt, ...], Field(min_length=3, max_length=4)] = (128, 256, 512)
    """Channels of each level, from fine to coarse."""
    offset_groups: PositiveInt | None = None
    """Offset fields in each DSDC; None selects one per channel."""
    max_offset: PositiveFloat | None = Field(default=None, alias="reach")
    """Bound on DSDC offsets, in cells. Unbounded, a high learning rate can move all samples off the map."""

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        if any(width % (self.offset_groups or 1) for width in self.widths):
            raise ValueError("widths must be multiples of offset_groups")
        return self


class PANetConfig(Config):
    """The path aggregation network."""

    kind: Literal["panet"] = "panet"


class FrgcCaimConfig(Config):
    """DFCformer's neck and its ablations."""

    kind: Literal["frgc-caim"] = "frgc-caim"
    guidance: Literal["frgc", "interpolation"] = "frgc"
    merge: Literal["caim", "concatenation", "addition"] = "caim"
    window: Annotated[int, Field(gt=0, multiple_of=128)] | None = None
    """Side of an average-pooling window, in pixels; None selects global pooling."""


class HeadConfig(Config):
    """YOLOv4's anchor-based head ("anchors"), or the anchor-free, task-aligned head ("points")."""

    kind: Literal["anchors", "points"]
    oriented: bool = False


class NetworkConfig(Config):
    """A complete detection network."""

    backbone: Annotated[
        DEViTConfig | DMViTConfig | MobileConfig | TimmConfig | CustomConfig, Field(discriminator="kind")
    ]
    pyramid: PyramidConfig
    fusion: Annotated[PANetConfig | FrgcCaimConfig, Field(discriminator="kind")]
    head: HeadConfig
    activation: Activation
    """Activation of the convolutional modules; the transformers always use GELU."""
    bands: Annotated[int, Field(ge=3)] = 3
    """Number of input channels: red, green, blue and any others. `train` sets it from its `bands`."""
    light: bool = False
    """Whether the neck and the head use fewer, depthwise separable convolutions."""
