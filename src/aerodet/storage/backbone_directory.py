"""The backbone directory, which `pretrain` writes and `train` can start from: metadata and weights."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from aerodet.config.presets import Preset
from aerodet.storage.migrations import DocumentKind
from aerodet.storage.versioning import VersionedSchema, read_document, write_document

BACKBONE_WEIGHTS_FILENAME = "backbone.safetensors"
BACKBONE_METADATA_FILENAME = "backbone.json"
BACKBONE_FILENAMES = (BACKBONE_WEIGHTS_FILENAME, BACKBONE_METADATA_FILENAME)
"""In the order of writing: a directory that has the metadata is complete."""


class BackboneSchema(VersionedSchema):
    """The keys of `backbone.json` in stored order. Changing one requires a migration."""

    document_kind = DocumentKind.BACKBONE

    preset: Preset
    training: dict[str, Any]
    scale: float
    terms: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class BackboneMetadata:
    """The description of a pretrained backbone."""

    preset: Preset
    """The network that the backbone belongs to, and its recipe."""
    training: dict[str, Any]
    """The teacher, data and duration of the pretraining run."""
    scale: float
    """Network pixels per source pixel during pretraining."""
    terms: tuple[str, ...] = ()
    """Attribution and license terms of the imagery. Models that start from the backbone inherit them."""


def read_backbone_metadata(directory: Path) -> BackboneMetadata:
    """Read `backbone.json` in `directory`."""
    schema = read_document(directory / BACKBONE_METADATA_FILENAME, BackboneSchema)
    return BackboneMetadata(
        preset=schema.preset, training=schema.training, scale=schema.scale, terms=schema.terms
    )


def write_backbone_metadata(metadata: BackboneMetadata, directory: Path) -> None:
    """Write `backbone.json` in `directory`. The caller makes the write atomic."""
    write_document(BackboneSchema(**vars(metadata)), directory / BACKBONE_METADATA_FILENAME)
