"""The papers' experiments and ablation studies, on generated data in each dataset's released layout."""

import json
import sys

import ablations
import numpy as np
import papers
import pytest
from ablation_tables import Verdict, assess_claim, format_tables
from layouts import OBJECT_BOUNDS, QUADRILATERALS, bounds_to_xywh, format_fair1m_xml, format_rows, write_files
from PIL import Image
from studies import SIZE_NAMES, STUDIES, Claim

import aerodet
from aerodet.models.complexity import compute_complexity
from aerodet.storage.model_directory import read_model_metadata
from aerodet.training.initialization import InitialModel

SINGLE_STEP_OPTIONS = ("--epochs", 1e-6, "--set", "recipe.window=128", "--set", "recipe.batch=2")


def build_rsod_files():
    files = {}
    for class_name in ("aircraft", "oiltank"):
        for index in range(5):
            stem = f"{class_name}_{index}"
            labels = format_rows(f"{stem}.jpg\t{class_name}\t{{}}", OBJECT_BOUNDS, "\t")
            files[f"{class_name}/JPEGImages/{stem}.jpg"] = None
            files[f"{class_name}/Annotation/labels/{stem}.txt"] = labels
    return files


def build_ucas_aod_files():
    files = {"Neg/P0001.png": None}
    for directory in ("CAR", "PLANE"):
        for index in range(5):
            files[f"{directory}/P000{index}.png"] = None
            files[f"{directory}/P000{index}.txt"] = format_rows(
                "{}\t9e+01\t1\t2\t3\t4\t", QUADRILATERALS, "\t"
            )
    return files


def build_uavdt_files():
    files = {}
    for sequence_name in ("M0101", "M0203"):
        labels = format_rows("1,1,{},1,1,3", map(bounds_to_xywh, OBJECT_BOUNDS), ",")
        files[f"UAV-benchmark-M/{sequence_name}/img000001.jpg"] = None
        files[f"UAV-benchmark-MOTD_v1.0/GT/{sequence_name}_gt_whole.txt"] = labels
    return files


DOTA_LABELS = "imagesource:GF\ngsd:null\n" + format_rows("{} container-crane 0", QUADRILATERALS)
DATASET_FILES = {
    "rsod": build_rsod_files(),
    "ucas-aod": build_ucas_aod_files(),
    "dota": {
        "train/images/P1.png": None,
        "train/labelTxt-v1.5/DOTA-v1.5_train/P1.txt": DOTA_LABELS,
        "val/images/P2.png": None,
        "val/labelTxt-v1.5/DOTA-v1.5_val/P2.txt": DOTA_LABELS,
        "test/images/P3.png": None,
    },
    "uavdt": build_uavdt_files(),
    "fair1m": {
        "train/part1/images/1.tif": None,
        "train/part1/labelXml/1.xml": format_fair1m_xml(QUADRILATERALS),
        "validation/images/2.tif": None,
        "validation/labelXml/2.xml": format_fair1m_xml(QUADRILATERALS),
        "test/images/3.tif": None,
    },
}


@pytest.fixture
def run_recipe(monkeypatch, capsys):
    """A function that runs a recipe module with command-line arguments, and returns its standard output."""

    def run_module(module, *arguments):
        monkeypatch.setattr(sys, "argv", [module.__file__, *map(str, arguments)])
        module.main()
        return capsys.readouterr().out

    return run_module


def write_dataset(root, files):
    """Write `files` with unrelated images, so that no test image counts as a copy of a training image."""
    write_files(root, files)
    rng = np.random.default_rng(0)
    for relative_path, content in files.items():
        if content is None:
            with Image.open(root / relative_path) as image:
                size = image.size
            coarse_noise = Image.fromarray(rng.integers(1, 255, (8, 8, 3), np.uint8))
            coarse_noise.resize(size).save(root / relative_path)
    return root


def resolve_variant_preset(study, variant, size_name):
    settings = study.build_settings(variant, size_name)
    return InitialModel.resolve(study.sizes[size_name].preset_name, settings).preset


