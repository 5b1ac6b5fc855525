// The score slider and class checkboxes, with the counts and the score histogram.

const PERCENTS_PER_BIN = 2;
const HISTOGRAM_BIN_COUNT = 100 / PERCENTS_PER_BIN;

/** `onChange` is called after each change to `filters`. */
function initializeFilterPanel(onChange) {
  for (const [classId, { name }] of report.classes.entries()) {
    const checkbox = createElement("input", {
      type: "checkbox",
      checked: true,
      autocomplete: "off",
      style: `accent-color: ${classColors[classId]}`,
    });
    checkbox.onchange = () => {
      filters.isClassEnabled[classId] = checkbox.checked;
      onChange();
    };
    const label = createElement("label", {}, checkbox, createElement("span", {}, name), createElement("b"));
    getElement("class-filters").append(label);
  }
  const slider = getElement("score-slider");
  slider.value = 0;
  slider.oninput = () => {
    filters.minScorePercent = Number(slider.value);
    onChange();
  };
}

/** `report.boxCounts` covers every box, including those that exceed the limits of the report. */
function countBoxes() {
  const countsByClass = report.classes.map(() => 0);
  const countsByKind = Object.values(BoxKind).map(() => 0);
  const histogram = new Array(HISTOGRAM_BIN_COUNT).fill(0);
  for (const [classId, boxKind, scorePercent, count] of report.boxCounts) {
    const isPrediction = boxKind !== BoxKind.GROUND_TRUTH;
    const isClassEnabled = filters.isClassEnabled[classId];
    if (isPrediction && isClassEnabled) {
      const binIndex = Math.min(Math.floor(scorePercent / PERCENTS_PER_BIN), HISTOGRAM_BIN_COUNT - 1);
      histogram[binIndex] += count;
    }
    if (!passesScoreFilter(boxKind, scorePercent)) continue;
    if (isPrediction) countsByClass[classId] += count;
    if (isClassEnabled) countsByKind[boxKind] += count;
  }
  return { countsByClass, countsByKind, histogram };
}

function updateHistogram(histogram) {
  const maxCount = Math.max(...histogram, 1);
  const bars = histogram.map((count, binIndex) => {
    const isBelowThreshold = PERCENTS_PER_BIN * (binIndex + 1) <= filters.minScorePercent;
    return createElement("i", {
      className: isBelowThreshold ? "below-threshold" : "",
      style: `height: ${100 * Math.sqrt(count / maxCount)}%`,
    });
  });
  getElement("score-histogram").replaceChildren(...bars);
}

function updateFilterPanel() {
  const { countsByClass, countsByKind, histogram } = countBoxes();
  for (const [classId, label] of [...getElement("class-filters").children].entries()) {
    label.lastChild.textContent = formatNumber(countsByClass[classId]);
    label.classList.toggle("zero-count", countsByClass[classId] === 0);
  }
  const falsePositiveCount = formatNumber(countsByKind[BoxKind.FALSE_POSITIVE]);
  const falseNegativeCount = formatNumber(countsByKind[BoxKind.GROUND_TRUTH]);
  getElement("detection-count").textContent = formatNumber(countsByKind[BoxKind.DETECTION]);
  getElement("count-caption").textContent = report.evaluation
    ? `true positives, ${falsePositiveCount} FP, ${falseNegativeCount} FN`
    : "objects";

  const thresholdText = (filters.minScorePercent / 100).toFixed(2);
  getElement("score-threshold").textContent = thresholdText;
  getElement("score-slider").ariaValueText = thresholdText;
  updateHistogram(histogram);
}
