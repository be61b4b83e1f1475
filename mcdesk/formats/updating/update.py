"""An update that is ready to be taken, and its changes in words."""

from dataclasses import dataclass, replace

from mcdesk.tournament.editing.merge import Change, Conflict, Merge
from mcdesk.tournament.game import Game
from mcdesk.tournament.tournament import Tournament
from mcdesk.wording import listed, say, say_count, shortlist

MOST_RESULTS_NAMED = 12


@dataclass(frozen=True)
class Update:
    before: Tournament
    merge: Merge
    notes: tuple[str, ...]

    def ending_in(self, tournament: Tournament, notes: list[str]) -> "Update":
        return Update(
            self.before, replace(self.merge, tournament=tournament), (*self.notes, *notes)
        )

    def summary(self) -> str:
        before, after = self.before, self.merge.tournament
        results, games = self.merge.new_results, len(after.games) - len(before.games)
        byes, players = len(after.byes) - len(before.byes), len(after.players) - len(before.players)
        corrected = sum(change.is_correction for change in self.merge.changes)
        changes = (
            (results, say_count("{count:,} new result", "{count:,} new results", results)),
            (corrected, say_count("{count:,} correction", "{count:,} corrections", corrected)),
            (games, say_count("{count:,} more game", "{count:,} more games", games)),
            (byes, say_count("{count:,} more bye", "{count:,} more byes", byes)),
            (players, say_count("{count:,} more player", "{count:,} more players", players)),
        )
        if added := [words for count, words in changes if count > 0]:
            return listed(added)
        return say("nothing new") if after == before else say("details filled in")

    def results(self) -> list[str]:
        """Sentences that name the new results, and each correction."""
        after, changes = self.merge.tournament, self.merge.changes
        games = [each.new for each in changes if each.new and not each.is_correction]
        games.sort(key=lambda game: -(game.round or 0))
        rounds = {game.round for game in games}
        first = [_told(after, game) for game in games[: MOST_RESULTS_NAMED + 1]]
        named = shortlist(first, MOST_RESULTS_NAMED, of=len(games))
        told = [say("{games}.", games=named)] if games else []
        if len(rounds) == 1 and games[0].round and not after.system.has_bracket:
            told = [say("Round {round}: {games}.", round=games[0].round, games=named)]
        if corrections := [_correction(after, each) for each in changes if each.is_correction]:
            named = shortlist(corrections, MOST_RESULTS_NAMED)
            told.append(say("Corrected: {games}.", games=named))
        return told

    def unconfirmed(self) -> list[str]:
        return [_told(self.merge.tournament, game) for game in self.merge.unconfirmed]

    def describe(self, conflict: Conflict) -> str:
        after, theirs = self.merge.tournament, conflict.theirs
        own = after.games[conflict.game]
        version = theirs.result.symbol if theirs.result and theirs.result != own.result else ""
        if theirs.white != own.white:
            version = _told(after, theirs)
        fields = {"own": _told(after, own), "theirs": version, "other": theirs.round}
        if own.cleared:
            text = say("you cleared {own}, but the new version has {theirs}", **fields)
        elif theirs.round == own.round:
            text = say("{own}, but the new version has {theirs}", **fields)
        elif version:
            text = say("{own}, but the new version has {theirs} in round {other}", **fields)
        else:
            text = say("{own}, but the new version has round {other}", **fields)
        return (
            say("Round {round}: {conflict}", round=own.round, conflict=text) if own.round else text
        )


def _correction(tournament: Tournament, change: Change) -> str:
    old, new = change
    assert old
    if not (new and new.result):
        return say("{game} is taken back", game=_told(tournament, old))
    was = (old if old.white == new.white else old.with_colours_swapped()).result
    return say("{game} (was {result})", game=_told(tournament, new), result=was and was.symbol)


def _told(tournament: Tournament, game: Game) -> str:
    return f"{tournament.pairing(game)} {game.result.symbol if game.result else ''}".rstrip()
