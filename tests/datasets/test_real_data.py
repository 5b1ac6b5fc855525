"""The readers on samples of public data sets."""

import pytest

import aerodet


@pytest.mark.parametrize(
    ("data", "labels", "expected_format", "expected_counts"),
    [
        ("rsod", None, "voc", {"train": (622, 4611), "val": (156, 1408)}),
        ("airports", None, "dota", {"train": (182, 2850), "val": (68, 1018)}),
        ("street-vehicles", None, "yolo", {"train": (19, 502), "val": (3, 111)}),
        ("ucas-aod-sample", None, "yolo-obb", {"val": (25, 192)}),
        ("dota-sample", None, "dota", {"all": (2, 600)}),
        ("rasters/OSBS_029.csv", None, "csv", {"all": (1, 61)}),
        ("rasters/australia.tif", "rasters/australia.shp", "vector", {"all": (1, 1)}),
        ("rasters/sample_geotiff.tif", "rasters/geotiff_labels.geojson", "vector", {"all": (1, 43)}),
    ],
)
def test_image_and_object_counts_match_the_published_ones(
    real_data, data, labels, expected_format, expected_counts
):
    statistics = aerodet.inspect(real_data / data, labels=real_data / labels if labels else None)
    splits = statistics["splits"] or {"all": statistics}
    assert statistics["format"] == expected_format
    assert {name: (split["images"], split["objects"]) for name, split in splits.items()} == expected_counts


@pytest.mark.parametrize(
    ("label_filenames", "expected_format", "expected_oriented"),
    [([], "nwpu", False), (["outlines_train.json", "outlines_val.json"], "coco", True)],
)
def test_both_nwpu_label_sets_are_read(real_data, label_filenames, expected_format, expected_oriented):
    root = real_data / "nwpu-vhr10"
    statistics = aerodet.inspect(root, labels=[root / filename for filename in label_filenames])
    assert statistics["format"] == expected_format
    assert statistics["oriented"] == expected_oriented
    assert len(statistics["classes"]) == 10
    assert {name: split["images"] for name, split in statistics["splits"].items()} == {
        "train": 454,
        "val": 98,
    }


def count_label_entries(directory):
    """Count the XML object elements in the files of `directory`, or else the lines that are not headers."""
    texts = [path.read_text() for path in directory.iterdir() if path.suffix != ".yaml"]
    element_count = sum(text.count("<object>") + text.count("<HRSC_Object>") for text in texts)
    rows = [line for text in texts for line in text.splitlines() if line.strip() and ":" not in line]
    return element_count or len(rows)


def test_sample_of_every_format_is_read_completely(real_data):
    formats_by_directory = {"dior_r": "voc", "hrsc2016": "hrsc", "yolo_polygon": "yolo"}
    for directory in (real_data / "label-samples").iterdir():
        statistics = aerodet.inspect(directory)
        assert statistics["format"] == formats_by_directory.get(
            directory.name, directory.name.replace("_", "-")
        )
        if statistics["format"] not in ("coco", "labelme", "uavdt"):
            assert statistics["objects"] + statistics["ignored_regions"] == count_label_entries(directory)
