from pathlib import Path

import pytest

from aerodet.imagery.source_names import name_files


@pytest.mark.parametrize(
    ("paths", "expected_names"),
    [
        (["home/me/work/2023/a.tif", "home/me/work/2024/b.tif"], ["2023/a.tif", "2024/b.tif"]),
        (["home/me/client/a.tif", "mnt/disk/b.tif"], ["a.tif", "b.tif"]),
        (["home/me/client/x/a.tif", "home/me/other/b.tif"], ["a.tif", "b.tif"]),
        (["home/me/client/x/a.tif", "mnt/disk/x/a.tif"], ["client/x/a.tif", "disk/x/a.tif"]),
        (["home/me/a.tif", "mnt/disk/a.tif"], ["a.tif", "disk/a.tif"]),
    ],
)
def test_names_contain_only_the_directories_that_distinguish_files(
    tmp_path, monkeypatch, paths, expected_names
):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home/me"))
    files = [tmp_path / path for path in paths]
    assert list(name_files({file: file.parent for file in files}).values()) == expected_names


def test_relative_arguments_keep_their_directories(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = ["north/day1/a.tif", "south/day2/b.tif"]
    assert list(name_files({Path(name): Path(name).parent for name in names}).values()) == names
