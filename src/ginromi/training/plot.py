"""A run's strength over time."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from .run import Mark


def plot(marks: Sequence[Mark], path: Path) -> None:
    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    minutes = [mark.seconds / 60 for mark in marks]
    for preset in marks[0].leads:
        axes.plot(minutes, [mark.leads[preset] for mark in marks], marker=".", label=preset)
    axes.set(xlabel="minutes of training", ylabel="points a deal over the untrained network")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path)
