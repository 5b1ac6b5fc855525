"""Reports on datasets that lack some or all of their images."""

import base64
import json
import re
from dataclasses import replace

import numpy as np
import pytest
from helpers import add_sample
from PIL import Image

import aerodet
from aerodet.reports.contact_sheet import write_contact_sheet


@pytest.mark.filterwarnings("ignore::aerodet.AerodetWarning")
def test_evaluation_report_draws_each_box_on_its_own_image(tmp_path):
    dataset_directory = tmp_path / "data"
    rows = ["source,class,score,xmin,ymin,xmax,ymax"]
    for right, stem in enumerate("abc", 3):
        add_sample(dataset_directory, stem, [("tree", (0, 0, right, 4))])
        rows.append(f"{stem}.png,tree,0.9,0,0,{right},4")
    (tmp_path / "a.csv").write_text("\n".join(rows))
    dataset = aerodet.read_dataset(dataset_directory)
    samples = (replace(dataset.samples[0], path=None), *dataset.samples[1:])
    aerodet.evaluate(
        replace(dataset, samples=samples), detections=tmp_path / "a.csv", report=tmp_path / "a.html"
    )

    report_data = json.loads(
        re.search(r'>\s*(\{"title".*?)</script>', (tmp_path / "a.html").read_text("utf-8"), re.S)[1]
    )
    box_widths = np.frombuffer(base64.b64decode(report_data["boxes"]), "<f4").reshape(-1, 5)[:, 2]
    image_indices = np.frombuffer(base64.b64decode(report_data["imageIndices"]), "<u2")
    image_names = [report_data["images"][index]["name"] for index in image_indices]
    assert set(zip(image_names, box_widths, strict=True)) == {("b.png", 4), ("c.png", 5)}


def test_contact_sheet_without_samples_has_only_the_legend(tmp_path):
    add_sample(tmp_path / "data", "a", [("tree", (0, 0, 4, 4))])
    write_contact_sheet(replace(aerodet.read_dataset(tmp_path / "data"), samples=()), tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as image:
        assert image.height < 100
