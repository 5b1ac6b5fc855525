"""`aerodet train`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import aerodet
from aerodet.cli import options
from aerodet.cli.parsing import parse_class_mapping, parse_floats, parse_integers, parse_settings
from aerodet.cli.tables import print_validation_scores


def run_train(
    data: Annotated[
        list[Path],
        Argument(metavar="DATA...", help="Directories of labeled images, label files, or rasters."),
    ],
    output: Annotated[Path, options.declare_output("RUN", "The model directory to write.")],
    model: Annotated[
        str | None,
        options.declare_model(
            "A preset, a YAML config, a pretrained backbone, or a model; by default starter."
        ),
    ] = None,
    labels: options.Labels = None,
    mapping: options.ClassMapping = None,
    oriented: Annotated[
        bool | None,
        Option("--oriented/--horizontal", help="The box type to predict; by default that of the labels."),
    ] = None,
    minutes: options.Minutes = None,
    epochs: options.Epochs = None,
    settings: options.Settings = None,
    gsd: Annotated[
        str | None,
        Option(
            metavar="METERS",
            help="The ground sample distance or LOW,HIGH, to resample to or of non-georeferenced images.",
        ),
    ] = None,
    scale: Annotated[float | None, options.declare_scale("derived from the object sizes")] = None,
    format: options.Format = None,
    class_field: options.ClassField = None,
    layer: options.Layer = None,
    area: options.Area = None,
    bands: options.Bands = None,
    seed: options.Seed = None,
    terms: options.Terms = None,
    device: options.TrainingDevice = None,
    tensorboard: Annotated[
        bool, Option("--tensorboard", help="Write TensorBoard events too, in RUN/tensorboard.")
    ] = False,
    resume: Annotated[bool, Option("--resume", help="Resume the unfinished run in RUN.")] = False,
    overwrite: options.Overwrite = False,
) -> None:
    """Train a model on your own labels. Ctrl-C stops early and saves the model."""
    datasets: Sequence[aerodet.Dataset | Path] = data
    unread_labels = labels
    has_reader_options = format or class_field or layer or area
    has_ambiguous_labels = labels and len(data) > 1  # `train` reports this conflict.
    if has_reader_options and not has_ambiguous_labels:
        datasets = [
            aerodet.read_dataset(
                path, labels=labels, format=format, class_field=class_field, layer=layer, area=area
            )
            for path in data
        ]
        unread_labels = None
    detector = aerodet.train(
        datasets,
        output,
        model=model,
        labels=unread_labels,
        mapping=parse_class_mapping(mapping),
        oriented=oriented,
        gsd=parse_floats("gsd", gsd),
        resume=resume,
        settings=parse_settings(settings),
        minutes=minutes,
        epochs=epochs,
        scale=scale,
        bands=parse_integers("bands", bands),
        seed=seed,
        terms=terms,
        device=device,
        overwrite=overwrite,
        tensorboard=tensorboard,
    )
    if os.environ.get("RANK", "0") == "0":  # Under torchrun, every process runs this command.
        print_validation_scores(detector.card.figures)
        print(f"Wrote {output}")
