// The metrics, precision-recall curves and confusion matrix of an evaluation.

// In the units of the viewBox of #pr-curves.
const PLOT_AREA = { left: 42, bottom: 292, width: 386, height: 282 };
const AXIS_TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];

const recallToX = (recall) => PLOT_AREA.left + PLOT_AREA.width * recall;
const precisionToY = (precision) => PLOT_AREA.bottom - PLOT_AREA.height * precision;

function createSvgElement(tagName, attributes, text = "") {
  const element = document.createElementNS(getElement("pr-curves").namespaceURI, tagName);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

function createAxes() {
  const left = recallToX(0);
  const right = recallToX(1);
  const bottom = precisionToY(0);
  const top = precisionToY(1);
  const tickElements = AXIS_TICKS.flatMap((tick) => {
    const x = recallToX(tick);
    const y = precisionToY(tick);
    return [
      createSvgElement("line", { x1: x, x2: x, y1: bottom, y2: top }),
      createSvgElement("line", { x1: left, x2: right, y1: y, y2: y }),
      createSvgElement("text", { x, y: bottom + 15, "text-anchor": "middle" }, tick),
      createSvgElement("text", { x: left - 6, y: y + 4, "text-anchor": "end" }, tick),
    ];
  });
  const verticalTransform = `translate(10 ${precisionToY(0.5)}) rotate(-90)`;
  return [
    ...tickElements,
    createSvgElement("text", { x: recallToX(0.5), y: bottom + 33, "text-anchor": "middle" }, "recall"),
    createSvgElement("text", { transform: verticalTransform, "text-anchor": "middle" }, "precision"),
  ];
}

/** Return a polyline, and a marker at the score threshold. `precisionCurve` spans recall 0 to 1 in equal steps. */
function createCurve({ classId, precisionCurve, precision, recall }) {
  const color = classColors[classId];
  const stepCount = precisionCurve.length - 1;
  const points = precisionCurve.map((value, index) => `${recallToX(index / stepCount)},${precisionToY(value)}`);
  const polyline = createSvgElement("polyline", { points: points.join(" "), stroke: color });
  polyline.append(createSvgElement("title", {}, report.classes[classId].name));
  const marker = createSvgElement("circle", { cx: recallToX(recall), cy: precisionToY(precision), r: 3, fill: color });
  return [polyline, marker];
}

function updatePrecisionRecallCurves() {
  const enabledClasses = report.evaluation.classMetrics.filter(({ classId }) => filters.isClassEnabled[classId]);
  getElement("pr-curves").replaceChildren(...createAxes(), ...enabledClasses.flatMap(createCurve));
}

function createTableRow(headerContents, cells) {
  return createElement("tr", {}, createElement("th", { scope: "row" }, ...headerContents), ...cells);
}

function populateTable(table, columnTitles, rows) {
  const headerCells = columnTitles.map((title) => createElement("th", { scope: "col" }, title));
  const headerRow = createElement("tr", {}, ...headerCells);
  table.append(createElement("thead", {}, headerRow), createElement("tbody", {}, ...rows));
}

function renderSummaryMetrics(summaryMetrics) {
  for (const [name, value] of Object.entries(summaryMetrics)) {
    const valueText = createElement("strong", {}, value.toFixed(3));
    const nameText = createElement("span", { className: "muted" }, name);
    getElement("summary-metrics").append(createElement("p", { className: "card" }, valueText, nameText));
  }
}

function renderClassMetrics(classMetrics) {
  const rows = classMetrics.map(({ classId, objectCount, threshold, precision, recall, ap50, ap50To95 }) => {
    const swatch = createElement("i", { style: `background: ${classColors[classId]}` });
    const metricTexts = [threshold, precision, recall, ap50, ap50To95].map((value) => value.toFixed(3));
    const cells = [formatNumber(objectCount), ...metricTexts].map((text) => createElement("td", {}, text));
    return createTableRow([swatch, report.classes[classId].name], cells);
  });
  const columnTitles = ["class", "objects", "threshold", "precision", "recall", "AP50", "AP50:95"];
  populateTable(getElement("class-metrics"), columnTitles, rows);
}

/** Diagonal cells are blue and the others red. The opacity increases with the fraction of the row. */
function renderConfusionMatrix({ classNames, counts }) {
  const rows = counts.map((rowCounts, rowIndex) => {
    const rowTotal = rowCounts.reduce((sum, count) => sum + count);
    const cells = rowCounts.map((count, columnIndex) => {
      const rgb = rowIndex === columnIndex ? "50 130 210" : "215 70 70";
      const opacity = 0.75 * Math.sqrt(count / Math.max(rowTotal, 1));
      return createElement("td", { style: `background: rgb(${rgb} / ${opacity})` }, count ? formatNumber(count) : "");
    });
    return createTableRow([classNames[rowIndex]], cells);
  });
  const table = getElement("confusion-matrix");
  table.style.setProperty("--column-count", classNames.length + 1);
  populateTable(table, ["", ...classNames], rows);
}

function renderEvaluation({ summaryMetrics, classMetrics, confusionMatrix, iouThreshold }) {
  for (const id of ["summary-metrics", "charts", "box-legend"]) getElement(id).hidden = false;
  renderSummaryMetrics(summaryMetrics);
  renderClassMetrics(classMetrics);
  renderConfusionMatrix(confusionMatrix);
  getElement("pr-curves-title").textContent =
    `Precision and recall at IoU ${iouThreshold}; a dot marks each score threshold`;
}
