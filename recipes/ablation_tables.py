"""The ablation results as Markdown: metrics by variant, a verdict on each claim, and confusion matrices."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from statistics import mean, stdev
from typing import NamedTuple

from studies import SEED_COUNT, STUDIES, T_CRITICAL_VALUE, Claim, Study

type ResultsByVariant = Mapping[str, Sequence[dict]]
"""Each variant's records from the results file, one per seed."""

METRIC_TITLES = {"map50": "AP50", "map50_95": "AP50:95", "map_f": "AP_F"}
COST_TITLES = {"millions": "Parameters, millions", "gflops": "GFLOPs", "ms": "ms for 1024²"}


class Verdict(StrEnum):
    HOLDS = "Holds"
    WITHIN_NOISE = "Within noise"
    DOES_NOT_HOLD = "Does not hold"
    NOT_RUN = "Not run"


class ClaimAssessment(NamedTuple):
    """The gain with the half-width of its 95% confidence interval, as text, and what it implies."""

    gain: str
    verdict: Verdict


def format_tables(results: Iterable[dict]) -> str:
    """Return one section per set of training conditions, because only such results are comparable."""
    results_by_conditions = defaultdict(lambda: defaultdict(list))
    for result in results:
        conditions_key = json.dumps(result["terms"], sort_keys=True)
        results_by_conditions[conditions_key][result["row"]].append(result)
    sections = [
        _format_section(json.loads(conditions_key), dict(results_by_variant))
        for conditions_key, results_by_variant in results_by_conditions.items()
    ]
    return "\n\n".join(sections) or "No variant has been trained."


def assess_claim(
    claim: Claim, results: ResultsByVariant, full_variant: str, metric: str = "map50_95"
) -> ClaimAssessment:
    """Test whether the gain in `metric` differs from zero, given the full model's variance over seeds."""
    has_both_variants = claim.better_variant in results and claim.worse_variant in results
    if not has_both_variants or len(results.get(full_variant, ())) < SEED_COUNT:
        return ClaimAssessment("", Verdict.NOT_RUN)
    better_values = _get_values(results[claim.better_variant], metric)
    worse_values = _get_values(results[claim.worse_variant], metric)
    gain = mean(better_values) - mean(worse_values)
    seed_deviation = stdev(_get_values(results[full_variant], metric))
    margin = T_CRITICAL_VALUE * seed_deviation * math.sqrt(1 / len(better_values) + 1 / len(worse_values))
    if abs(gain) <= margin:
        verdict = Verdict.WITHIN_NOISE
    elif gain > 0:
        verdict = Verdict.HOLDS
    else:
        verdict = Verdict.DOES_NOT_HOLD
    return ClaimAssessment(f"{gain:+.3f} ± {margin:.3f}", verdict)


def _format_section(conditions: dict, results: ResultsByVariant) -> str:
    study = STUDIES[conditions["study"]]
    heading = "### `{model}` on {data}: {epochs:g} epochs at scale {scale:g}".format_map(conditions)
    heading += "".join(f", {key}={value}" for key, value in conditions["set"].items())
    blocks = [heading, _format_variant_table(study, results), _format_claim_table(study, results)]
    for variant in study.confusion_matrix_variants:
        if variant in results:
            matrix = results[variant][0]["confusion"]
            rows = [[class_name, *counts] for class_name, counts in matrix.items()]
            blocks.append(_format_table([f"{variant}: true \\ detected", *matrix], rows))
    return "\n\n".join(blocks)


def _format_variant_table(study: Study, results: ResultsByVariant) -> str:
    rows = []
    for variant in study.variants:
        if variant not in results:
            continue
        seed_results = results[variant]
        metrics = [_format_mean_and_deviation(_get_values(seed_results, key)) for key in METRIC_TITLES]
        costs = [f"{mean(_get_values(seed_results, key)):.1f}" for key in COST_TITLES]
        rows.append([variant, seed_results[0]["steps"], *metrics, *costs])
    return _format_table(["Variant", "Steps", *METRIC_TITLES.values(), *COST_TITLES.values()], rows)


def _format_claim_table(study: Study, results: ResultsByVariant) -> str:
    rows = []
    for claim in study.claims:
        ap50_assessment = assess_claim(claim, results, study.full_variant, "map50")
        assessment = assess_claim(claim, results, study.full_variant)
        rows.append([claim.text, ap50_assessment.gain, assessment.gain, assessment.verdict])
    return _format_table(["Claim", "Gain in AP50", "Gain in AP50:95", "Verdict"], rows)


def _get_values(results: Sequence[dict], key: str) -> list[float]:
    return [result[key] for result in results]


def _format_mean_and_deviation(values: Sequence[float]) -> str:
    if len(values) == 1:
        return f"{values[0]:.3f}"
    return f"{mean(values):.3f} ± {stdev(values):.3f}"


def _format_table(column_names: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = []
    for cells in (column_names, ["---"] * len(column_names), *rows):
        escaped_cells = [str(cell).replace("|", "\\|") for cell in cells]
        lines.append(f"| {' | '.join(escaped_cells)} |")
    return "\n".join(lines)
