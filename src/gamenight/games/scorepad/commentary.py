"""The any-game pad on the stage and in a recap."""

from gamenight.core.commentary import Commentator, Feat, Glance, Moment
from gamenight.core.text import listed
from gamenight.games.scorepad.pad import Scorepad, ScorepadView, Tally
from gamenight.games.shared.lead import lead_change

_MOST_NAMED = 2


class OnPad(Commentator[Tally, ScorepadView]):
    def glance(self, view: ScorepadView) -> Glance:
        rules = view.rules
        stand = f"Round {view.rounds + (not view.over)}"
        if rules.rounds:
            stand += f" of {rules.rounds}"
        if rules.target:
            stand += f" · to {rules.target:,}"
        return Glance(stand, self._lead(view))

    def moment(self, before: ScorepadView, after: ScorepadView) -> Moment | None:
        sign = -1 if after.rules.wins == "lowest" else 1
        old, new = ([sign * score for score in view.scores] for view in (before, after))
        return lead_change(old, new, self.names)

    def feats(self, state: Tally) -> dict[int, Feat]:
        best = Scorepad().best_turns(state).items()
        return {seat: Feat(points, f"{points:,} in one round") for seat, points in best}

    def _lead(self, view: ScorepadView) -> str:
        leaders = [self.names[seat] for seat in view.leaders]
        if not leaders:
            return "All level" if view.rounds else f"The {view.rules.wins} score wins"
        if len(leaders) > _MOST_NAMED:
            return f"{len(leaders)} players share the lead"
        return f"{listed(leaders)} {'leads' if len(leaders) == 1 else 'lead'}"
