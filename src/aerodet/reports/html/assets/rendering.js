// Canvas rendering of imagery and boxes. A view, { x, y, zoom }, is the image pixel at the top-left corner of
// the canvas and the number of canvas pixels per image pixel.

// Equal to the constants in imagery.py.
const CROP_CONTEXT_RATIO = 2.2;
const MIN_CROP_SIDE = 48;

/** `widthRatio` and `dashPattern` are in multiples of the base line width. */
const CLASS_STYLES = classColors.map((color) => ({ color, widthRatio: 1, dashPattern: [] }));
const FALSE_POSITIVE_STYLE = { color: "#ff4d4d", widthRatio: 1.5, dashPattern: [2, 1.5] };
const FALSE_NEGATIVE_STYLE = { color: "#fff", widthRatio: 1, dashPattern: [4, 2] };
const SELECTION_STYLE = { color: "#fff", widthRatio: 1, dashPattern: [] };

const decodedTiles = new Map();
const cropsByBoxIndex = new Map(report.crops.map((crop) => [crop.boxIndex, crop]));

function getBoxStyle(boxIndex) {
  if (boxKinds[boxIndex] === BoxKind.FALSE_POSITIVE) return FALSE_POSITIVE_STYLE;
  if (boxKinds[boxIndex] === BoxKind.GROUND_TRUTH) return FALSE_NEGATIVE_STYLE;
  return CLASS_STYLES[classIds[boxIndex]];
}

function applyStyle(context, style, baseLineWidth) {
  context.strokeStyle = style.color;
  context.fillStyle = style.color;
  context.lineWidth = style.widthRatio * baseLineWidth;
  context.setLineDash(style.dashPattern.map((length) => length * baseLineWidth));
}

/** Draw an overview tile or a crop. Its JPEG is decoded on first use, after which `onLoad` must redraw. */
function drawTile(context, view, tile, onLoad) {
  const left = Math.round((tile.x - view.x) * view.zoom);
  const top = Math.round((tile.y - view.y) * view.zoom);
  const right = Math.round((tile.x + tile.width - view.x) * view.zoom);
  const bottom = Math.round((tile.y + tile.height - view.y) * view.zoom);
  if (right < 0 || bottom < 0 || left > context.canvas.width || top > context.canvas.height) return;

  if (!decodedTiles.has(tile)) {
    decodedTiles.set(tile, createElement("img", { src: `data:image/jpeg;base64,${tile.jpeg}` }));
  }
  const image = decodedTiles.get(tile);
  if (image.complete) context.drawImage(image, left, top, right - left, bottom - top);
  else image.addEventListener("load", onLoad, { once: true });
}

/**
 * Stroke the boxes that pass the filters as one path, enlarged by `padding` canvas pixels.
 *
 * A box that is too small to outline becomes a dot on a grid. `occupiedCells` accumulates the grid cells that
 * have a dot, so that each is filled once.
 */
function drawBoxes(context, view, boxIndices, occupiedCells, padding = 0) {
  const { width: canvasWidth, height: canvasHeight } = context.canvas;
  const dotSize = Math.round(context.lineWidth * 1.5);
  context.beginPath();
  for (const boxIndex of boxIndices) {
    const box = getBox(boxIndex);
    const x = (box.centerX - view.x) * view.zoom;
    const y = (box.centerY - view.y) * view.zoom;
    const halfWidth = (box.width * view.zoom) / 2 + padding;
    const halfHeight = (box.height * view.zoom) / 2 + padding;
    const maxRadius = halfWidth + halfHeight;
    const isOutsideCanvas =
      x + maxRadius < 0 || y + maxRadius < 0 || x - maxRadius > canvasWidth || y - maxRadius > canvasHeight;
    if (isOutsideCanvas || !passesFilters(boxIndex)) continue;

    if (maxRadius >= 2 * dotSize) {
      addBoxToPath(context, x, y, halfWidth, halfHeight, box.angle);
      continue;
    }
    const column = Math.floor(x / dotSize);
    const row = Math.floor(y / dotSize);
    const cellIndex = row * canvasWidth + column;
    if (!occupiedCells.has(cellIndex)) context.fillRect(column * dotSize, row * dotSize, dotSize, dotSize);
    occupiedCells.add(cellIndex);
  }
  context.stroke();
}

function addBoxToPath(context, centerX, centerY, halfWidth, halfHeight, angle) {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  context.moveTo(centerX - halfWidth * cos + halfHeight * sin, centerY - halfWidth * sin - halfHeight * cos);
  const localCorners = [
    [halfWidth, -halfHeight],
    [halfWidth, halfHeight],
    [-halfWidth, halfHeight],
    [-halfWidth, -halfHeight],
  ];
  for (const [localX, localY] of localCorners) {
    context.lineTo(centerX + localX * cos - localY * sin, centerY + localX * sin + localY * cos);
  }
}

/** Return the side, in image pixels, of the square crop around a box. */
function computeCropSide(boxIndex) {
  const { width, height, angle } = getBox(boxIndex);
  const cos = Math.abs(Math.cos(angle));
  const sin = Math.abs(Math.sin(angle));
  const boundsWidth = width * cos + height * sin;
  const boundsHeight = width * sin + height * cos;
  return Math.max(CROP_CONTEXT_RATIO * Math.max(boundsWidth, boundsHeight), MIN_CROP_SIDE);
}

/** Draw a box on its high-resolution crop if it has one, and otherwise on the overview tiles. */
function drawThumbnail(canvas, boxIndex) {
  const context = canvas.getContext("2d");
  const { centerX, centerY } = getBox(boxIndex);
  const side = computeCropSide(boxIndex);
  const view = { x: centerX - side / 2, y: centerY - side / 2, zoom: canvas.width / side };
  const crop = cropsByBoxIndex.get(boxIndex);
  const tiles = crop ? [crop] : report.images[imageIndices[boxIndex]].tiles;
  for (const tile of tiles) drawTile(context, view, tile, () => drawThumbnail(canvas, boxIndex));
  applyStyle(context, getBoxStyle(boxIndex), 2);
  drawBoxes(context, view, [boxIndex], new Set());
}
