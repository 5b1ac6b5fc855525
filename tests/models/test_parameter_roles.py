import pytest
from network_cases import build_perturbed_network, make_small_preset

from aerodet.models.parameter_roles import ParameterRole, list_parameter_roles

BACKBONE = ParameterRole.BACKBONE
OFFSET = ParameterRole.OFFSET
OUTPUT = ParameterRole.OUTPUT
WEIGHT_MATRIX = ParameterRole.WEIGHT_MATRIX

EXPECTED_ROLES = {
    "det-yolo-n head.oriented=true": {
        "backbone.transformer.pos_embed": BACKBONE,
        "backbone.transformer.patch_embed.offsets.weight": BACKBONE | WEIGHT_MATRIX,
        "backbone.transformer.norm.weight": BACKBONE,
        "backbone.detail.0.0.weight": WEIGHT_MATRIX,
        "pyramid.dsdc.0.offsets.weight": OFFSET | WEIGHT_MATRIX,
        "pyramid.dsdc.0.offsets.bias": OFFSET,
        "pyramid.dsdc.0.conv.0.weight": WEIGHT_MATRIX,
        "head.trunks.0.0.weight": WEIGHT_MATRIX,
        "head.classifiers.0.bias": OUTPUT,
        "head.turns.0.weight": OUTPUT | WEIGHT_MATRIX,
    },
    "dfcformer-n head=anchors": {
        "backbone.stages.1.0.regions.0.weight": BACKBONE | OFFSET | WEIGHT_MATRIX,
        "backbone.stages.1.0.proj.weight": BACKBONE | WEIGHT_MATRIX,
        "fusion.final.0.share": ParameterRole.NONE,
        "head.objectness.0.weight": OUTPUT | WEIGHT_MATRIX,
    },
    "det-yolo backbone=resnet18": {"backbone.body.conv1.weight": BACKBONE | WEIGHT_MATRIX},
}


@pytest.mark.parametrize("case", EXPECTED_ROLES)
def test_roles_are_listed_in_parameter_order(case):
    network = build_perturbed_network(make_small_preset(case))
    parameter_names = {parameter: name for name, parameter in network.named_parameters()}
    roles = {parameter_names[parameter]: role for parameter, role in list_parameter_roles(network)}
    assert list(roles) == list(parameter_names.values())
    assert {name: roles[name] for name in EXPECTED_ROLES[case]} == EXPECTED_ROLES[case]
