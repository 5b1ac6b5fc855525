// The report data that builder.py writes, and the filters on it. A box is identified by its index in the arrays.

/** Equal to BoxKind in box_kinds.py. In an evaluation, a DETECTION is a true positive. */
const BoxKind = Object.freeze({ DETECTION: 0, FALSE_POSITIVE: 1, GROUND_TRUTH: 2 });
const VALUES_PER_BOX = 5;

function decodeArray(base64, ArrayType) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return new ArrayType(bytes.buffer);
}

const report = JSON.parse(getElement("report-data").textContent);
const boxes = decodeArray(report.boxes, Float32Array);
const scores = decodeArray(report.scores, Float32Array);
const scorePercents = decodeArray(report.scorePercents, Int8Array);
const classIds = decodeArray(report.classIds, Uint16Array);
const imageIndices = decodeArray(report.imageIndices, Uint16Array);
const boxKinds = decodeArray(report.boxKinds, Uint8Array);
const classColors = report.classes.map(({ color }) => `rgb(${color})`);

const filters = { minScorePercent: 0, isClassEnabled: report.classes.map(() => true) };

/** Return the center and size in image pixels, and the angle in radians. */
function getBox(boxIndex) {
  const offset = VALUES_PER_BOX * boxIndex;
  return {
    centerX: boxes[offset],
    centerY: boxes[offset + 1],
    width: boxes[offset + 2],
    height: boxes[offset + 3],
    angle: boxes[offset + 4],
  };
}

function getBoxArea(boxIndex) {
  const { width, height } = getBox(boxIndex);
  return width * height;
}

function getClassName(boxIndex) {
  return report.classes[classIds[boxIndex]].name;
}

function formatScore(boxIndex) {
  return boxKinds[boxIndex] === BoxKind.GROUND_TRUTH ? "FN" : scores[boxIndex].toFixed(2);
}

/** A ground-truth box has the score of its match. It is shown only below the threshold, as a false negative. */
function passesScoreFilter(boxKind, scorePercent) {
  const meetsThreshold = scorePercent >= filters.minScorePercent;
  return boxKind === BoxKind.GROUND_TRUTH ? !meetsThreshold : meetsThreshold;
}

function passesFilters(boxIndex) {
  const isClassEnabled = filters.isClassEnabled[classIds[boxIndex]];
  return isClassEnabled && passesScoreFilter(boxKinds[boxIndex], scorePercents[boxIndex]);
}
