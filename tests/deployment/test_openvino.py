import numpy as np
import pytest
import torch
from network_cases import (
    SHALLOW_DMVIT,
    build_perturbed_network,
    make_metadata,
    make_random_pixels,
    make_small_preset,
)

from aerodet.deployment.errors import ExportError
from aerodet.deployment.model_writer import save_weights
from aerodet.deployment.openvino import check_exportable, export_graph
from aerodet.errors import OutputExistsError
from aerodet.inference.backends.openvino import OpenVinoBackend
from aerodet.models.loading import load_network
from aerodet.storage.model_directory import (
    METADATA_FILENAME,
    MODEL_FILENAMES,
    WEIGHTS_FILENAME,
    read_model_metadata,
)
from aerodet.utils.openvino_import import ov

MOBILE_PRESET = make_small_preset("mobile-n")
# Export time is proportional to the layer count. These cases have every module, with no repeated block.
EXPORT_CASES = [
    "mobile-n",
    "mobile-n head.oriented=true",
    "det-yolo-n head.oriented=true",
    "det-yolo backbone.depth=1 head.oriented=true",
    "det-yolo backbone.depth=1 backbone.feedforward=sat pyramid=pal activation=silu",
    "det-yolo backbone=vit_tiny_patch16_224 pyramid=fpn",
    "yolov4",
    "dfcformer-n backbone.depths=0,1,1,1 head.oriented=true",
    f"dfcformer-s {SHALLOW_DMVIT} fusion.merge=concatenation head=anchors",
]


def read_model_files(directory):
    return {name: (directory / name).read_bytes() for name in MODEL_FILENAMES if (directory / name).exists()}


@pytest.mark.parametrize("case", EXPORT_CASES)
@torch.no_grad()
def test_the_graph_matches_the_network_at_any_tile_size(case, tmp_path):
    preset = make_small_preset(case)
    network = build_perturbed_network(preset)
    save_weights(network, make_metadata(preset, network), tmp_path, overwrite=False)
    export_graph(tmp_path)
    loaded_network = load_network(tmp_path)
    tile_shapes = [(384, 128), (network.size_divisor, network.size_divisor)]
    backend = OpenVinoBackend(tmp_path).compile(tile_shapes)
    for tile_shape in tile_shapes:
        pixels = make_random_pixels(*tile_shape)
        expected = network(pixels)
        assert torch.equal(loaded_network(pixels).boxes, expected.boxes)
        boxes, scores = backend.infer(pixels[0].numpy())
        np.testing.assert_allclose(boxes, expected.boxes[0], rtol=1e-3, atol=0.05)
        np.testing.assert_allclose(scores, expected.compute_scores()[0], rtol=5e-3, atol=1e-5)


def test_the_metadata_lists_the_files_of_each_step(tmp_path):
    network = build_perturbed_network(MOBILE_PRESET)
    metadata = make_metadata(MOBILE_PRESET, network)
    save_weights(network, metadata, tmp_path, overwrite=False)
    export_graph(tmp_path)
    files = read_model_files(tmp_path)
    assert set(files) == set(MODEL_FILENAMES)
    expected_sizes = {name: len(contents) for name, contents in files.items() if name != METADATA_FILENAME}
    assert read_model_metadata(tmp_path).sizes == expected_sizes

    with pytest.raises(OutputExistsError):
        save_weights(network, metadata, tmp_path, overwrite=False)
    save_weights(network, metadata, tmp_path, overwrite=True)
    assert set(read_model_files(tmp_path)) == {WEIGHTS_FILENAME, METADATA_FILENAME}
    assert list(read_model_metadata(tmp_path).sizes) == [WEIGHTS_FILENAME]


def test_a_failed_conversion_keeps_the_weights(tmp_path, monkeypatch):
    def raise_conversion_error(*arguments, **options):
        raise RuntimeError("unsupported\noperation")

    network = build_perturbed_network(MOBILE_PRESET)
    save_weights(network, make_metadata(MOBILE_PRESET, network), tmp_path, overwrite=False)
    saved_files = read_model_files(tmp_path)
    monkeypatch.setattr(ov, "convert_model", raise_conversion_error)
    with pytest.raises(ExportError):
        export_graph(tmp_path)
    assert read_model_files(tmp_path) == saved_files


def test_a_network_that_depends_on_the_image_size_is_not_exportable(capfd):
    def scale_large_images(module, inputs):
        (image,) = inputs
        return 100 * image if image.shape[2] > 128 else image

    network = build_perturbed_network(MOBILE_PRESET)
    check_exportable(network, "mobile")
    network.backbone.register_forward_pre_hook(scale_large_images)
    with pytest.raises(ExportError):
        check_exportable(network, "mobile")
    assert capfd.readouterr() == ("", "")
