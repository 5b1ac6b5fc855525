"""`aerodet detect`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import aerodet
from aerodet.cli import options
from aerodet.cli.diagnostics import PARTIAL_FAILURE_STATUS
from aerodet.cli.parsing import parse_integers
from aerodet.cli.tables import print_area_counts, print_class_counts
from aerodet.errors import format_name_list


def run_detect(
    source: Annotated[
        list[str],
        Argument(metavar="SOURCE...", help="Images, videos, directories, glob patterns, or GeoTIFF URLs."),
    ],
    output: Annotated[
        Path,
        options.declare_output(
            "OUT", "A .gpkg, .geojson, .shp, .fgb, .parquet, .csv, .json, .html, .png, .jpg or .mp4."
        ),
    ],
    model: options.Model = options.DEFAULT_MODEL,
    min_score: Annotated[
        float | None, Option(metavar="S", help="The score threshold; by default the model's for each class.")
    ] = None,
    classes: Annotated[str | None, Option(metavar="A,B", help="Report only these classes.")] = None,
    aoi: Annotated[
        Path | None,
        Option(
            metavar="VECTOR", help="Areas of interest: detect only in these polygons, and count for each."
        ),
    ] = None,
    aoi_layer: Annotated[str | None, Option(metavar="NAME", help="The layer of --aoi to use.")] = None,
    gsd: Annotated[
        float | None,
        Option(
            metavar="METERS",
            help="The ground sample distance to resample to, or that of an image with no georeference.",
        ),
    ] = None,
    scale: options.Scale = None,
    bands: options.Bands = None,
    points: Annotated[bool, Option("--points", help="Write center points instead of boxes.")] = False,
    labels: Annotated[
        Path | None,
        Option(metavar="FILE", help="A COCO label file, whose image and category IDs a .json output uses."),
    ] = None,
    annotated: Annotated[
        Path | None, Option(metavar="FILE", help="Also draw the boxes, in a .jpg, .png or .mp4.")
    ] = None,
    report: options.Report = None,
    every: Annotated[int, Option(metavar="N", help="Process every Nth frame of a video.")] = 1,
    separate: Annotated[bool, Option("--separate", help="Do not mosaic adjacent rasters.")] = False,
    tile: Annotated[
        int | None, Option(metavar="PX", help="The maximum tile size, in network pixels.")
    ] = None,
    tta: options.Tta = False,
    device: options.InferenceDevice = "cpu",
    compile: Annotated[bool, Option("--compile", help="On a GPU, use torch.compile.")] = False,
    threads: Annotated[
        int | None, Option(metavar="N", help="The number of CPU threads; by default one per core.")
    ] = None,
    cluster: Annotated[str | None, Option(metavar="ADDRESS", help="A Dask scheduler, or local.")] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Detect objects in imagery, and write a map layer. To resume an interrupted run, repeat the command."""
    detector = aerodet.load(model, device=device, compile=compile)
    detections = detector.detect(
        source,
        output=output,
        annotated=annotated,
        points=points,
        labels=labels,
        overwrite=overwrite,
        min_score=min_score,
        classes=[name.strip() for name in classes.split(",")] if classes else None,
        gsd=gsd,
        scale=scale,
        tile=tile,
        bands=parse_integers("bands", bands),
        aoi=aoi,
        aoi_layer=aoi_layer,
        report=report,
        tta=tta,
        every=every,
        separate=separate,
        cluster=cluster,
        threads=threads,
        progress=True,
    )
    print_class_counts(detections.counts())
    if aoi:
        print_area_counts(detections.counts_by_area())
    print("Wrote", *filter(None, (output, annotated, report)))
    failed_names = list(detections.failures)
    if failed_names:
        message = f"Error: {len(failed_names)} source(s) were skipped: {format_name_list(failed_names)}."
        print(message, file=sys.stderr)
        raise Exit(PARTIAL_FAILURE_STATUS)
