"""The HTML report, in Chromium."""

import shutil
from typing import NamedTuple

import numpy as np
import pytest
from helpers import UTM_PROFILE, add_sample, make_noise, make_utm_profile, paint_rectangles, write_raster
from output_helpers import override_detections

import aerodet

MARKUP_CLASS_NAME = "</script><img src=x onerror=alert(1)>{style}"
OBJECT_BOUNDS = [
    (100 + 200 * index, 100 + 90 * index, 160 + 200 * index, 140 + 90 * index) for index in range(5)
]


class MapCenter(NamedTuple):
    """The image pixel at the center of the map canvas, the zoom, and the color rendered there."""

    x: float
    y: float
    zoom: float
    rgb: list[int]


@pytest.fixture(scope="module")
def browser():
    executable_path = (
        shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    )
    if not executable_path:
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=executable_path, args=["--disable-gpu", "--disable-quic"]
        )


@pytest.fixture
def open_report(browser):
    """Return a function that opens a file offline. Teardown fails on any script error or network request."""
    page = browser.new_page(offline=True, viewport={"width": 1400, "height": 800})
    script_errors = []
    console_messages = []
    request_urls = []
    page.on("pageerror", lambda error: script_errors.append(error))
    page.on("console", lambda message: console_messages.append(message))
    page.on("request", lambda request: request_urls.append(request.url))

    def open_file(path):
        page.goto(path.as_uri())
        return page

    yield open_file
    page.close()
    assert script_errors == []
    assert [message.text for message in console_messages if message.type == "error"] == []
    assert [url for url in request_urls if not url.startswith(("file:", "data:"))] == []


@pytest.fixture
def detection_page(open_report, exact_detector, tmp_path):
    """The report of five detections in two classes, with markup in the source name and in a class name."""
    pixels = paint_rectangles(1200, 700, OBJECT_BOUNDS)
    detections = override_detections(
        exact_detector.detect(write_raster(tmp_path / "<b>&.tif", pixels, **UTM_PROFILE)),
        class_names=("plane", MARKUP_CLASS_NAME),
        scores=np.array([0.9, 0.35, 0.7, 0.5, 0.6]),
        class_ids=np.array([0, 0, 0, 1, 1]),
    )
    detections.save(tmp_path / "a.html")
    return open_report(tmp_path / "a.html")


def read_map_center(page):
    page.wait_for_function(
        "() => !mapView.isRedrawPending && [...decodedTiles.values()].every((image) => image.complete)"
    )
    values = page.evaluate(
        """() => {
            mapView.drawFrame();
            const { canvas, view } = mapView;
            const centerX = canvas.width / 2;
            const centerY = canvas.height / 2;
            const rgba = canvas.getContext("2d").getImageData(centerX, centerY, 1, 1).data;
            const rgb = [...rgba.slice(0, 3)];
            return [view.x + centerX / view.zoom, view.y + centerY / view.zoom, view.zoom, rgb];
        }"""
    )
    return MapCenter(*values)


def read_filter_results(page):
    """Return the texts of the detection count, the class counts and the gallery scores."""
    return (
        page.inner_text("#detection-count"),
        page.locator("#class-filters b").all_inner_texts(),
        page.locator("#gallery .muted").all_inner_texts(),
    )


def read_count_summary(page):
    return " ".join(page.inner_text("#count-summary").split())


def test_names_with_markup_are_displayed_as_text(detection_page):
    assert detection_page.inner_text("h1") == "<b>&.tif"
    assert detection_page.locator("#class-filters span").all_inner_texts() == ["plane", MARKUP_CLASS_NAME]


def test_filters_update_counts_and_gallery(detection_page):
    assert read_filter_results(detection_page) == ("5", ["3", "2"], ["0.35", "0.50", "0.60", "0.70", "0.90"])
    detection_page.fill("#score-slider", "60")
    assert read_filter_results(detection_page) == ("3", ["2", "1"], ["0.60", "0.70", "0.90"])
    detection_page.get_by_label("plane").uncheck()
    assert read_filter_results(detection_page) == ("1", ["2", "1"], ["0.60"])


def test_thumbnail_click_centers_box_and_mouse_moves_map(detection_page):
    page = detection_page
    page.locator("#gallery button").first.click()
    center = read_map_center(page)
    assert (center.x, center.y) == pytest.approx((330, 210))
    assert center.rgb == pytest.approx([240, 40, 40], abs=12)
    assert "30.0 × 20.0 m" in page.inner_text("#selection-details")

    page.mouse.move(600, 400)
    page.mouse.down()
    page.mouse.move(500, 400)
    page.mouse.up()
    assert read_map_center(page).x == pytest.approx(330 + 100 / center.zoom)
    page.mouse.wheel(0, 300)
    page.wait_for_function(f"() => mapView.view.zoom < {center.zoom * 0.6}")


