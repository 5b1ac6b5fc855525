import pytest
from network_cases import build_perturbed_network, make_metadata, make_small_preset
from PIL import Image

import aerodet
from aerodet.deployment.model_writer import save_weights
from aerodet.errors import InvalidParameterError
from aerodet.visualization.activations import PANEL_SIZE


def count_panels(path):
    """Return the number of columns and rows in a grid of square panels."""
    with Image.open(path) as grid:
        return grid.width // PANEL_SIZE, grid.height // PANEL_SIZE


def test_every_feature_map_and_deformable_layer_has_a_panel(run_cli, synthetic_airport, tmp_path):
    image_path, _ = synthetic_airport
    preset = make_small_preset("det-yolo-n")
    network = build_perturbed_network(preset)
    save_weights(network, make_metadata(preset, network), tmp_path / "model", overwrite=False)
    status, _, _ = run_cli(
        "explain", image_path, "-m", tmp_path / "model", "-o", tmp_path, "--centre", "0,1500"
    )
    assert status == 0
    assert count_panels(tmp_path / "features.png") == (3, 3)  # The image, and 2 + 4 feature maps.
    assert count_panels(tmp_path / "sampling.png") == (2, 2)  # The embedding and 3 DSDCs.


def test_a_model_without_deformable_layers_has_one_sampling_panel(run_cli, synthetic_airport, tmp_path):
    image_path, _ = synthetic_airport
    status, _, _ = run_cli("explain", image_path, "-o", tmp_path)
    assert status == 0
    assert count_panels(tmp_path / "features.png") == (3, 3)
    assert count_panels(tmp_path / "sampling.png") == (1, 1)


def test_a_center_outside_the_image_is_rejected(synthetic_airport, tmp_path):
    image_path, _ = synthetic_airport
    with pytest.raises(InvalidParameterError) as error_info:
        aerodet.explain(image_path, tmp_path, centre=(9000, 0))
    assert error_info.value.parameter == "centre"
