"""Trains one of the reader's networks on rendered dice and writes it as ONNX. No photograph is used.

pip install torch onnx
python -m training.train finder --steps 11000
python -m training.train face --steps 15500
"""

import argparse
import pickle
import time
import warnings
from collections import deque
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from training import scenes
from vision import networks
from vision.networks import CLASSES, CROP_PX, WEIGHTS

BATCH = 32
# Drawing a scene costs as much as learning from it, so each is kept a while and seen about four times.
FRESH_PER_BATCH = 8
KEPT = 12000


def layer(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, channels: int):
        super().__init__()
        self.layer = layer(channels, channels)

    def forward(self, features):
        return features + self.layer(features)


def focal(logits, target, weight=1.0):
    """Cross-entropy that attends to the few cells still wrong, summed over each example."""
    loss = functional.binary_cross_entropy_with_logits(logits, target, reduction="none")
    return (loss * (logits.sigmoid() - target).abs() * weight).sum() / len(logits)


class Finder(nn.Sequential):
    """For each 8 x 8 cell: a die's score, offset and log size."""

    example = staticmethod(scenes.finder_example)
    size_px, outputs = scenes.PATCH_PX, ("cells",)

    def __init__(self):
        stem = layer(3, 16, 2, 4), layer(16, 24, 2), Residual(24), layer(24, 48, 2)
        super().__init__(*stem, Residual(48), Residual(48), Residual(48), nn.Conv2d(48, 4, 1))
        nn.init.constant_(self[-1].bias[:1], -3)

    def mirror(self, target):
        return (target.flip(3) * torch.tensor([1, 1, -1, 1, 1]).view(5, 1, 1),)

    def losses(self, images, target):
        cells = self(images)
        near = target[:, :1] * (target[:, :1] > 0.2)
        box = (functional.smooth_l1_loss(cells[:, 1:], target[:, 2:], reduction="none", beta=0.1) * near).sum()
        return focal(cells[:, 0], target[:, 0], target[:, 1]), box / len(images) * 0.5


class Face(nn.Module):
    """For a crop: its class, the die's box, and a map of the top face's pips, four quarters to a cell."""

    example = staticmethod(scenes.face_example)
    size_px, outputs = CROP_PX, ("verdict", "pips")

    def __init__(self):
        super().__init__()
        self.fine = nn.Sequential(layer(3, 24, 2, 4), layer(24, 40, 2), Residual(40))
        self.coarse = nn.Sequential(layer(40, 64, 2), Residual(64), Residual(64), Residual(64))
        self.narrow = layer(64, 40, kernel=1)
        self.pips = nn.Sequential(layer(40, 24), nn.Conv2d(24, 4, 1))
        self.verdict = nn.Sequential(
            layer(64, 96, 2), Residual(96), nn.AdaptiveAvgPool2d(1), nn.Conv2d(96, CLASSES + 3, 1), nn.Flatten()
        )
        nn.init.constant_(self.pips[-1].bias, -4)

    def forward(self, images):
        fine = self.fine(images)
        coarse = self.coarse(fine)
        return self.verdict(coarse), self.pips(fine + functional.interpolate(self.narrow(coarse), scale_factor=2.0))

    def mirror(self, values, heat, box):
        return values, heat.flip(2), box * torch.tensor([-1, 1, 1])

    def losses(self, images, values, heat, box):
        verdict, pips = self(images)
        misplaced = functional.smooth_l1_loss(verdict[:, CLASSES:], box, reduction="none", beta=0.1).sum(1)
        return (
            functional.cross_entropy(verdict[:, :CLASSES], values),
            focal(functional.pixel_shuffle(pips, 2)[:, 0], heat) * 0.15,
            (misplaced * (values > 0)).mean() * 0.4,
        )


def export(network: nn.Module, path: Path) -> None:
    free = {0: "batch"} if isinstance(network, Face) else {2: "height", 3: "width"}
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            torch.zeros(1, 3, network.size_px, network.size_px),
            path,
            input_names=["image"],
            output_names=list(network.outputs),
            dynamic_axes={"image": free},
            opset_version=11,
            dynamo=False,
        )
    network.train()


def load_props(path: Path, count: int) -> scenes.Props:
    """Rendering takes minutes, so both networks share one stock of dice and tables."""
    if not path.exists():
        path.write_bytes(pickle.dumps(scenes.make_props(np.random.default_rng(0), count)))
    return pickle.loads(path.read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("network", choices=["finder", "face"])
    parser.add_argument("--steps", type=int, required=True, help=f"batches of {BATCH} scenes")
    parser.add_argument("--minutes", type=float, default=1e9, help="finish by then, in fewer steps if need be")
    parser.add_argument("--rate", type=float, default=4e-3, help="the highest learning rate")
    parser.add_argument("--dice", type=int, default=20000, help="how many dice to render")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="start from the last checkpoint in the work folder")
    parser.add_argument("--work", type=Path, default=Path(".cache/training"))
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()

    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    rng = np.random.default_rng(options.seed)
    options.work.mkdir(parents=True, exist_ok=True)
    props = load_props(options.work / f"props-{options.dice}.pickle", options.dice)
    if options.network == "face":
        finder = networks.Finder(options.out)
        props.decoys = [(table, box) for table in props.tables for _, box in finder.find(table, 0.5, 1)[:4]]
        print(f"{len(props.decoys)} decoys from the finder", flush=True)
    network = {"finder": Finder, "face": Face}[options.network]().to(memory_format=torch.channels_last)
    checkpoint = options.work / f"{options.network}.pt"
    if options.resume:
        network.load_state_dict(torch.load(checkpoint))
    optimiser = torch.optim.AdamW(network.parameters(), options.rate, betas=(0.9, 0.98), weight_decay=0.03, fused=True)

    history, started_s = [], time.monotonic()
    kept = deque((network.example(rng, props) for _ in range(KEPT // 6)), KEPT)
    for step in range(1, options.steps + 1):
        done = max(step / options.steps, (time.monotonic() - started_s) / 60 / options.minutes)
        optimiser.param_groups[0]["lr"] = options.rate * min(step / 100, 1, 1.3 * max(1 - done, 0) + 0.005)
        kept.extend(network.example(rng, props) for _ in range(FRESH_PER_BATCH))
        examples = [kept[index] for index in rng.integers(len(kept), size=BATCH)]
        images, *targets = (torch.from_numpy(np.stack(part)) for part in zip(*examples, strict=True))
        if step % 2:
            images, targets = images.flip(3), network.mirror(*targets)
        if step % 3 == 0:
            images = images[:, rng.permutation(3)]
        losses = network.losses(images.contiguous(memory_format=torch.channels_last), *targets)
        optimiser.zero_grad()
        sum(losses).backward()
        optimiser.step()
        history.append([loss.item() for loss in losses])
        if step % 500 == 0 or done >= 1:
            print(
                f"step {step}, {time.monotonic() - started_s:.0f} s, losses {np.mean(history[-500:], 0).round(3)}",
                flush=True,
            )
            torch.save(network.state_dict(), checkpoint)
            export(network, options.out / f"{options.network}.onnx")
        if done >= 1:
            break


if __name__ == "__main__":
    main()
