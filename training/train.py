"""Trains the five-in-a-row network on its own games, a generation at a time.

A generation plays games with the newest network, fits the network to the latest generations' games,
and plays the result against the one before. Everything is kept in FOLDER, and the same command goes
on from where it was stopped. Copy the best N.safetensors to crates/engine/data/five.safetensors.
"""

import argparse
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch

from fit import Trainer

ROOT = Path(__file__).resolve().parent.parent
BUILT_IN = ROOT / "crates/engine/data/five.safetensors"
# The rule set of each file of games in turn.
RULES = ("freestyle", "renju", "standard", "freestyle", "renju", "caro", "freestyle", "standard")
GAMES_A_FILE = 500


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    options = [
        ("generations", 5, "the last generation to make"),
        ("games", 16_000, "new games a generation"),
        ("nodes", 2_000, "nodes a move"),
        ("window", 4, "generations whose games are learnt from"),
        ("steps", 15_000, "batches a generation"),
        ("rate", 0.003, "the greatest learning rate"),
        ("duel", 200, "games against the generation before"),
        ("jobs", os.cpu_count() or 1, "games played at once"),
    ]
    for name, default, meaning in options:
        text = f"{meaning} (default {default})"
        parser.add_argument(f"--{name}", type=type(default), default=default, help=text)
    parser.add_argument("--engine", type=Path, help="five_train, if it should not be built")
    return parser.parse_args()


def build_engine() -> Path:
    target = ROOT / "target"
    command = "cargo build --locked --release -p inarow-engine --example five_train --target-dir"
    subprocess.run([*command.split(), target], cwd=ROOT, check=True)
    return target / "release/examples/five_train"


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.folder: Path = options.folder
        self.engine: Path = options.engine or build_engine()
        self.folder.mkdir(parents=True, exist_ok=True)

    def ask(self, *arguments: object) -> str:
        command = [str(it) for it in (self.engine, *arguments)]
        answer = subprocess.run(command, capture_output=True, text=True, check=False)
        if answer.returncode:
            raise SystemExit(answer.stderr.strip() or f"five_train ended with {answer.returncode}")
        return answer.stdout

    def weights(self, generation: int) -> Path:
        return self.folder / f"{generation}.safetensors" if generation else BUILT_IN

    def play(self, generation: int, number: int) -> None:
        """Writes one file of games, whole or not at all."""
        rules = RULES[number % len(RULES)]
        path = self.folder / f"{generation}-{number}-{rules}.games"
        if not path.exists():
            series = [f"--games={GAMES_A_FILE}", f"--seed={generation << 16 | number}"]
            player = [self.weights(generation - 1), f"--nodes={self.options.nodes}"]
            partial = path.with_suffix(".partial")
            partial.write_text(self.ask("play", f"--rules={rules}", *player, *series))
            partial.replace(path)

    def make(self, generation: int) -> None:
        options = self.options
        with ThreadPoolExecutor(options.jobs) as pool:
            numbers = range(options.games // GAMES_A_FILE)
            list(pool.map(lambda number: self.play(generation, number), numbers))
        window = range(generation - options.window + 1, generation + 1)
        games = [path for it in window for path in sorted(self.folder.glob(f"{it}-*.games"))]
        trainer = Trainer(self.folder / "checkpoint.pt")
        trainer.fit(generation, self.engine, games, options.steps, options.rate)
        partial = self.weights(generation).with_suffix(".partial")
        trainer.network.export(partial)
        partial.replace(self.weights(generation))
        self.report(generation, games)

    def report(self, generation: int, games: list[Path]) -> None:
        new, old = self.weights(generation), self.weights(generation - 1)
        for rules in dict.fromkeys(RULES):
            losses = self.ask("losses", f"--rules={rules}", new, *games)
            print(f"generation {generation}, {rules}, games left out: {losses}", end="", flush=True)
        if self.options.duel:
            score = self.ask("duel", new, old, f"--games={self.options.duel}")
            print(f"generation {generation} against the one before: {score}", end="", flush=True)


def main() -> None:
    run = Run(parse_arguments())
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for generation in range(1, run.options.generations + 1):
        if not run.weights(generation).exists():
            run.make(generation)


if __name__ == "__main__":
    main()
