import pytest

from aerodet.datasets.image_index import parse_split_name


@pytest.mark.parametrize(
    ("name", "expected_split"),
    [
        ("train2017", "train"),
        ("val_anno", "val"),
        ("test_split", "test"),
        ("train-val", "trainval"),
        ("DET-test-dev", "test"),
        ("trainset", "train"),
        ("contest", None),
        ("train_test", None),
        ("valley", None),
    ],
)
def test_parse_split_name(name, expected_split):
    assert parse_split_name(name) == expected_split
