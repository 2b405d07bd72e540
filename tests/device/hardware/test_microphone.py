import threading
from dataclasses import replace
from itertools import islice

import pytest

from device.hardware import microphone, sound_cards
from engine.errors import Failure
from tests.support.posts import until
from tests.support.sound_cards import Microphone, SoundCards


def plugged(monkeypatch, **options):
    SoundCards(mic := Microphone(**options)).install(monkeypatch)
    return mic


def record(card, stamp=float):
    return microphone.record(card, stamp, threading.Event())


@pytest.mark.parametrize(("channels", "opened"), [((1,), 1), ((1, 2, 8), 2), ((6,), 6)])
def test_it_opens_with_what_the_card_takes_even_if_its_stated_rate_is_refused(monkeypatch, channels, opened):
    mic = plugged(monkeypatch, rates=(32_000,), channels=channels)
    with sound_cards.hold("input") as card:
        blocks = record(replace(card, rate_hz=96_000))
        block = next(blocks)
        blocks.close()
    assert (block.rate_hz, block.samples.shape, mic.stream) == (32_000, (1024, opened), None)


def test_a_card_in_use_is_named(monkeypatch):
    plugged(monkeypatch).stream = "another program's"
    with pytest.raises(Failure, match=r"USB PnP.*Close any program"), sound_cards.hold("input") as card:
        next(record(card))


def test_a_card_that_stalls_fails_and_is_closed(monkeypatch):
    monkeypatch.setattr(microphone, "SILENT_S", 0.2)
    mic = plugged(monkeypatch, stalled=True)
    with pytest.raises(Failure, match="gives no sound"), sound_cards.hold("input") as card:
        next(record(card))
    assert mic.stream is None


def test_a_backlog_is_bounded_and_its_gap_is_marked(monkeypatch):
    monkeypatch.setattr(microphone, "BACKLOG_S", 3 * microphone.BLOCK_S)
    plugged(monkeypatch)
    arrivals = []
    with sound_cards.hold("input") as card:
        blocks = record(card, arrivals.append)
        next(blocks)
        until(lambda: len(arrivals) > 8)
        gaps = [block.after_gap for block in islice(blocks, 4)]
        blocks.close()
    assert any(gaps)
