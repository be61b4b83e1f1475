"""The short derivation beside the sample space."""

from mcdesk.buffon import theory
from mcdesk.buffon.setup import Setup, Variant


def derivation(setup: Setup) -> str:
    start = "A needle of length L lands at angle θ, its lowest point d below the next line. "
    straight = "It crosses when d ≤ L sin θ: under the curve. "
    if setup.variant is Variant.BENT:
        steps = (
            "It crosses when d is less than its height: under the curve.\n\n"
            "Each straight piece averages 2/π crossings for each unit of its length, and averages "
            "add up however the pieces are joined. So any shape averages 2L/π, and\n"
            "π ≈ 2L × throws / crossings."
        )
    elif setup.variant is Variant.GRID:
        steps = f"{straight}The picture is for the horizontal lines.\n\n" + (
            "Each set of lines is hit with chance 2L/π, and both with L²/π. So a needle hits "
            "with chance (4L−L²)/π, and\nπ ≈ (4L−L²) × throws / hits."
            if setup.counts_hits
            else "Each set of lines averages 2L/π crossings, so\nπ ≈ 4L × throws / crossings."
        )
    elif setup.counts_hits:
        steps = (
            f"{straight}\n\nEvery point of the π by 1 box is equally likely, and the area under "
            "the curve is 2L. So the chance is 2L/π, and\nπ ≈ 2L × throws / crossings."
        )
    else:
        steps = (
            f"{straight}That has chance {theory.hit_chance(setup.length):.1%}.\n\n"
            "A long needle can cross several lines: L sin θ of them on average, and 2L/π over all "
            "angles. So every crossing counts, and\nπ ≈ 2L × throws / crossings."
        )
    return start + steps
