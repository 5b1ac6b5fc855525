"""The variants in the papers' ablation studies, as settings, and the claims that compare them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

type Settings = Mapping[str, object]

SEED_COUNT = 3
"""Runs of each full model. Their standard deviation estimates the noise of every other variant."""
T_CRITICAL_VALUE = 4.303
"""Student's t for a two-sided 95% interval, with `SEED_COUNT - 1` degrees of freedom."""
SIZE_NAMES = ("small", "paper")


class StudySize(NamedTuple):
    """The preset and the training budget of a study at one of `SIZE_NAMES`."""

    preset_name: str
    epochs: float
    scale: float
    baseline_backbones: Mapping[str, str]
    """By variant: the timm name of the paper's baseline backbone, or of a smaller one in its family."""


class Claim(NamedTuple):
    """A paper's claim that one variant outperforms another."""

    text: str
    better_variant: str
    worse_variant: str


@dataclass(frozen=True, kw_only=True)
class Study:
    """One paper's ablation study."""

    name: str
    sizes: Mapping[str, StudySize]
    variants: Mapping[str, Settings]
    """The first is the full model."""
    claims: tuple[Claim, ...]
    confusion_matrix_variants: tuple[str, ...] = ()
    """The variants that the paper compares by their confusion matrices."""
    from_scratch_settings: Settings = field(default_factory=dict)
    """Settings that disable the pretrained weights of the preset's backbone."""

    @property
    def full_variant(self) -> str:
        return next(iter(self.variants))

    def build_settings(self, variant: str, size_name: str) -> dict[str, object]:
        """Return the settings that train `variant` from scratch, with one learning rate for all layers.

        Not every backbone has published weights, so using them would make the comparison unfair.
        """
        baseline_backbone = self.sizes[size_name].baseline_backbones.get(variant)
        backbone_settings = (
            {"backbone": baseline_backbone} if baseline_backbone else self.from_scratch_settings
        )
        return {**backbone_settings, **self.variants[variant], "recipe.backbone_rate": None}


_PLAIN_EMBEDDING = {"backbone.embedding": "plain"}
_FFN = {"backbone.feedforward": "ffn"}
_FPN = {"pyramid": "fpn"}

DET_YOLO = Study(
    name="det-yolo",
    sizes={
        "small": StudySize("det-yolo-n", 10, 0.61, {"Darknet+SPP": "cs3darknet_focus_s"}),
        "paper": StudySize("det-yolo", 150, 1, {"Darknet+SPP": "cspdarknet53"}),
    },
    variants={
        "DEViT+DSDP": {},
        "ViT+FPN": _PLAIN_EMBEDDING | _FFN | _FPN,
        "ViT+DSDP": _PLAIN_EMBEDDING | _FFN,
        "ViT+DE+FPN": _FFN | _FPN,
        "DEViT+FPN": _FPN,
        "ViT+DE+SAT+DSDP": {"backbone.feedforward": "sat"},
        "DEViT+PAL": {"pyramid": "pal"},
        "Darknet+SPP": {"pyramid": "spp"},
    },
    claims=(
        Claim("The full model outperforms YOLOv4's backbone and SPP", "DEViT+DSDP", "Darknet+SPP"),
        Claim("The full model outperforms a plain ViT with an FPN", "DEViT+DSDP", "ViT+FPN"),
        Claim("The deformable embedding outperforms the plain one", "ViT+DE+FPN", "ViT+FPN"),
        Claim("The FCFN outperforms the FFN", "DEViT+FPN", "ViT+DE+FPN"),
        Claim("The FCFN outperforms SAT", "DEViT+DSDP", "ViT+DE+SAT+DSDP"),
        Claim("DSDP outperforms the FPN on a plain ViT", "ViT+DSDP", "ViT+FPN"),
        Claim("DSDP outperforms the FPN on DEViT", "DEViT+DSDP", "DEViT+FPN"),
        Claim("DSDP outperforms PAL", "DEViT+DSDP", "DEViT+PAL"),
    ),
    from_scratch_settings={"backbone.pretrained": None},
)
DFCFORMER = Study(
    name="dfcformer",
    sizes={
        "small": StudySize("dfcformer-n", 3, 0.61, {"ResNet": "resnet10t", "PVT": "pvt_v2_b0"}),
        "paper": StudySize("dfcformer-m", 71, 1, {"ResNet": "resnet101", "PVT": "pvt_v2_b2"}),
    },
    variants={
        "DFCformer": {},
        "interpolation": {"fusion.guidance": "interpolation"},
        "concatenation": {"fusion.merge": "concatenation"},
        "addition": {"fusion.merge": "addition"},
        "ResNet": {},
        "PVT": {},
    },
    claims=(
        Claim("DMViT outperforms ResNet", "DFCformer", "ResNet"),
        Claim("DMViT outperforms PVT", "DFCformer", "PVT"),
        Claim("FRGC outperforms interpolation", "DFCformer", "interpolation"),
        Claim("CAIM outperforms concatenation", "DFCformer", "concatenation"),
        Claim("CAIM outperforms addition", "DFCformer", "addition"),
    ),
    confusion_matrix_variants=("DFCformer", "interpolation", "concatenation", "addition"),
)
STUDIES = {study.name: study for study in (DET_YOLO, DFCFORMER)}
