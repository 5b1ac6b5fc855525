"""`load` and `Detector`: argument handling for inference, and its composition with the output writers."""

import uuid
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from aerodet.api.detections import Detections
from aerodet.config.defaults import DEFAULT_MODEL
from aerodet.errors import InvalidParameterError, MissingDependencyError, Parameter
from aerodet.imagery.bands import validate_bands
from aerodet.imagery.discovery import IMAGE_SUFFIXES, VIDEO_SUFFIXES, open_readable_sources
from aerodet.imagery.raster import RasterInput, RasterSource
from aerodet.inference.backends.base import Backend
from aerodet.inference.backends.factory import compute_model_checksum, load_backend, validate_device
from aerodet.inference.collection import collect_results
from aerodet.inference.errors import NoModelDirectoryError, RunComponent
from aerodet.inference.failures import FailureCollector
from aerodet.inference.journal import Journal
from aerodet.inference.options import (
    DetectionOptions,
    convert_class_names,
    convert_integer,
    convert_optional_real,
)
from aerodet.inference.pipeline import TaskExecutor, run_job
from aerodet.inference.planner import plan_job
from aerodet.inference.thread_executor import run_tasks_on_threads
from aerodet.outputs.coco_labels import apply_coco_labels
from aerodet.outputs.registry import check_output_file, resolve_output_files, write_output_files
from aerodet.storage.model_directory import ModelMetadata, find_model_directory, read_model_metadata
from aerodet.utils.files import StrPath

if TYPE_CHECKING:
    from aerodet.inference.aoi import AreasOfInterest


