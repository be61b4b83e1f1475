"""What the tosses of a coin show, and what they cannot."""

import math

from mcdesk.basics.coin import CoinRun, SplitOdds, mean_gap
from mcdesk.wording import number, percent, say, say_count

UNUSUAL = 0.05


def tosses_text(tosses: int) -> str:
    return say_count("{count:,} toss", "{count:,} tosses", tosses)


def run_summary(run: CoinRun) -> str:
    tosses, lead = int(run.tosses[-1]), int(run.leads[-1])
    decimals = max(1, round(math.log10(tosses) / 2))
    fields = {
        "tosses": tosses_text(tosses),
        "share": number(run.shares[-1], f".{decimals}%"),
        "lead": abs(lead),
    }
    if lead > 0:
        return say("After {tosses}, {share} are heads, and heads lead by {lead:,}", **fields)
    if lead < 0:
        return say("After {tosses}, {share} are heads, and tails lead by {lead:,}", **fields)
    return say("After {tosses}, heads and tails are level", **fields)


def gap_sentence(tosses: int) -> str:
    gap = mean_gap(tosses)
    return say(
        "A coin never makes up for a lead: later tosses only swamp it. After {tosses}, the gap is "
        "{gap} on average. 100 times the tosses make it about 10 times as large.",
        tosses=tosses_text(tosses),
        gap=number(gap, ",.1f" if gap < 10 else ",.0f"),
    )


def split_verdict(odds: SplitOdds) -> str:
    if odds.as_lopsided >= UNUSUAL:
        return say_count(
            "{count:,} head in {tosses} is nothing unusual for a fair coin",
            "{count:,} heads in {tosses} is nothing unusual for a fair coin",
            odds.heads,
            tosses=tosses_text(odds.size),
        )
    return say_count(
        "{count:,} head in {tosses} is unusual for a fair coin",
        "{count:,} heads in {tosses} is unusual for a fair coin",
        odds.heads,
        tosses=tosses_text(odds.size),
    )


def split_chances(odds: SplitOdds) -> str:
    return say(
        "A fair coin gives exactly this {exactly} of the time. It gives a split at least this "
        "uneven, either way, {uneven} of the time.",
        exactly=percent(odds.exactly),
        uneven=percent(odds.as_lopsided, certain=odds.is_most_even),
    )


def real_coin_caution(odds: SplitOdds) -> str:
    if odds.as_lopsided >= UNUSUAL:
        return say("The test cannot prove a coin fair: a small bias can hide.")
    return say("Under 5%, we suspect the coin. But up to 1 fair coin in 20 is accused too.")
