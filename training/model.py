"""The five-in-a-row network in floating point. `crates/engine/src/five/network` plays it."""

from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional

# The engine refuses a file of another version, and one whose tensors have other sizes.
VERSION = "2"
SIDES = ("freestyle", "standard", "caro", "renju-black", "renju-white")
LANES = 32
HIDDEN = 32
TERMS = 815
EDGES = 25
MODES = 3
CONTEXTS = 1344
# The rows, columns and diagonals of the 15x15 board on which all training games are played.
LINES = 88
# The file holds 16-bit multiples of one over this.
SCALE = 4096
# A side's own weights count this much beside the shared ones, so that they learn more slowly.
OWN_SHARE = 0.3

Tensors = dict[str, Tensor]


class Batch(NamedTuple):
    """Positions of one side. `crates/engine/src/five/training/batch.rs` gives the columns."""

    points: Tensor
    moves: Tensor
    best: Tensor
    targets: Tensor


class Patterns(NamedTuple):
    """By a pattern's code: the terms whose rows it sums, and whether it has features."""

    terms: Tensor
    is_live: Tensor


def initial() -> Tensors:
    """Untrained parameters. A layer's last row is its bias."""
    sizes = {
        "own": (TERMS, LANES, 0.03),
        "other": (TERMS, LANES, 0.03),
        "edges": (EDGES, LANES, 0.01),
        "empty_line": (1, LANES, 0.01),
        "first": (2 * LANES + 1, HIDDEN, 0.06),
        "second": (HIDDEN + 1, HIDDEN, 0.1),
        "value": (3, HIDDEN, 0.05),
        "alone": (HIDDEN + 1, LANES, 0.05),
        "joined": (HIDDEN + 1, LANES, 0.05),
        "logits": (TERMS, 2 * MODES, 0.01),
        "context": (CONTEXTS, 1, 0.0),
    }
    for gate in ("to_line", "from_line"):
        sizes |= {gate: (256, LANES, 0.0), f"{gate}_by_shape": (32, LANES, 0.15)}
    drawn = {name: torch.randn(rows, width) * size for name, (rows, width, size) in sizes.items()}
    drawn["to_line_by_shape"][:, ::2] += 0.2
    return drawn


class Network(nn.Module):
    """Weights that all sides share, and each side's corrections to them."""

    def __init__(self) -> None:
        super().__init__()
        drawn = initial()
        self.shared = nn.ParameterDict(drawn)
        self.own = nn.ModuleDict()
        for side in SIDES:
            self.own[side] = nn.ParameterDict({k: torch.zeros_like(v) for k, v in drawn.items()})

    def weights(self, side: str) -> Tensors:
        """The tensors of one side, as the file holds them."""
        own = dict(self.own[side].named_parameters())
        weights = {name: it + OWN_SHARE * own[name] for name, it in self.shared.items()}
        for gate in ("to_line", "from_line"):
            mover, opponent = weights.pop(f"{gate}_by_shape").chunk(2)
            weights[gate] = (weights[gate] + (opponent[:, None] + mover).flatten(0, 1)).tanh()
        # With nothing above zero, the points and lines far from all stones have no features.
        for name in ("edges", "empty_line"):
            weights[name] = -weights[name].abs()
        # A logit is one number a point where a feature is many, so it must move faster.
        for name in ("logits", "context"):
            weights[name] = 3 * weights[name]
        return {name: it.clamp(-7.99, 7.99) for name, it in weights.items()}

    def export(self, path: Path) -> None:
        tensors = {
            f"{side}.{name}": (it.detach() * SCALE).round().to(torch.int16)
            for side in SIDES
            for name, it in self.weights(side).items()
        }
        save_file(tensors, path, metadata={"version": VERSION})


def layer(weights: Tensor, inputs: Tensor) -> Tensor:
    return inputs @ weights[:-1] + weights[-1]


def positive(values: Tensor) -> Tensor:
    """ReLU. Compiled for a CPU, the usual one spends most of a step on storing its mask."""
    return (values + values.abs()) / 2


def rows(table: Tensor, index: Tensor) -> Tensor:
    return table.index_select(0, index)


def summed(values: Tensor, index: Tensor, count: int) -> Tensor:
    """Adds each row of `values` to the one of `count` rows that `index` names."""
    return values.new_zeros(count, *values.shape[1:]).index_add(0, index, values)


def forward(weights: Tensors, patterns: Patterns, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
    """Each position's log-odds, each move's logit, and that logit from its patterns alone."""
    count = len(batch.targets)
    own_rows, other_rows, logits = (
        rows(weights[name], patterns.terms.flatten()).unflatten(0, patterns.terms.shape).sum(1)
        for name in ("own", "other", "logits")
    )
    sample, own, other, edge = batch.points[:, :4].unbind(1)
    points = rows(own_rows * patterns.is_live, own) + rows(other_rows * patterns.is_live, other)
    points = positive(points + rows(weights["edges"], edge))
    gates = rows(weights["to_line"], batch.points[:, 8:].flatten()).view(-1, 4, LANES)
    gated = (points[:, None] * gates).flatten(0, 1)
    lines = summed(gated, batch.points[:, 4:8].flatten(), count * LINES)
    lines = positive(lines + weights["empty_line"])

    pooled = [summed(points, sample, count), lines.view(count, LINES, LANES).sum(1)]
    first = layer(weights["first"], torch.cat(pooled, 1) / 8).relu()
    second = layer(weights["second"], first).relu()
    value = (first * weights["value"][0] + second * weights["value"][1] + weights["value"][2]).sum(
        1
    )

    point, mode, last, before = batch.moves.unbind(1)
    at, alone = rows(batch.points, point), rows(points, point)
    gates = rows(weights["from_line"], at[:, 8:].flatten())
    joined = positive(alone + (rows(lines, at[:, 4:8].flatten()) * gates).view(-1, 4, LANES).sum(1))
    logits, context = logits.flatten(), weights["context"].flatten()
    plain = rows(logits, (at[:, 1] * MODES + mode) * 2)
    plain = plain + rows(logits, (at[:, 2] * MODES + mode) * 2 + 1)
    plain = plain + rows(context, last) + rows(context, before)
    whole = alone * rows(layer(weights["alone"], first), at[:, 0])
    whole = whole + joined * rows(layer(weights["joined"], first), at[:, 0])
    return value, plain + whole.sum(1), plain


def losses(weights: Tensors, patterns: Patterns, batch: Batch) -> Tensor:
    """The mean cross-entropies of the value, of the policy and of the patterns' own policy."""
    value, *policies = forward(weights, patterns, batch)
    sample = rows(batch.points[:, 0], batch.moves[:, 0])
    found = [functional.binary_cross_entropy_with_logits(value, batch.targets)]
    for logits in policies:
        totals = summed(logits.clamp(-60, 60).exp(), sample, len(value))
        found.append(
            (rows(totals, rows(sample, batch.best)).log() - rows(logits, batch.best)).mean()
        )
    return torch.stack(found)
