import pytest
from layouts import YOLO_ROWS, write_files

from aerodet import read_dataset


def count_table_objects(directory, class_names):
    rows = [f"a.png,{index},1,50,60,{name}" for index, name in enumerate(class_names)]
    table = "\n".join(["image,xmin,ymin,xmax,ymax,label", *rows])
    dataset = read_dataset(write_files(directory, {"a.png": None, "b.csv": table}), quiet=True)
    return dataset.count_objects(dataset.samples)


@pytest.mark.parametrize("variant", ["Oil Tank", "oil_tank", "oiltank", "oil tank.", "\uff4fil tank"])
def test_variant_is_read_as_the_most_frequent_spelling(tmp_path, variant):
    assert count_table_objects(tmp_path, [variant, "ship", "oil tank", "oil tank"]) == {
        "oil tank": 3,
        "ship": 1,
    }


@pytest.mark.parametrize("class_names", [["1", "-1"], ["A", "A-"], ["1-12", "11-2"]])
def test_signs_and_number_ranges_distinguish_classes(tmp_path, class_names):
    assert count_table_objects(tmp_path, class_names) == dict.fromkeys(class_names, 1)


def test_declared_classes_remain_distinct(tmp_path):
    files = {"a.png": None, "a.txt": YOLO_ROWS.replace("0 ", "1 ", 1), "classes.txt": "H\nh"}
    dataset = read_dataset(write_files(tmp_path, files), quiet=True)
    assert dataset.count_objects(dataset.samples) == {"H": 1, "h": 1}
