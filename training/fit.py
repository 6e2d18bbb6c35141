"""Fits the network to files of self-play games, with checkpoints to go on from."""

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import torch
from safetensors.torch import load

from model import Batch, Network, Patterns, Tensors, losses

BATCH_SIZE = 256
# Of the value, the policy and the patterns' own policy.
LOSS_WEIGHTS = torch.tensor([4.0, 0.5, 0.1])
WARM_UP_STEPS = 200
CHECKPOINT_STEPS = 1000

compiled_losses = torch.compile(
    losses, options={"assert_indirect_indexing": False, "cpp.enable_tiling_heuristics": False}
)


def read_tensors(stream: IO[bytes]) -> tuple[str, Tensors]:
    header = stream.readline().split()
    if not header:
        raise RuntimeError("five_train sends no more batches")
    tensors = load(stream.read(int(header[1])))
    return header[0].decode(), {name: it.long() for name, it in tensors.items()}


def read_patterns(stream: IO[bytes]) -> Patterns:
    _, tensors = read_tensors(stream)
    terms = tensors["terms"].view(-1, 11)
    return Patterns(terms, (torch.arange(len(terms)) >= tensors["first_live"]).float()[:, None])


def read_batch(stream: IO[bytes]) -> tuple[str, Batch]:
    side, tensors = read_tensors(stream)
    points, moves = tensors["points"].view(-1, 12), tensors["moves"].view(-1, 4)
    batch = Batch(points, moves, tensors["best"], tensors["targets"] / 65536)
    for varying in (batch.points, batch.moves, batch.best):
        torch._dynamo.mark_dynamic(varying, 0)
    return side, batch


@contextmanager
def batches(engine: Path, games: Sequence[Path], seed: int) -> Iterator[IO[bytes]]:
    command = [engine, "batches", f"--size={BATCH_SIZE}", f"--seed={seed}", *games]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout is not None
            yield process.stdout
        finally:
            process.kill()


class Trainer:
    """The network and its optimiser, as the checkpoint left them."""

    def __init__(self, checkpoint: Path) -> None:
        torch.manual_seed(0)
        self.checkpoint = checkpoint
        self.network = Network()
        groups = [
            {"params": self.network.shared.parameters(), "weight_decay": 0.03},
            {"params": self.network.own.parameters(), "weight_decay": 0.3},
        ]
        self.optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
        self.generation, self.step = 0, 0
        if checkpoint.exists():
            saved = torch.load(checkpoint)
            self.network.load_state_dict(saved["network"])
            self.optimiser.load_state_dict(saved["optimiser"])
            self.generation, self.step = saved["generation"], saved["step"]

    def save(self) -> None:
        state = {"network": self.network.state_dict(), "optimiser": self.optimiser.state_dict()}
        partial = self.checkpoint.with_suffix(".partial")
        torch.save(state | {"generation": self.generation, "step": self.step}, partial)
        partial.replace(self.checkpoint)

    def fit(
        self, generation: int, engine: Path, games: Sequence[Path], steps: int, rate: float
    ) -> None:
        """Takes what is left of this generation's steps, while the rate falls to nothing."""
        if generation != self.generation:
            self.generation, self.step = generation, 0
        with batches(engine, games, generation << 32 | self.step) as stream:
            patterns, total = read_patterns(stream), torch.zeros(3)
            while self.step < steps:
                share = min((self.step + 1) / WARM_UP_STEPS, 1 - self.step / steps)
                for group in self.optimiser.param_groups:
                    group["lr"] = rate * share
                total += self.learn(patterns, *read_batch(stream))
                self.step += 1
                if self.step % CHECKPOINT_STEPS == 0:
                    means = ", ".join(f"{it:.4f}" for it in total / CHECKPOINT_STEPS)
                    print(f"step {self.step} of {steps}: losses {means}", flush=True)
                    total.zero_()
                    self.save()
        self.save()

    def learn(self, patterns: Patterns, side: str, batch: Batch) -> torch.Tensor:
        found = compiled_losses(self.network.weights(side), patterns, batch)
        self.optimiser.zero_grad()
        torch.autograd.backward(found, LOSS_WEIGHTS)
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 3.0, error_if_nonfinite=True)
        self.optimiser.step()
        return found.detach()
