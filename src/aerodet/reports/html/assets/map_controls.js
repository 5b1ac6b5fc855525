// Resize, pointer and keyboard handling for a MapView.

const ZOOM_STEP = 1.6;
const PAN_STEP_FRACTION = 1 / 8;
// In canvas pixels. A longer pointer movement is a drag.
const MAX_CLICK_DISTANCE = 4;

/** Keep the canvas at the device resolution. The first layout fits the image; later ones keep the center. */
function observeCanvasSize(mapView) {
  const { canvas } = mapView;
  let hasLayout = false;
  const observer = new ResizeObserver(() => {
    const center = mapView.canvasToImage(mapView.canvasCenter);
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    if (hasLayout) mapView.setView(center.x, center.y, mapView.view.zoom);
    else mapView.zoomToFit();
    hasLayout = canvas.width > 0;
  });
  observer.observe(canvas);
}

function getCanvasPoint(event) {
  return { x: event.offsetX * devicePixelRatio, y: event.offsetY * devicePixelRatio };
}

/** A click calls `onSelect` with the index of the box under the pointer, or null. */
function addPointerControls(mapView, onSelect) {
  const { canvas } = mapView;
  let previousPoint = null;
  let dragDistance = 0;
  canvas.onpointerdown = (event) => {
    previousPoint = getCanvasPoint(event);
    dragDistance = 0;
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    if (!previousPoint) return;
    const point = getCanvasPoint(event);
    const offsetX = previousPoint.x - point.x;
    const offsetY = previousPoint.y - point.y;
    mapView.panBy(offsetX, offsetY);
    dragDistance += Math.hypot(offsetX, offsetY);
    previousPoint = point;
  };
  canvas.onpointerup = (event) => {
    if (dragDistance < MAX_CLICK_DISTANCE) onSelect(mapView.findBoxAt(getCanvasPoint(event)));
  };
  canvas.onlostpointercapture = () => {
    previousPoint = null;
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    const deltaPerDoubling = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 300 : 10;
    mapView.zoomBy(2 ** (-event.deltaY / deltaPerDoubling), getCanvasPoint(event));
  };
}

/** The N and P keys call `onMoveSelection` with 1 and -1. */
function addKeyboardControls(mapView, onMoveSelection) {
  const { canvas } = mapView;
  const actionsByKey = {
    arrowleft: () => mapView.panBy(-PAN_STEP_FRACTION * canvas.width, 0),
    arrowright: () => mapView.panBy(PAN_STEP_FRACTION * canvas.width, 0),
    arrowup: () => mapView.panBy(0, -PAN_STEP_FRACTION * canvas.height),
    arrowdown: () => mapView.panBy(0, PAN_STEP_FRACTION * canvas.height),
    "+": () => mapView.zoomBy(ZOOM_STEP),
    "=": () => mapView.zoomBy(ZOOM_STEP),
    "-": () => mapView.zoomBy(1 / ZOOM_STEP),
    0: () => mapView.zoomToFit(),
    n: () => onMoveSelection(1),
    p: () => onMoveSelection(-1),
    h: () => mapView.toggleBoxes(),
  };
  canvas.onkeydown = (event) => {
    const action = actionsByKey[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };
}

function addZoomButtonControls(mapView) {
  getElement("zoom-in").onclick = () => mapView.zoomBy(ZOOM_STEP);
  getElement("zoom-out").onclick = () => mapView.zoomBy(1 / ZOOM_STEP);
  getElement("zoom-to-fit").onclick = () => mapView.zoomToFit();
}