@pytest.mark.parametrize(
    ("name", "train_count", "test_count", "scale", "protocol"),
    [
        ("rsod", 6, 4, 3.04, "voc12"),
        ("ucas-aod", 6, 4, 3.04, "voc12"),
        ("dota", 1, 1, 1, "dota1.5"),
        ("uavdt", 1, 1, 1, "voc12"),
        ("fair1m", 1, 1, 1, "fair1m"),
    ],
)
def test_experiment_uses_the_split_scale_and_protocol_of_its_paper(
    run_recipe, tmp_path, name, train_count, test_count, scale, protocol
):
    data_directory = write_dataset(tmp_path / "data", DATASET_FILES[name])
    runs_directory = tmp_path / "runs"
    model_options = ("-m", "mobile-n", "--set", "backbone.pretrained=null")
    output = run_recipe(
        papers, name, data_directory, "-o", runs_directory, *model_options, *SINGLE_STEP_OPTIONS
    )
    assert papers.EXPERIMENTS[name].reported_scores in output

    (model_directory,) = runs_directory.glob("model-*")
    metadata = read_model_metadata(model_directory)
    assert metadata.training["data"]["images"] == train_count
    assert (metadata.scale, metadata.oriented) == (scale, False)
    scores = json.loads((model_directory / "scores/scores.json").read_text())
    assert (scores["images"], scores["protocol"], scores["oriented"]) == (test_count, protocol, False)


def test_duplicate_images_stay_in_one_split(tmp_path):
    image_directory = write_dataset(tmp_path, DATASET_FILES["rsod"]) / "aircraft/JPEGImages"
    for index in (1, 2):
        (image_directory / "aircraft_0.jpg").copy(image_directory / f"aircraft_{index}.jpg")
    split = papers.split_by_image_counts(papers.RSOD_IMAGE_COUNTS, aerodet.read_dataset(tmp_path))
    train_images = {sample.get_image_path().read_bytes() for sample in split.train}
    test_images = {sample.get_image_path().read_bytes() for sample in split.test}
    assert len(train_images | test_images) == 8
    assert train_images.isdisjoint(test_images)


def test_dataset_with_other_classes_is_rejected(tmp_path):
    dataset = aerodet.read_dataset(write_dataset(tmp_path, DATASET_FILES["rsod"]))
    with pytest.raises(papers.UnexpectedClassesError) as error_info:
        papers.split_by_image_counts(papers.UCAS_AOD_IMAGE_COUNTS, dataset)
    assert error_info.value.class_names == ("aircraft", "oiltank")
    assert error_info.value.expected_names == ("plane", "car")


@pytest.mark.parametrize("size_name", SIZE_NAMES)
@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_variants_differ_and_train_from_scratch_with_one_recipe(study, size_name):
    presets = [resolve_variant_preset(study, variant, size_name) for variant in study.variants]
    assert len(set(presets)) == len(study.variants)
    assert not any(getattr(preset.backbone, "pretrained", None) for preset in presets)
    assert len({preset.recipe for preset in presets}) == 1


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_small_baseline_backbones_build(study):
    for variant in study.sizes["small"].baseline_backbones:
        assert compute_complexity(resolve_variant_preset(study, variant, "small")).gflops > 1


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_claims_compare_every_variant(study):
    better_variants = {claim.better_variant for claim in study.claims}
    worse_variants = {claim.worse_variant for claim in study.claims}
    assert better_variants | worse_variants == set(study.variants)


def test_ablations_skip_variants_that_have_results(run_recipe, tmp_path):
    data_directory = write_dataset(tmp_path / "data", DATASET_FILES["fair1m"])
    results_path = tmp_path / "results.jsonl"
    arguments = (data_directory, "--results", results_path, "--runs", tmp_path / "runs", *SINGLE_STEP_OPTIONS)
    first_output = run_recipe(ablations, *arguments, "--only", "addition")
    first_results = results_path.read_text()
    assert "| addition: true" in first_output

    assert run_recipe(ablations, *arguments, "--only", "addition") == first_output
    assert run_recipe(ablations, "--results", results_path) == first_output
    assert results_path.read_text() == first_results
    (result,) = ablations.read_results(results_path)
    assert (result["row"], result["steps"]) == ("addition", 1)
    assert sum(result["confusion"]["Small Car"]) == 2


def test_tables_without_results_say_so():
    assert format_tables([]) == "No variant has been trained."


@pytest.mark.parametrize(
    ("baseline_ap", "expected_verdict"),
    [(0.4, Verdict.HOLDS), (0.49, Verdict.WITHIN_NOISE), (0.6, Verdict.DOES_NOT_HOLD)],
)
def test_verdict_depends_on_the_variance_between_seeds(baseline_ap, expected_verdict):
    results = {
        "full": [{"map50_95": ap} for ap in (0.49, 0.5, 0.51)],
        "baseline": [{"map50_95": baseline_ap}],
    }
    assessment = assess_claim(Claim("", "full", "baseline"), results, "full")
    assert assessment == (f"{0.5 - baseline_ap:+.3f} ± 0.050", expected_verdict)
    assert assess_claim(Claim("", "full", "absent"), results, "full").verdict is Verdict.NOT_RUN
