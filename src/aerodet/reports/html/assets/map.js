// The map: one image with its boxes, with pan, zoom and hit testing.

const MAX_ZOOM = 16;
const MAX_ZOOM_TO_BOX = 4;
// In canvas pixels.
const MIN_VISIBLE_CROP_WIDTH = 60;
const HIT_TOLERANCE = 4;
// In CSS pixels.
const MAX_SCALE_BAR_WIDTH = 120;

/** Return, for each image, a Map from box style to box indices, so that each style is stroked as one path. */
function groupBoxesByImageAndStyle() {
  const groupsByImage = report.images.map(() => new Map());
  for (let boxIndex = 0; boxIndex < scores.length; boxIndex++) {
    const groups = groupsByImage[imageIndices[boxIndex]];
    const style = getBoxStyle(boxIndex);
    if (!groups.has(style)) groups.set(style, []);
    groups.get(style).push(boxIndex);
  }
  return groupsByImage;
}

class MapView {
  imageIndex = 0;
  view = { x: 0, y: 0, zoom: 1 };
  selectedBoxIndex = null;
  areBoxesVisible = true;
  isRedrawPending = false;
  #boxGroupsByImage = groupBoxesByImageAndStyle();

  constructor(canvas, scaleBar) {
    this.canvas = canvas;
    this.scaleBar = scaleBar;
  }

  get image() {
    return report.images[this.imageIndex];
  }

  get canvasCenter() {
    return { x: this.canvas.width / 2, y: this.canvas.height / 2 };
  }

  /** A bound function with a stable identity, so that it is registered once as a listener of each tile. */
  requestRedraw = () => {
    if (!this.isRedrawPending) requestAnimationFrame(() => this.drawFrame());
    this.isRedrawPending = true;
  };

  drawFrame() {
    this.isRedrawPending = false;
    const context = this.canvas.getContext("2d");
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.#drawImagery(context);
    if (this.areBoxesVisible) this.#drawBoxOverlay(context);
    this.#updateScaleBar();
  }

  canvasToImage(point) {
    return { x: this.view.x + point.x / this.view.zoom, y: this.view.y + point.y / this.view.zoom };
  }

  /** Center the view on an image pixel. The center and `zoom` are clamped to their valid ranges. */
  setView(centerX, centerY, zoom) {
    const clampedZoom = this.#clampZoom(zoom);
    this.view = {
      x: clamp(centerX, 0, this.image.width) - this.canvasCenter.x / clampedZoom,
      y: clamp(centerY, 0, this.image.height) - this.canvasCenter.y / clampedZoom,
      zoom: clampedZoom,
    };
    this.requestRedraw();
  }

  /** The offsets are in canvas pixels. */
  panBy(offsetX, offsetY) {
    const center = this.canvasToImage({ x: this.canvasCenter.x + offsetX, y: this.canvasCenter.y + offsetY });
    this.setView(center.x, center.y, this.view.zoom);
  }

  /** The image pixel at the canvas point `anchor` does not move. */
  zoomBy(factor, anchor = this.canvasCenter) {
    const zoom = this.#clampZoom(this.view.zoom * factor);
    const imageAnchor = this.canvasToImage(anchor);
    const centerX = imageAnchor.x + (this.canvasCenter.x - anchor.x) / zoom;
    const centerY = imageAnchor.y + (this.canvasCenter.y - anchor.y) / zoom;
    this.setView(centerX, centerY, zoom);
  }

  zoomToFit() {
    this.setView(this.image.width / 2, this.image.height / 2, this.#computeFitZoom());
  }

  zoomToBox(boxIndex) {
    this.imageIndex = imageIndices[boxIndex];
    const { centerX, centerY } = getBox(boxIndex);
    const cropZoom = Math.min(this.canvas.width, this.canvas.height) / computeCropSide(boxIndex);
    this.setView(centerX, centerY, Math.min(cropZoom / 2, MAX_ZOOM_TO_BOX * devicePixelRatio));
  }

  toggleBoxes() {
    this.areBoxesVisible = !this.areBoxesVisible;
    this.requestRedraw();
  }

  /** Return the index of the smallest box that passes the filters and contains `canvasPoint`, or null. */
  findBoxAt(canvasPoint) {
    const point = this.canvasToImage(canvasPoint);
    const tolerance = HIT_TOLERANCE / this.view.zoom;
    let smallestBoxIndex = null;
    let minArea = Infinity;
    for (const boxIndex of [...this.#boxGroupsByImage[this.imageIndex].values()].flat()) {
      const { centerX, centerY, width, height, angle } = getBox(boxIndex);
      const offsetX = point.x - centerX;
      const offsetY = point.y - centerY;
      const localX = offsetX * Math.cos(angle) + offsetY * Math.sin(angle);
      const localY = offsetY * Math.cos(angle) - offsetX * Math.sin(angle);
      const isInside = Math.abs(localX) < width / 2 + tolerance && Math.abs(localY) < height / 2 + tolerance;
      if (isInside && width * height < minArea && passesFilters(boxIndex)) {
        smallestBoxIndex = boxIndex;
        minArea = width * height;
      }
    }
    return smallestBoxIndex;
  }

  #computeFitZoom() {
    return Math.min(this.canvas.width / this.image.width, this.canvas.height / this.image.height);
  }

  #clampZoom(zoom) {
    const fitZoom = this.#computeFitZoom();
    return clamp(zoom, fitZoom / 2, Math.max(MAX_ZOOM, fitZoom));
  }

  #drawImagery(context) {
    for (const tile of this.image.tiles) drawTile(context, this.view, tile, this.requestRedraw);
    for (const crop of report.crops) {
      const isInImage = imageIndices[crop.boxIndex] === this.imageIndex;
      if (isInImage && crop.width * this.view.zoom > MIN_VISIBLE_CROP_WIDTH) {
        drawTile(context, this.view, crop, this.requestRedraw);
      }
    }
  }

  #drawBoxOverlay(context) {
    const occupiedCells = new Set();
    const lineWidth = 1.5 * devicePixelRatio;
    for (const [style, boxIndices] of this.#boxGroupsByImage[this.imageIndex]) {
      applyStyle(context, style, lineWidth);
      drawBoxes(context, this.view, boxIndices, occupiedCells);
    }
    if (this.selectedBoxIndex !== null && imageIndices[this.selectedBoxIndex] === this.imageIndex) {
      applyStyle(context, SELECTION_STYLE, lineWidth);
      drawBoxes(context, this.view, [this.selectedBoxIndex], occupiedCells, 5 * lineWidth);
    }
  }

  /** Show the longest length of 1, 2 or 5 times a power of ten that fits, in meters if the GSD is known. */
  #updateScaleBar() {
    const { gsd } = this.image;
    const unitsPerCssPixel = ((gsd ? gsd[0] : 1) * devicePixelRatio) / this.view.zoom;
    const maxLength = MAX_SCALE_BAR_WIDTH * unitsPerCssPixel;
    const powerOfTen = 10 ** Math.floor(Math.log10(maxLength));
    // The tolerance absorbs rounding error when maxLength is a power of ten.
    const length = powerOfTen * [5, 2, 1].find((multiple) => multiple * powerOfTen <= maxLength * 1.00001);
    this.scaleBar.style.width = `${length / unitsPerCssPixel}px`;
    if (!gsd) this.scaleBar.textContent = `${formatNumber(length)} px`;
    else if (length < 1000) this.scaleBar.textContent = `${formatNumber(length)} m`;
    else this.scaleBar.textContent = `${formatNumber(length / 1000)} km`;
  }
}
