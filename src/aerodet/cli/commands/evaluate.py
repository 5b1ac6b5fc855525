"""`aerodet evaluate`."""

from pathlib import Path
from typing import Annotated

from typer import Option

import aerodet
from aerodet.cli import options
from aerodet.cli.parsing import parse_class_mapping, parse_integers, require_model_or_detections
from aerodet.cli.tables import print_json, print_scores


def run_evaluate(
    data: options.Data,
    model: options.OptionalModel = None,
    detections: options.DetectionsFile = None,
    labels: options.Labels = None,
    split: Annotated[
        str | None,
        Option(metavar="S", help="train, val, test or all; by default val if DATA declares it, else all."),
    ] = None,
    protocol: Annotated[
        str | None,
        Option(
            metavar="P",
            help="voc12, voc07, coco, dota1.0, dota1.5, fair1m, visdrone or uavdt; by default the format's.",
        ),
    ] = None,
    oriented: Annotated[
        bool | None,
        Option(
            "--oriented/--horizontal",
            help="The box type for IoU; by default oriented if both labels and detections are.",
        ),
    ] = None,
    mapping: options.ClassMapping = None,
    min_score: Annotated[
        float | None,
        Option(metavar="S", help="The score threshold for precision and recall; by default as in detect."),
    ] = None,
    bootstrap: Annotated[
        int, Option(metavar="N", help="Resample the images N times for 95% confidence intervals.")
    ] = 0,
    output: Annotated[
        Path | None, options.declare_output("DIR", "Write the report, the metrics and the plots.")
    ] = None,
    format: options.Format = None,
    class_field: options.ClassField = None,
    layer: options.Layer = None,
    area: options.Area = None,
    scale: options.Scale = None,
    bands: options.Bands = None,
    report: options.Report = None,
    tta: options.Tta = False,
    device: options.InferenceDevice = "cpu",
    overwrite: options.Overwrite = False,
    as_json: options.AsJson = False,
) -> None:
    """Score a model, or any tool's detections, by a benchmark's protocol."""
    require_model_or_detections(model, detections)
    dataset = aerodet.read_dataset(
        data, labels=labels, format=format, class_field=class_field, layer=layer, area=area
    )
    detector = None if model is None else aerodet.load(model, device=device)
    scores = aerodet.evaluate(
        dataset,
        detector,
        detections=detections,
        tta=tta,
        report=report,
        split=split,
        protocol=protocol,
        oriented=oriented,
        mapping=parse_class_mapping(mapping),
        min_score=min_score,
        bootstrap=bootstrap,
        output=output,
        overwrite=overwrite,
        scale=scale,
        bands=parse_integers("bands", bands),
        progress=True,
    )
    if as_json:
        print_json(scores.as_dict())
        return
    print_scores(scores.as_dict())
    if output or report:
        print("Wrote", *filter(None, (output, report)))
