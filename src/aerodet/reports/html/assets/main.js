// The entry point: box selection, and the connections between the filters, the map and the gallery.

const mapView = new MapView(getElement("map-canvas"), getElement("scale-bar"));
const gallery = new Gallery(report.evaluation ? EVALUATION_TABS : DETECTION_TABS, (boxIndex) => {
  navigateToBox(boxIndex);
  mapView.canvas.scrollIntoView({ block: "nearest" });
});

/** Format the side lengths of a box, in meters if the GSD of its image is known and otherwise in pixels. */
function formatBoxSize(boxIndex) {
  const { width, height, angle } = getBox(boxIndex);
  const { gsd } = report.images[imageIndices[boxIndex]];
  const [scaleX, scaleY] = gsd ?? [1, 1];
  const formatSide = (length, direction) => {
    const scale = Math.hypot(scaleX * Math.cos(direction), scaleY * Math.sin(direction));
    return (length * scale).toFixed(gsd ? 1 : 0);
  };
  return `${formatSide(width, angle)} × ${formatSide(height, angle + Math.PI / 2)} ${gsd ? "m" : "px"}`;
}

function formatBoxDetails(boxIndex) {
  const { centerX, centerY } = getBox(boxIndex);
  const boxKind = boxKinds[boxIndex];
  const details = [getClassName(boxIndex), boxKind === BoxKind.GROUND_TRUTH ? "false negative" : formatScore(boxIndex)];
  if (boxKind === BoxKind.FALSE_POSITIVE) details.push("false positive");
  details.push(formatBoxSize(boxIndex), `at pixel ${Math.round(centerX)}, ${Math.round(centerY)}`);
  return details.join(" · ");
}

/** A `boxIndex` of null clears the selection. */
function selectBox(boxIndex) {
  mapView.selectedBoxIndex = boxIndex;
  mapView.requestRedraw();
  gallery.highlightBox(boxIndex);
  getElement("image-selector").value = mapView.imageIndex;
  getElement("selection-details").textContent = boxIndex === null ? "" : formatBoxDetails(boxIndex);
}

function navigateToBox(boxIndex) {
  mapView.zoomToBox(boxIndex);
  selectBox(boxIndex);
}

/** Select the gallery item `offset` positions from the selected one. With none selected, 1 selects the first. */
function moveSelection(offset) {
  const itemIndex = gallery.boxIndices.indexOf(mapView.selectedBoxIndex) + offset;
  if (itemIndex < 0 || itemIndex >= gallery.boxIndices.length) return;
  gallery.scrollToItem(itemIndex);
  navigateToBox(gallery.boxIndices[itemIndex]);
}

function applyFilters() {
  updateFilterPanel();
  if (report.evaluation) updatePrecisionRecallCurves();
  if (report.images.length === 0) return;
  gallery.rebuildItems();
  const { selectedBoxIndex } = mapView;
  const isSelectionVisible = selectedBoxIndex !== null && passesFilters(selectedBoxIndex);
  selectBox(isSelectionVisible ? selectedBoxIndex : null);
}

function formatSubtitle() {
  if (report.evaluation) return report.evaluation.description;
  if (report.totalImageCount > 1) return `${formatNumber(report.totalImageCount)} images`;
  const [{ width, height, gsd }] = report.images;
  const sizeText = `${formatNumber(width)} × ${formatNumber(height)} pixels`;
  return gsd ? `${sizeText}, GSD ${Number(gsd[0].toPrecision(2))} m` : sizeText;
}

function initializeImageSelector() {
  const selector = getElement("image-selector");
  selector.hidden = report.images.length < 2;
  selector.append(...report.images.map(({ name }, imageIndex) => createElement("option", { value: imageIndex }, name)));
  selector.onchange = () => {
    mapView.imageIndex = Number(selector.value);
    mapView.zoomToFit();
    selectBox(null);
  };
}

function initializeReport() {
  document.title = `${report.title} · aerodet`;
  getElement("title").textContent = report.title;
  getElement("subtitle").textContent = formatSubtitle();
  getElement("notes").append(...report.notes.map((note) => createElement("li", {}, note)));
  initializeFilterPanel(applyFilters);
  if (report.evaluation) renderEvaluation(report.evaluation);

  const hasImages = report.images.length > 0;
  getElement("viewer").hidden = !hasImages;
  if (hasImages) {
    initializeImageSelector();
    observeCanvasSize(mapView);
    addPointerControls(mapView, selectBox);
    addKeyboardControls(mapView, moveSelection);
    addZoomButtonControls(mapView);
  }
  applyFilters();
}

initializeReport();
