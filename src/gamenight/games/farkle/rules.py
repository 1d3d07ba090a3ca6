"""Farkle, roll by roll."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from gamenight.core.chance import Chance
from gamenight.core.dice import Dice, ask_for_dice, read_dice, read_roll, spell
from gamenight.core.errors import IllegalMove
from gamenight.core.game import Game, Result
from gamenight.core.pages import Sheet
from gamenight.core.seats import with_seat
from gamenight.core.text import counted, quoted
from gamenight.games.farkle.options import FarkleRules
from gamenight.games.farkle.race import Race, narrate_turn
from gamenight.games.farkle.scoring import (
    Cup,
    cup_after,
    is_no_score,
    keeps,
    must_roll,
    wins_outright,
)
from gamenight.games.farkle.view import FarkleView, Keep, Kept, LastTurn, Phase, Piggyback
from gamenight.games.farkle.words import dice_in_words


class State(Struct, frozen=True):
    race: Race
    rolls: tuple[int, ...]
    """How many times each seat has rolled."""
    cup: Cup
    phase: Phase = "roll"
    roll: Dice = ()
    kept: tuple[Kept, ...] = ()
    turn_points: int = 0
    inherited: int = 0
    last: LastTurn | None = None
    left_over: int = 0
    """How many dice the last player would have rolled next."""

    @property
    def full_cup(self) -> bool:
        return self.cup.dice == self.race.rules.dice

    @property
    def piggyback(self) -> Piggyback | None:
        points = self.race.to_inherit() if self.phase == "roll" else 0
        return Piggyback(points, self.left_over) if points else None


class Farkle(Game[FarkleRules, State, FarkleView]):
    def start(self, rules: FarkleRules, players: int, first: int) -> State:
        return State(Race.start(rules, players, first), (0,) * players, Cup(rules.dice))

    def chance(self, state: State) -> Chance | None:
        if state.phase != "rolling":
            return None
        seat = state.race.turn
        return ask_for_dice(state.cup.dice, seat, state.rolls[seat])

    def to_act(self, state: State) -> list[int]:
        return [] if state.phase in ("rolling", "over") else [state.race.turn]

    def apply(self, state: State, actor: int | None, move: str) -> State:
        if actor is None:
            return _rolled(state, read_roll(move, state.cup.dice))
        match move.split():
            case ["keep", *dice]:
                return _keep(state, read_dice(dice))
            case ["roll"] | ["bank"] if state.phase == "keep":
                raise IllegalMove("Keep at least one scoring die first.")
            case ["roll"]:
                kept = () if state.full_cup else state.kept
                return replace(state, phase="rolling", roll=(), kept=kept)
            case ["bank"]:
                return _bank(state)
            case ["piggyback"]:
                return _piggyback(state)
        raise IllegalMove(f"{quoted(move)} is not a move in Farkle. Roll, keep or bank.")

    def view(self, state: State, seat: int | None) -> FarkleView:
        race = state.race
        choosing = state.phase == "choose"
        on_offer = _keeps_on_offer(state) if state.phase == "keep" else ()
        return FarkleView(
            game="farkle",
            seat=seat,
            rules=race.rules,
            scores=race.scores,
            on_board=race.on_board,
            farkles=race.farkles,
            turn=race.turn,
            closer=race.closer,
            leader=race.leader,
            phase=state.phase,
            roll=state.roll,
            keeps=on_offer,
            kept=state.kept,
            turn_points=state.turn_points,
            dice_left=state.cup.dice,
            hot_dice=choosing and state.full_cup,
            may_stop=choosing and not _bar_to_stopping(race, state.turn_points, state.cup.dice),
            least_score=race.least_score(),
            to_overtake=race.to_overtake(race.turn),
            pot=race.rules.ante * len(race.scores),
            rolls=sum(state.rolls),
            last=state.last,
            triple=state.cup.triple,
            no_score=bool(on_offer) and is_no_score(race.rules, on_offer[0].dice),
            piggyback=state.piggyback,
            inherited=state.inherited,
        )

    def moves(self, view: FarkleView) -> list[str]:
        if view.seat != view.turn or view.phase in ("rolling", "over"):
            return []
        if view.phase == "keep":
            return [f"keep {spell(keep.dice)}" for keep in view.keeps]
        if view.piggyback:
            return ["roll", "piggyback"]
        return ["roll", "bank"] if view.may_stop else ["roll"]

    def result(self, state: State) -> Result:
        return state.race.result()

    def sheet(self, state: State, names: Sequence[str]) -> Sheet:
        return state.race.sheet(names)

    def best_turns(self, state: State) -> dict[int, int]:
        return state.race.best_turns()

    def beats(self, state: State) -> float:
        if state.phase == "roll" and state.last:
            return 2.5 if state.last.outcome == "farkle" else 1.5
        return 1.5 if state.phase == "keep" else 1.0

    def narrate(
        self, before: State, actor: int | None, move: str, after: State, names: Sequence[str]
    ) -> list[str]:
        name = names[before.race.turn]
        lines = []
        if actor is None:
            lines.append(f"{name} rolled {move.removeprefix('dice ')}.")
        elif move == "piggyback":
            dice = counted(after.cup.dice, "die", "dice")
            lines.append(f"{name} piggybacked on {after.inherited:,}, with {dice} to roll.")
        elif after.phase == "choose":
            kept = after.kept[-1]
            nothing = is_no_score(after.race.rules, kept.dice)
            what = "a roll of nothing" if nothing else dice_in_words(kept.dice)
            hot = " Hot dice!" if after.full_cup else ""
            lines.append(f"{name} kept {what} for {kept.points:,}.{hot}")
        if after.race is not before.race:
            lines += narrate_turn(before.race, after.race, names)
        return lines

    def describe(self, view: FarkleView, names: Sequence[str]) -> list[str]:
        scores = zip(names, view.scores, strict=True)
        lines = ["   ".join(f"{name}: {points:,}" for name, points in scores)]
        lines.append(f"This turn: {view.turn_points:,}.")
        if view.turn_points < view.least_score and not view.on_board[view.turn]:
            lines[-1] += f" It takes {view.least_score:,} to get on the board."
        if view.to_overtake is not None:
            lines[-1] += f" Last round: {view.to_overtake:,} takes the lead."
        if view.triple:
            lines[-1] += f" Another {view.triple[0]} adds to {dice_in_words(view.triple)}."
        if view.piggyback:
            dice = counted(view.piggyback.dice, "die", "dice")
            lines[-1] += f" A piggyback starts with {view.piggyback.points:,} and {dice}."
        if view.phase == "keep":
            return [*lines, f"On the table: {spell(view.roll)}"]
        return [*lines, f"{counted(view.dice_left, 'die', 'dice')} to roll."]


def _rolled(state: State, roll: Dice) -> State:
    race = state.race
    rolls = with_seat(state.rolls, race.turn, state.rolls[race.turn] + 1)
    state = replace(state, phase="keep", roll=roll, rolls=rolls)
    if wins_outright(race.rules, roll):
        return _end_turn(state, race.won_outright())
    return state if keeps(race.rules, roll, state.cup.triple) else _end_turn(state, race.farkled())


def _piggyback(state: State) -> State:
    race = state.race
    if offer := state.piggyback:
        points, cup = offer.points, Cup(offer.dice)
        return replace(state, phase="rolling", cup=cup, turn_points=points, inherited=points)
    if not race.rules.piggyback:
        raise IllegalMove("There is no piggybacking at this table.")
    if not race.on_board[race.turn]:
        raise IllegalMove("You must be on the board to piggyback.")
    raise IllegalMove("You can piggyback only to start a turn, straight after someone has scored.")


def _keep(state: State, dice: Dice) -> State:
    if state.phase == "roll":
        raise IllegalMove("Roll the dice first.")
    if state.phase == "choose":
        raise IllegalMove("You have kept from this roll. Roll again or stop.")
    if not dice:
        raise IllegalMove("Say which dice to keep.")
    rest = list(state.roll)
    for die in dice:
        if die not in rest:
            raise IllegalMove(f"Those dice are not all in this roll, which is {spell(state.roll)}.")
        rest.remove(die)
    rules, dice = state.race.rules, tuple(sorted(dice))
    offers = dict(keeps(rules, state.roll, state.cup.triple))
    if not (points := offers.get(dice)):
        if is_no_score(rules, next(iter(offers))):
            raise IllegalMove(f"Nothing here scores, so keep all the dice for {rules.no_score:,}.")
        raise IllegalMove("Every die that you keep must score.")
    return replace(
        state,
        phase="choose",
        roll=tuple(rest),
        kept=(*state.kept, Kept(dice, points)),
        turn_points=state.turn_points + points,
        cup=cup_after(rules, state.cup, dice),
    )


def _bank(state: State) -> State:
    if state.phase == "roll":
        raise IllegalMove("Roll the dice first.")
    if bar := _bar_to_stopping(state.race, state.turn_points, state.cup.dice):
        raise IllegalMove(bar)
    return _end_turn(state, state.race.scored(state.turn_points))


def _bar_to_stopping(race: Race, turn_points: int, dice_left: int) -> str | None:
    if must_roll(race.rules, dice_left):
        return "At this table, hot dice must be rolled again."
    return race.shortfall(turn_points)


def _keeps_on_offer(state: State) -> tuple[Keep, ...]:
    offers, rules = [], state.race.rules
    for dice, points in keeps(rules, state.roll, state.cup.triple):
        left, triple = cup_after(rules, state.cup, dice)
        barred = _bar_to_stopping(state.race, state.turn_points + points, left)
        offers.append(Keep(dice, points, left, left == rules.dice, not barred, triple))
    return tuple(offers)


def _end_turn(state: State, race: Race) -> State:
    turn = race.turns.last
    penalty = max(0, -turn.points)
    last = LastTurn(
        turn.seat, turn.outcome, state.turn_points, penalty, state.roll, state.kept, state.inherited
    )
    phase: Phase = "roll" if race.winner is None else "over"
    return State(
        race, state.rolls, Cup(race.rules.dice), phase, last=last, left_over=state.cup.dice
    )
