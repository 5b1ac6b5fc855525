from dataclasses import replace

import pytest
import torch
from network_cases import build_perturbed_network, make_metadata, make_small_preset
from torch import nn

from aerodet.deployment.model_writer import save_weights
from aerodet.errors import InvalidFileError
from aerodet.models.loading import load_network
from aerodet.storage.model_directory import METADATA_FILENAME, WEIGHTS_FILENAME

PRESET = make_small_preset("mobile-n head.oriented=true")


@pytest.fixture
def network():
    return build_perturbed_network(PRESET)


def test_saved_weights_are_restored_in_evaluation_mode(network, tmp_path):
    save_weights(network.train(), make_metadata(PRESET, network), tmp_path, overwrite=False)
    loaded_network = load_network(tmp_path)
    assert not loaded_network.training
    torch.testing.assert_close(loaded_network.state_dict(), network.state_dict(), atol=0, rtol=0)


@pytest.mark.parametrize(
    ("attribute", "module"),
    [
        pytest.param("turns", None, id="missing"),
        pytest.param("extra", nn.Linear(1, 1), id="unexpected"),
        pytest.param("sides", nn.ModuleList(nn.Linear(1, 1) for _ in range(3)), id="wrong shape"),
    ],
)
def test_mismatched_tensors_are_rejected(network, tmp_path, attribute, module):
    setattr(network.head, attribute, module)
    save_weights(network, make_metadata(PRESET, network), tmp_path, overwrite=False)
    with pytest.raises(InvalidFileError) as error_info:
        load_network(tmp_path)
    assert error_info.value.path == tmp_path / WEIGHTS_FILENAME


def test_corrupt_weights_are_rejected(network, tmp_path):
    save_weights(network, make_metadata(PRESET, network), tmp_path, overwrite=False)
    weights_path = tmp_path / WEIGHTS_FILENAME
    weights_path.write_bytes(bytes(weights_path.stat().st_size))
    with pytest.raises(InvalidFileError) as error_info:
        load_network(tmp_path)
    assert error_info.value.path == weights_path


def test_an_invalid_architecture_is_rejected(network, tmp_path):
    metadata = make_metadata(PRESET, network)
    metadata = replace(metadata, architecture=metadata.architecture | {"activation": "unknown"})
    save_weights(network, metadata, tmp_path, overwrite=False)
    with pytest.raises(InvalidFileError) as error_info:
        load_network(tmp_path)
    assert error_info.value.path == tmp_path / METADATA_FILENAME
