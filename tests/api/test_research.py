import pytest
import torch
from helpers import make_noise, write_synthetic_voc

import aerodet
from aerodet.errors import MissingParameterError


def test_network_of_a_model_gives_the_scores_of_its_detector():
    pixels = make_noise(256, 256)
    with torch.no_grad():
        predictions = aerodet.create_network("rsod")(torch.from_numpy(pixels)[None])
    _, scores = aerodet.load("rsod").backend.compile([(256, 256)]).infer(pixels)
    assert predictions.compute_scores().max().item() == pytest.approx(scores.max(), abs=1e-4)


def test_preset_requires_class_names():
    with pytest.raises(MissingParameterError) as error:
        aerodet.create_network("dfcformer-n")
    assert error.value.parameters == ("classes",)


def test_own_loop_trains_a_deployable_model(tmp_path):
    data = write_synthetic_voc(tmp_path / "data", train_count=6, val_count=2, class_names=("jet", "silo"))
    setup = aerodet.prepare_training(data, settings={"recipe.window": 192})
    initial_ap50 = setup.evaluate().ap50
    optimizer = torch.optim.AdamW(setup.network.parameters(), 2e-3)
    loader = torch.utils.data.DataLoader(setup.dataset, batch_size=4, collate_fn=setup.collate)
    first_windows = set()
    for epoch in range(6):
        setup.dataset.set_epoch(epoch)
        first_windows.add(setup.dataset[0].pixels.tobytes())
        for batch in loader:
            optimizer.zero_grad()
            setup.compute_loss(setup.network(batch.pixels), batch).backward()
            optimizer.step()
    ap50 = setup.evaluate().ap50
    assert len(first_windows) == 6
    assert ap50 > initial_ap50 + 0.3
    assert aerodet.evaluate(data, setup.save(tmp_path / "model")).map50 == pytest.approx(ap50, abs=0.01)
