import numpy as np
import onnx
import pytest
import torch
from network_cases import (
    build_perturbed_network,
    make_random_pixels,
    make_small_preset,
    open_onnxruntime_session,
)

from aerodet.deployment.errors import ExportError
from aerodet.deployment.onnx import OnnxFormat, convert_to_onnx, serialize_onnx
from aerodet.deployment.parity import ReferenceOutput, check_onnx_parity

# Together, these cases contain every module. Exporting all network cases would repeat the same operators.
OPERATOR_CASES = [
    "det-yolo backbone.depth=1 head.oriented=true",
    "det-yolo-n pyramid=pal activation=silu bands=4",
    "dfcformer-n backbone.depths=0,0,1,1 head.oriented=true",
    "dfcformer-s backbone.depths=0,0,1,0 pyramid=spp fusion.guidance=interpolation",
    "det-yolo backbone=resnet18 pyramid=fpn",
]


@pytest.mark.parametrize("case", OPERATOR_CASES)
@torch.no_grad()
def test_the_file_has_opset_17_and_matches_the_network_at_any_tile_size(case, capfd):
    network = build_perturbed_network(make_small_preset(case))
    contents = serialize_onnx(convert_to_onnx(network), {}, "0")
    model = onnx.load_from_string(contents)
    assert model.ir_version <= 9
    assert [(opset.domain, opset.version) for opset in model.opset_import] == [("", 17)]
    assert not any(node.metadata_props for node in model.graph.node)  # These contain local paths.

    references = []
    for height, width in [(384, 128), (network.size_divisor, network.size_divisor)]:
        pixels = make_random_pixels(height, width, network.band_count)
        predictions = network(pixels)
        references.append(
            ReferenceOutput(
                pixels[0].numpy(), predictions.boxes[0].numpy(), predictions.compute_scores()[0].numpy()
            )
        )
    check_onnx_parity(contents, OnnxFormat.ONNX, references)
    assert capfd.readouterr() == ("", "")

    session = open_onnxruntime_session(contents)
    for reference in references:
        boxes, scores = session.run(None, {"pixels": reference.pixels[None]})
        np.testing.assert_allclose(boxes[0], reference.boxes, rtol=1e-3, atol=0.05)
        np.testing.assert_allclose(scores[0], reference.scores, rtol=5e-3, atol=1e-5)


def test_an_operator_without_an_opset_17_equivalent_is_rejected():
    def resize_with_antialiasing(module, inputs):
        return torch.nn.functional.interpolate(*inputs, scale_factor=2.0, mode="bilinear", antialias=True)

    network = build_perturbed_network(make_small_preset("mobile-n"))
    network.backbone.register_forward_pre_hook(resize_with_antialiasing)
    with pytest.raises(ExportError):
        convert_to_onnx(network)


def test_a_file_that_does_not_run_is_rejected():
    with pytest.raises(ExportError):
        check_onnx_parity(b"not an ONNX file", OnnxFormat.ONNX, [])