def test_map_click_selects_box_under_pointer(detection_page):
    canvas = detection_page.locator("#map-canvas")
    detection_page.locator("#gallery button").first.click()
    canvas.click(position={"x": 20, "y": 100})
    assert detection_page.text_content("#selection-details") == ""
    canvas.click()
    assert detection_page.inner_text("#selection-details").startswith("plane · 0.35")


def test_keyboard_controls_filters_and_map(detection_page):
    page = detection_page
    fit_center = read_map_center(page)
    for key in ("Tab", "End", "Home", "Tab", "Space", "Tab", "Tab", "n", "n"):
        page.keyboard.press(key)
    center = read_map_center(page)
    assert page.inner_text("#detection-count") == "2"
    assert (center.x, center.y) == pytest.approx((930, 480))

    for key in ("0", "+", "ArrowLeft"):
        page.keyboard.press(key)
    center = read_map_center(page)
    assert center.x < fit_center.x
    assert center.y == pytest.approx(fit_center.y)
    assert center.zoom == pytest.approx(1.6 * fit_center.zoom)


def test_evaluation_report_shows_curves_confusion_and_errors(open_report, exact_detector, tmp_path):
    undetected_bounds = (900, 50, 1000, 150)
    annotations = [("aircraft", bounds) for bounds in (*OBJECT_BOUNDS[:3], undetected_bounds)]
    add_sample(tmp_path / "data", "a", annotations, paint_rectangles(1200, 700, OBJECT_BOUNDS))
    aerodet.evaluate(tmp_path / "data", exact_detector, report=tmp_path / "a.html")

    page = open_report(tmp_path / "a.html")
    assert read_count_summary(page) == "3 true positives, 2 FP, 1 FN"
    assert page.locator("#confusion-matrix td").all_inner_texts() == ["3", "1", "2", ""]
    assert page.locator("#pr-curves polyline").count() == 1
    assert page.locator("#summary-metrics strong").last.inner_text() == "0.750"
    page.locator("#gallery button").click()
    center = read_map_center(page)
    assert (center.x, center.y) == pytest.approx((950, 100))
    page.get_by_role("button", name="False positives").click()
    assert page.locator("#gallery button").count() == 2
    page.fill("#score-slider", "95")
    assert read_count_summary(page) == "0 true positives, 0 FP, 4 FN"


def test_report_over_limits_notes_omissions_and_counts_all_boxes(
    open_report, exact_detector, tmp_path, monkeypatch
):
    max_pixel_count = 400_000
    monkeypatch.setattr("aerodet.reports.html.builder.MAX_BOX_COUNT", 6)
    monkeypatch.setattr("aerodet.reports.html.builder.MAX_IMAGE_COUNT", 2)
    monkeypatch.setattr("aerodet.reports.html.imagery.MAX_OVERVIEW_PIXELS", max_pixel_count)
    clean_image = paint_rectangles(1200, 700, OBJECT_BOUNDS)
    empty_image = paint_rectangles(50, 50, [])
    noisy_image = np.maximum(clean_image, make_noise(700, 1200) // 2)
    exact_detector.detect([clean_image, empty_image, noisy_image], output=tmp_path / "a.html")

    page = open_report(tmp_path / "a.html")
    notes = page.inner_text("#notes")
    assert "2 of 3 images" in notes
    assert "6 of 10 boxes" in notes
    assert "49% of its resolution" in notes
    assert page.inner_text("#detection-count") == "10"
    assert page.locator("#image-selector option").count() == 2
    assert (tmp_path / "a.html").stat().st_size < max_pixel_count * 0.3 + 100_000


@pytest.mark.parametrize("suffix", [".gpkg", ".csv", ".json", ".geojson"])
def test_report_command_projects_saved_detections_onto_mosaic(
    open_report, run_cli, exact_detector, tmp_path, suffix
):
    input_directory = tmp_path / "input"
    input_directory.mkdir()
    pixels = paint_rectangles(1080, 700, OBJECT_BOUNDS)
    for x in (0, 540):
        write_raster(input_directory / f"{x}.tif", pixels[:, x : x + 540], **make_utm_profile(x, 0))
    exact_detector.detect(input_directory, output=tmp_path / f"a{suffix}")

    exit_status, _, _ = run_cli("report", input_directory, tmp_path / f"a{suffix}", "-o", tmp_path / "a.html")
    assert exit_status == 0
    boxes = np.reshape(open_report(tmp_path / "a.html").evaluate("() => [...boxes]"), (-1, 5))
    expected_boxes = np.array([(130 + 200 * index, 120 + 90 * index, 60, 40) for index in range(5)])
    assert np.sort(boxes[:, :4], axis=0) == pytest.approx(expected_boxes, abs=0.01)
