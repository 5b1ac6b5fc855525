"""Reads from an unreliable server on loopback."""

import logging
import subprocess
import sys

import pytest
import range_server
from helpers import UTM_PROFILE, make_noise, write_raster

from aerodet.imagery.errors import RemoteReadError
from aerodet.imagery.raster import RasterSource
from aerodet.imagery.remote import REMOTE_GDAL_OPTIONS

PIXELS = make_noise(600, 600)
TOKEN = "token1234"


@pytest.fixture(scope="module")
def image_url(tmp_path_factory):
    directory = tmp_path_factory.mktemp("served")
    write_raster(directory / "a.tif", PIXELS, tiled=True, compress="deflate", **UTM_PROFILE)
    with subprocess.Popen(
        [sys.executable, range_server.__file__, directory], stdout=subprocess.PIPE
    ) as server:
        try:
            yield f"http://127.0.0.1:{int(server.stdout.readline())}/a.tif?signature={TOKEN}"
        finally:
            server.kill()


@pytest.fixture(autouse=True)
def check_token_is_not_displayed(monkeypatch, capfd, caplog):
    monkeypatch.setitem(REMOTE_GDAL_OPTIONS, "GDAL_HTTP_RETRY_DELAY", 0.01)
    caplog.set_level(logging.INFO)
    yield
    assert TOKEN not in capfd.readouterr().err
    assert not any(TOKEN in record.getMessage() for record in caplog.get_records("call"))


@pytest.mark.parametrize("request_index", range(4))
@pytest.mark.parametrize("fault", ["drop", "truncate", "unavailable"])
def test_two_failed_responses_are_retried(image_url, fault, request_index):
    source = RasterSource(f"{image_url}&fault={fault}&first={request_index}&count=2")
    assert (source.read(0, 0, 500, 500).pixels == PIXELS[:500, :500]).all()
    source.close()


@pytest.mark.parametrize("request_index", [0, 2])
def test_persistent_failure_raises_without_the_token(image_url, request_index):
    with pytest.raises(RemoteReadError) as error_info:
        RasterSource(f"{image_url}&fault=drop&first={request_index}&count=1000").read(0, 0, 500, 500)
    assert error_info.value.path == image_url.partition("?")[0]
    assert TOKEN not in str(error_info.value)
