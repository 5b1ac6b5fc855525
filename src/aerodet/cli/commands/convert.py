"""`aerodet convert`."""

from pathlib import Path
from typing import Annotated

from typer import Option

import aerodet
from aerodet.cli import options
from aerodet.cli.parsing import parse_integers


def run_convert(
    data: options.Data,
    to: Annotated[str, Option(metavar="FORMAT", help="coco, yolo, yolo-obb, dota or voc.")],
    output: Annotated[Path, options.declare_output("DIR", "A new or empty directory.")],
    labels: options.Labels = None,
    tile: Annotated[
        int | None, Option(metavar="PX", help="Split images into tiles of this size; DOTA papers use 1024.")
    ] = None,
    overlap: Annotated[
        int | None, Option(metavar="PX", help="The overlap between tiles; by default 200 per 1024.")
    ] = None,
    hold_out: Annotated[
        bool, Option("--hold-out", help="If there is no val split, write the one that train would hold out.")
    ] = False,
    format: options.Format = None,
    class_field: options.ClassField = None,
    layer: options.Layer = None,
    area: options.Area = None,
    bands: options.Bands = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Write a data set in another format, as whole images or tiles."""
    dataset = aerodet.read_dataset(
        data, labels=labels, format=format, class_field=class_field, layer=layer, area=area
    )
    converted_dataset = aerodet.convert(
        dataset,
        output,
        to=to,
        tile=tile,
        overlap=overlap,
        hold_out=hold_out,
        bands=parse_integers("bands", bands),
        overwrite=overwrite,
        progress=True,
    )
    samples = converted_dataset.samples
    object_count = sum(converted_dataset.count_objects(samples).values())
    print(f"Wrote {len(samples)} images and {object_count} objects to {output}")
