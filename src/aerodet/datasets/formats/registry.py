"""The supported label formats."""

from aerodet.datasets.formats import (
    coco,
    csv_table,
    cvat,
    dota,
    fair1m,
    hrsc,
    label_studio,
    labelme,
    nwpu,
    rsod,
    uavdt,
    ucas_aod,
    vector,
    visdrone,
    voc,
    yolo,
)
from aerodet.datasets.records import LabelFormat

FORMATS: dict[str, LabelFormat] = {
    label_format.name: label_format
    for label_format in (
        uavdt.FORMAT,
        fair1m.FORMAT,
        hrsc.FORMAT,
        voc.FORMAT,
        dota.FORMAT,
        visdrone.FORMAT,
        nwpu.FORMAT,
        ucas_aod.FORMAT,
        rsod.FORMAT,
        labelme.FORMAT,
        yolo.FORMAT,
        coco.FORMAT,
        csv_table.FORMAT,
        cvat.FORMAT,
        label_studio.FORMAT,
        vector.FORMAT,
    )
}
"""Formats by name, in order of precedence.

In a directory that contains several, an earlier format is more likely to be the original than an export.
"""