class Detector:
    """A model that is ready for inference. `aerodet.load` and `aerodet.train` return one."""

    card: ModelMetadata
    """The model's metadata, as stored in card.json."""
    device: str
    _backend: Backend | None

    def __init__(self, model: StrPath = DEFAULT_MODEL, *, device: str = "cpu", compile: bool = False) -> None:
        model_directory = find_model_directory(model)
        metadata = read_model_metadata(model_directory)
        self._initialize_state(metadata, model_directory, device, use_torch_compile=compile)
        # A GPU backend is loaded on first use, because with a cluster only the workers need a GPU.
        if device == "cpu":
            self._backend = self._load_backend(model_directory)

    @classmethod
    def from_backend(
        cls, backend: Backend, metadata: ModelMetadata, *, path: Path | None = None, device: str = "cpu"
    ) -> Self:
        """Create a detector that runs `backend`, such as a network in memory.

        Args:
            backend: Runs the network. Its class scores are in the order of `metadata.classes`.
            metadata: The classes, thresholds, scale and tile grid of the model.
            path: The same model's directory, if it has one. Without it, `detect` cannot use a cluster, and
                only this detector can resume its interrupted runs.
            device: The device that `backend` runs on, and that a cluster's workers load `path` on.
        """
        detector = cls.__new__(cls)
        detector._initialize_state(metadata, path, device, use_torch_compile=False)
        detector._backend = backend
        return detector

    def _initialize_state(
        self, metadata: ModelMetadata, model_directory: Path | None, device: str, *, use_torch_compile: bool
    ) -> None:
        self.card = metadata
        self.device = validate_device(device)
        self._model_directory = model_directory
        self._weights_id = compute_model_checksum(model_directory) if model_directory else uuid.uuid4().int
        self._load_backend = partial(load_backend, device=device, use_torch_compile=use_torch_compile)
        self._backend = None

    def __repr__(self) -> str:
        location = repr(str(self._model_directory)) if self._model_directory else "<in memory>"
        return f"Detector({location}, classes={self.classes})"

    @property
    def classes(self) -> tuple[str, ...]:
        """The model's class names."""
        return self.card.classes

    @property
    def path(self) -> Path:
        """The model directory."""
        if self._model_directory is None:
            raise NoModelDirectoryError("This detector has no model directory. Load a saved model instead.")
        return self._model_directory

    @property
    def backend(self) -> Backend:
        """The backend that runs the network on this machine."""
        if self._backend is None:
            self._backend = self._load_backend(self.path)
        return self._backend

    def detect(
        self,
        source: RasterInput | Iterable[RasterInput | RasterSource],
        *,
        output: StrPath | None = None,
        annotated: StrPath | None = None,
        report: StrPath | None = None,
        points: bool = False,
        labels: StrPath | None = None,
        overwrite: bool = False,
        min_score: float | None = None,
        classes: Sequence[str] | None = None,
        gsd: float | None = None,
        scale: float | None = None,
        tile: int | None = None,
        bands: Sequence[int] | None = None,
        aoi: StrPath | None = None,
        aoi_layer: str | None = None,
        tta: bool = False,
        every: int = 1,
        separate: bool = False,
        strict: bool = False,
        cluster: str | None = None,
        threads: int | None = None,
        progress: bool = False,
    ) -> Detections:
        """Detect objects in a file, directory, glob pattern, URL, rasterio dataset, array or list of these.

        Args:
            source: The imagery. All sources are validated before inference starts.
            output: The output file. It is also validated first, and it makes the run resumable.
            annotated: An additional image or video file, with the boxes drawn on it.
            report: An additional .html report.
            points: Write each object's center to `output` instead of its box.
            labels: A COCO label file, whose image and category IDs a .json `output` then uses.
            overwrite: Replace existing output files.
            min_score: The score threshold of every class, instead of the model's per-class thresholds.
            classes: The names of the classes to report, instead of all.
            gsd: Meters per pixel: the resampling target, or the resolution of an image with no georeference.
            scale: Network pixels per source pixel, regardless of the ground sample distance.
            tile: The maximum tile side, in network pixels, instead of the model's default.
            bands: The 1-based numbers of the red, green and blue bands, and of any further model inputs.
            aoi: A vector file of polygons. Only objects centered in them are reported.
            aoi_layer: The layer of `aoi`, if it has several.
            tta: Apply test-time augmentation (flips and resizes), which takes about five times as long.
            every: The interval between the video frames that are processed.
            separate: Process each file separately, even if it adjoins or overlaps another.
            strict: Raise the error of a bad file in a batch, instead of warning and listing it in `failures`.
            cluster: A Dask scheduler's address, or `local`.
            threads: The number of cores to use, instead of all.
            progress: Show a progress bar.
        """
        options = DetectionOptions(
            min_score=convert_optional_real("min_score", min_score),
            class_names=convert_class_names(classes),
            gsd=convert_optional_real("gsd", gsd),
            scale=convert_optional_real("scale", scale),
            tile_size=None if tile is None else convert_integer("tile", tile),
            use_tta=tta,
            frame_stride=convert_integer("every", every),
            merge_adjacent_sources=not separate,
        )
        options.validate(self.card)
        output_files = resolve_output_files(output, annotated, report, points=points)
        executor = self._create_executor(
            cluster, None if threads is None else convert_integer("threads", threads)
        )
        areas_of_interest = _read_areas_of_interest(aoi, aoi_layer)

        sources, open_errors = open_readable_sources(
            source,
            self.card.select_bands(None if bands is None else validate_bands(bands)),
            suffixes=IMAGE_SUFFIXES | VIDEO_SUFFIXES,
            output_paths=[output_file.path for output_file in output_files],
            frame_stride=options.frame_stride,
        )
        failures = FailureCollector(len(sources) + len(open_errors), strict=strict)
        failures.record_errors(open_errors)
        job = plan_job(sources, self.card, options, areas_of_interest, failures, progress=progress)
        sources = failures.exclude_failed(sources)
        output_files = apply_coco_labels(output_files, labels, sources, self.classes)
        for output_file in output_files:
            check_output_file(output_file, sources, areas_of_interest, overwrite=overwrite)

        with ExitStack() as stack:
            for open_source in sources:
                stack.callback(open_source.close)
            output_path = None if output is None else Path(output)
            get_fingerprints = partial(self._get_fingerprints, options, areas_of_interest)
            journal = stack.enter_context(Journal(output_path, job, get_fingerprints, overwrite=overwrite))
            result = collect_results(
                run_job(job, executor, journal, failures, progress=progress),
                class_names=self.classes,
                sources=sources,
                merged_sources=job.list_merged_sources(),
                areas_of_interest=areas_of_interest,
                errors=failures.errors,
            )
            if areas_of_interest:
                areas_of_interest.warn_if_partially_covered(failures.exclude_failed(sources))
            write_output_files(result, output_files, overwrite=overwrite)
            if not failures.errors:
                journal.mark_complete()
        return Detections(result)

    def _create_executor(self, cluster_address: str | None, thread_count: int | None) -> TaskExecutor:
        if thread_count is not None and thread_count < 1:
            raise InvalidParameterError("threads", thread_count, "at least 1")
        if cluster_address is None:
            return partial(run_tasks_on_threads, backend=self.backend, thread_count=thread_count)
        try:
            from aerodet.inference.dask_executor import run_tasks_on_cluster
        except ModuleNotFoundError as error:
            raise MissingDependencyError(
                t"{Parameter('cluster')} requires Dask. Install aerodet[cluster].", package="distributed"
            ) from error
        return partial(
            run_tasks_on_cluster,
            address=cluster_address,
            model_directory=self.path,
            load_backend=self._load_backend,
            thread_count=thread_count,
        )

    def _get_fingerprints(
        self, options: DetectionOptions, areas_of_interest: AreasOfInterest | None
    ) -> dict[RunComponent, object]:
        """Return the values that must be unchanged for a journal to be reused."""
        areas_fingerprint = areas_of_interest.get_fingerprint() if areas_of_interest else None
        return {
            RunComponent.MODEL: (self._weights_id, self.card.as_dict()),
            RunComponent.OPTIONS: (repr(options), self.device, areas_fingerprint),
        }


def _read_areas_of_interest(path: StrPath | None, layer_name: str | None) -> AreasOfInterest | None:
    if path is None:
        return None
    from aerodet.inference.aoi import AreasOfInterest  # Slow to import.

    return AreasOfInterest.read(Path(path), layer_name)


def load(model: StrPath = DEFAULT_MODEL, *, device: str = "cpu", compile: bool = False) -> Detector:
    """Load a bundled model by its name, or a model directory by its path.

    `device` is `cpu`, or with PyTorch `cuda`, `cuda:N` or `mps`, on which `compile` enables `torch.compile`.
    """
    return Detector(model, device=device, compile=compile)
