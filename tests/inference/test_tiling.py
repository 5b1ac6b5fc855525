import itertools

from hypothesis import given
from hypothesis import strategies as st

from aerodet.inference.tiling import plan_tiles


@given(st.integers(1, 30_000), st.integers(512, 4000), st.sampled_from([32, 128, 256]))
def test_tiles_cover_the_image_on_the_model_grid(width, tile_size, grid):
    tiles = plan_tiles(width, 1, tile_size, grid)
    assert tiles[0].x == 0
    assert tiles[-1].x < width <= tiles[-1].bounds[2]
    for tile in tiles:
        assert tile.x % grid == 0
        assert tile.width % grid == 0
        assert tile.width <= tile_size
    for left_tile, right_tile in itertools.pairwise(tiles):
        seam_x = left_tile.core[2]
        assert seam_x == right_tile.core[0]
        assert right_tile.x + 128 <= seam_x <= left_tile.bounds[2] - 128
