"""The card with as much of a knockout's bracket as can be read on a phone."""

from collections.abc import Sequence

from mcdesk.formats.cards.canvas import CardCanvas, NothingToShowError
from mcdesk.formats.cards.method import method_notes
from mcdesk.formats.pictures.shapes import Anchor, Area, Box, Label, Stroke
from mcdesk.tournament.forecast.forecast import Forecast
from mcdesk.tournament.matches import Match, match_points, matches, round_title
from mcdesk.tournament.questions.briefing import Briefing
from mcdesk.tournament.questions.knockout import chance_to_win_match, likeliest_in_seat, reaches
from mcdesk.wording import say, score

LAST_ROUNDS = 3  # and one more while that is being played
GAP, TALLEST_MATCH = 0.7, 3.0  # in sizes of the text
COLUMN_STEPS: dict[int, list[float]] = {2: [0, 1], 3: [0, 1, 1.6], 4: [0, 1, 1.55, 2.1]}


def draw(canvas: CardCanvas, briefing: Briefing) -> None:
    forecast, area = briefing.forecast, canvas.area
    if forecast.tournament.bracket.rounds < 2:
        raise NothingToShowError(say("Only a knockout has a bracket."))
    rounds, drawing = matches(forecast.tournament), _BracketDrawing(canvas, forecast)
    rounds = (
        *rounds[:-1],
        tuple(m for m in rounds[-1] if not m.for_third_place or None not in m.players),
    )
    shown = rounds[-LAST_ROUNDS - 1 :]
    is_first_in_play = any(match.is_under_way for match in shown[0])
    if len(rounds[-1]) > 1 and not canvas.is_wide:  # the third place needs a column of its own
        drawing.draw_rounds(area, rounds[-2:])
    elif len(shown) <= LAST_ROUNDS or not is_first_in_play:
        drawing.draw_rounds(area, rounds[-LAST_ROUNDS:])
    elif canvas.is_wide:  # sixteen rows would be too small, so its halves stand side by side
        width = (area.width - 1.5 * GAP * canvas.size) / 2
        eight, four = shown[:2]
        drawing.draw_rounds(area._replace(right=area.left + width), [eight[:4], four[:2]])
        drawing.draw_rounds(area._replace(left=area.right - width), [eight[4:], four[2:]])
    else:
        drawing.draw_rounds(area, shown)
    if drawing.has_guesses:
        canvas.notes.append(
            say(
                "%: the chance of playing that match and winning it. A name with ? is the "
                "likeliest to get there."
            )
        )
    elif drawing.has_chances:
        canvas.notes.append(say("%: the chance of winning that match."))
    if drawing.has_scores:
        canvas.notes.append(say("Scores include tie-break games."))
    canvas.notes += method_notes(forecast) if drawing.has_chances else []


class _BracketDrawing:
    def __init__(self, canvas: CardCanvas, forecast: Forecast) -> None:
        self._canvas, self._forecast, self._reaches = canvas, forecast, reaches(forecast)
        self.has_guesses = self.has_chances = self.has_scores = False

    def draw_rounds(self, area: Area, rounds: Sequence[Sequence[Match]]) -> None:
        """From the third column on, a match stands between the two before it, half a step on."""
        canvas, tournament = self._canvas, self._forecast.tournament
        top, gap = area.top + 1.2 * canvas.small, GAP * canvas.size
        steps = COLUMN_STEPS[len(rounds)]
        if rounds[-1][-1].for_third_place:
            steps = [*range(len(rounds))]
        width = (area.width - steps[-1] * gap) / (steps[-1] + 1)
        pitch = (area.bottom - top) / len(rounds[0])
        height = min(0.88 * pitch, TALLEST_MATCH * canvas.size)

        def box(column: int, at: int) -> Area:
            left, y = (
                area.left + steps[column] * (width + gap),
                top + (at + 0.5) * pitch * 2**column,
            )
            return Area(left, y - height / 2, left + width, y + height / 2)

        for column, row in enumerate(rounds):
            for at, match in enumerate(row):
                place, title = box(column, at), round_title(tournament, match.round)
                if match.for_third_place:
                    place = place._replace(top=area.bottom - height, bottom=area.bottom)
                    title = say("Third place")
                elif column + 1 < len(rounds):
                    self._join(place, box(column + 1, at // 2))
                if not at or match.for_third_place:
                    canvas.heading(place.right, place.top - 0.65 * canvas.small, title, Anchor.END)
                canvas.shapes.append(Box(place, canvas.inks.panel, canvas.size / 8))
                self._draw_side(place._replace(bottom=place.middle), match, 0)
                self._draw_side(place._replace(top=place.middle), match, 1)

    def _join(self, one: Area, later: Area) -> None:
        canvas = self._canvas
        bend = one.right + GAP * canvas.size / 2
        path = [(one.right, one.middle), (bend, one.middle)]
        if later.left > bend:
            path += [(bend, later.middle), (later.left, later.middle)]
        else:
            path += [(bend, later.middle)]
        canvas.shapes.insert(0, Stroke(path, canvas.inks.others, canvas.size / 20))

    def _draw_side(self, row: Area, match: Match, side: int) -> None:
        canvas, forecast, inks = self._canvas, self._forecast, self._canvas.inks
        tournament, player = forecast.tournament, match.players[side]
        size = min(0.85 * canvas.size, row.height / 1.2, row.width / 10.5)
        left, right, y = row.left + size / 2, row.right - size / 3, row.middle
        is_guess = player is None
        if is_guess and (likeliest := likeliest_in_seat(self._reaches, match, side)):
            player, self.has_guesses = likeliest[0], True
        if player is None:
            canvas.write(
                Label(left, y, "" if match.entrants[side] else say("bye"), size, inks.muted)
            )
            return
        has_won, name = player == match.winner, tournament.short_names[player]
        ink = inks.muted if is_guess or player == match.loser else inks.text
        if player in canvas.colours:
            edge = Area(row.left, y - 0.4 * row.height, row.left + size / 5, y + 0.4 * row.height)
            canvas.shapes.append(Box(edge, canvas.ink_of(player)))
        if match.winner is None:
            chance = chance_to_win_match(forecast, self._reaches, match, player)
            label = Label(
                right, y, forecast.chance_text(chance), size, ink, Anchor.END, not is_guess
            )
            canvas.write(label)
            right, self.has_chances = right - 3.1 * size, True
        if any(tournament.games[index].result for index in match.games):
            points = score(match_points(tournament, match)[side])
            right -= (
                canvas.write(Label(right, y, points, size, ink, Anchor.END, has_won)) + size / 3
            )
            self.has_scores |= len(match.games) > match.length
        if is_guess:
            right -= size / 2
        width = canvas.write(Label(left, y, name, size, ink, bold=has_won), right - left)
        if is_guess:
            canvas.write(Label(left + width, y, "?", size, ink))
