"""Why seven: from the rising sequences of one deck to the distance, and what it is worth."""

from mcdesk.gui.shuffle.inputs import PageInputs
from mcdesk.gui.shuffle.seven.bet import ShuffledOrRandom
from mcdesk.gui.shuffle.seven.cheat import GuessTheCard
from mcdesk.gui.shuffle.seven.cliff import FirstUnderHalf
from mcdesk.gui.shuffle.seven.doubling import RiffleThreads, SequencesDouble
from mcdesk.gui.shuffle.seven.gain import CheatsGain
from mcdesk.gui.shuffle.seven.histograms import HistogramsMeet, TooFewRiffles
from mcdesk.gui.shuffle.step_picture import StepPicture


def pictures(inputs: PageInputs) -> list[StepPicture]:
    kinds = (
        RiffleThreads,
        SequencesDouble,
        TooFewRiffles,
        HistogramsMeet,
        ShuffledOrRandom,
        FirstUnderHalf,
    )
    game, scores = GuessTheCard(inputs), CheatsGain(inputs)
    game.ended.connect(scores.chart.add_game)
    return [*(kind(inputs) for kind in kinds), game, scores]
