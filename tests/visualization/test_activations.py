import numpy as np

from aerodet.visualization.activations import CAPTION_HEIGHT, draw_heat_map, draw_offsets


def test_the_heat_map_peaks_at_the_outlier_cell():
    features = np.zeros((4, 8, 8), np.float32)
    features[:, 2, 5] = 1
    heat_map = draw_heat_map(np.zeros((100, 120, 3), np.uint8), features, 16)
    red_centroid = np.mean(np.nonzero(heat_map[..., 0] > 60), axis=1)
    assert np.abs(red_centroid - (39.5, 87.5)).max() < 1


def test_arrows_point_in_the_direction_of_the_offsets():
    # One cell of 640 pixels, sampled 160 pixels to the right of its center.
    offsets = np.array([0.25, 0.0], np.float32)[:, None, None]
    panel = draw_offsets(np.zeros((640, 640, 3), np.uint8), offsets, 640, "")
    y, x = np.nonzero(np.asarray(panel)[CAPTION_HEIGHT:, :, 0])
    assert np.abs(np.array([x.min(), x.max(), y.mean()]) - (320, 480, 320)).max() <= 2
