"""Train the judge's 60-way writer classifier on real ink only. Needs torch, onnx and OpenCV."""

import argparse
import time
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from ink import PEN, SIDE, TEST_CHARACTERS, WRITERS, Strokes, draw, fit, pot_file, read_pot
from torch import nn

Sample = tuple[Strokes, int]  # a character's ink, and its writer's class

EPOCHS = 3
BATCH = 128  # pictures
PENS = (0.025, 0.08)  # shares of a character's size: trained on any pen, the judge reads shape


def split(data: Path, first: int) -> tuple[list[Sample], list[Sample]]:
    """The samples to train on, and those of the test characters."""
    training: list[Sample] = []
    test: list[Sample] = []
    held = set(TEST_CHARACTERS)
    for label in range(WRITERS):
        for character, strokes in read_pot(pot_file(data, first + label)).items():
            (test if character in held else training).append((strokes, label))
    return training, test


def batch(samples: list[Sample], pens: Iterable[float]) -> tuple[torch.Tensor, torch.Tensor]:
    pictures = [fit(draw(s, pen), SIDE) for (s, _), pen in zip(samples, pens, strict=True)]
    x = torch.from_numpy(np.stack(pictures))[:, None].float() / 255
    return x.contiguous(memory_format=torch.channels_last), torch.tensor([w for _, w in samples])


def block(before: int, after: int, stride: int = 1, kernel: int = 3) -> list[nn.Module]:
    convolution = nn.Conv2d(before, after, kernel, stride, kernel // 2, bias=False)
    return [convolution, nn.BatchNorm2d(after), nn.ReLU()]


def network() -> nn.Module:
    net = nn.Sequential(
        *block(1, 24, 2, 5),
        *block(24, 48, 2),
        *block(48, 48),
        *block(48, 96, 2),
        *block(96, 96),
        *block(96, 192, 2),
        *block(192, 192),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
        nn.Linear(192, WRITERS),
    )
    return net.to(memory_format=torch.channels_last)


def train(net: nn.Module, samples: list[Sample], rng: np.random.Generator) -> None:
    steps = len(samples) // BATCH
    optimizer = torch.optim.AdamW(net.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, steps * EPOCHS, pct_start=0.15)
    start = time.perf_counter()
    for epoch in range(EPOCHS):
        order = rng.permutation(len(samples))
        for step in range(steps):
            picked = [samples[i] for i in order[step * BATCH : (step + 1) * BATCH]]
            x, y = batch(picked, rng.uniform(*PENS, BATCH))
            loss = nn.functional.cross_entropy(net(x), y)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            if step % 200 == 0:
                where = f"epoch {epoch + 1}/{EPOCHS}, step {step}/{steps}"
                seconds = time.perf_counter() - start
                print(f"{where}: loss {loss.item():.2f}, {seconds:.0f} s", flush=True)


@torch.no_grad()
def accuracy(net: nn.Module, samples: list[Sample]) -> float:
    parts = (samples[start : start + BATCH] for start in range(0, len(samples), BATCH))
    batches = (batch(part, [PEN] * len(part)) for part in parts)
    return sum((net(x).argmax(1) == y).sum().item() for x, y in batches) / len(samples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of POT files")
    parser.add_argument("first", type=int, help="the first of 60 writers, for example 1001")
    parser.add_argument("out", type=Path, help="the judge looks for DATA/writers-FIRST.onnx")
    args = parser.parse_args()

    torch.manual_seed(args.first)
    training, test = split(args.data, args.first)
    net = network()
    train(net, training, np.random.default_rng(args.first))
    net.eval()
    print(f"top-1 on unseen characters, one glyph at a time: {accuracy(net, test):.3f}")
    torch.onnx.export(
        net,
        (torch.zeros(1, 1, SIDE, SIDE),),
        str(args.out),
        input_names=["pictures"],
        dynamic_axes={"pictures": {0: "n"}},
        dynamo=False,
    )


if __name__ == "__main__":
    main()
