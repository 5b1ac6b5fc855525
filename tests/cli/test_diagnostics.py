"""Parameter references in errors, warnings and status lines are printed as flags."""

import ast
import inspect
from pathlib import Path

import pytest
from typer.main import get_command

import aerodet
from aerodet.cli import app
from aerodet.cli.diagnostics import format_parameter
from aerodet.errors import AerodetWarning, MissingParameterError, Parameter, emit_warning
from aerodet.utils.progress import print_status

COMMANDS = get_command(app).commands


@pytest.mark.parametrize(
    ("command_name", "parameter", "expected"),
    [
        ("detect", Parameter("min_score"), "--min-score"),
        ("detect", Parameter("output"), "--output"),
        ("detect", Parameter("source"), "SOURCE"),
        ("detect", Parameter("overwrite", True), "--overwrite"),
        ("detect", Parameter("bands", [3, 2, 1]), "--bands 3,2,1"),
        ("detect", Parameter("model", "starter"), "--model starter"),
        ("detect", Parameter("resume", True), "--resume"),
        ("detect", Parameter("strict", True), "`strict=True`"),
        ("export", Parameter("model"), "MODEL"),
        ("report", Parameter("detections"), "DETECTIONS"),
        ("evaluate", Parameter("detections"), "--detections"),
        ("train", Parameter("oriented"), "--oriented or --horizontal"),
        ("train", Parameter("oriented", False), "--horizontal"),
        ("train", Parameter("resume", False), "no --resume"),
        ("train", Parameter("labels", ["a.json", "b.json"]), "--labels a.json --labels b.json"),
        ("train", Parameter("mapping", {"oil tank": "tank"}), "--map 'oil tank=tank'"),
        ("train", Parameter("settings", {"recipe.at_once": 4}), "--set recipe.at_once=4"),
        ("train", Parameter("settings", {"a": None, "b": True}), "--set a=null --set b=true"),
    ],
)
def test_parameter_is_formatted_for_the_running_command(command_name, parameter, expected):
    assert format_parameter(parameter, [COMMANDS[command_name], *COMMANDS.values()]) == expected


def test_every_parameter_that_the_library_names_has_a_flag_or_argument():
    referenced_names = set()
    for path in Path(aerodet.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("Parameter" | "InvalidParameterError"), [ast.Constant(name), *_]):
                    referenced_names.add(name)
    declared_names = {declaration.name for command in COMMANDS.values() for declaration in command.params}
    assert "overwrite" in referenced_names
    python_only_names = set(inspect.signature(aerodet.register_backbone).parameters)
    assert referenced_names <= declared_names | python_only_names


def test_flags_replace_parameters_only_while_a_command_runs(run_cli, monkeypatch, capsys):
    message = t"Pass {Parameter('min_score', 0.5)}."

    def fail_to_load(*_args, **_kwargs):
        print_status(message)
        emit_warning(message)
        raise MissingParameterError(message)

    monkeypatch.setitem(vars(aerodet), "load", fail_to_load)
    status, stdout, stderr = run_cli("detect", "a.tif", "-o", "a.csv")
    assert (status, stdout) == (2, "")
    assert stderr.splitlines() == [
        f"{prefix}Pass --min-score 0.5." for prefix in ("", "Warning: ", "Error: ")
    ]

    with pytest.warns(AerodetWarning, match="`min_score=0.5`"), pytest.raises(MissingParameterError):
        fail_to_load()
    assert capsys.readouterr().err == "Pass `min_score=0.5`.\n"
