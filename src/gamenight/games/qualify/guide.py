"""Qualify and Par for someone who is new. The bet is the only choice, and so the only blunder."""

from collections.abc import Sequence
from functools import partial

from gamenight.core.guide import Doubt, Guide, Refusals
from gamenight.core.money import Money
from gamenight.core.text import counted
from gamenight.games.qualify.scoring import PAR
from gamenight.games.qualify.view import QualifyView

# In smallest bets: what is never worth a question, and what stands in for a missing house limit.
_MODEST, _NO_LIMIT = 10, 100


def guide(money: Money) -> Guide:
    return Guide(partial(now, money=money), refusals, partial(doubts, money=money))


def now(view: QualifyView, names: Sequence[str], money: Money) -> str:
    par, shooter = view.banker is None, names[view.shooter]
    if view.seat in view.to_bet:
        return _betting(view, money)
    if view.seat == view.banker:
        return (
            "You are the Banker, with nothing to tap. You collect the bets that lose, "
            "and pay the ones that win."
        )
    if par and view.seat != view.shooter:
        return (
            f"{shooter} plays against everyone. Under {PAR}, you are paid. "
            f"{PAR} breaks even. Over it, you may have to pay."
        )
    if view.phase == "bet":
        return "Your bet is placed. When everyone has bet, you each roll in turn."
    if view.seat != view.shooter:
        return f"{shooter} is rolling against the Banker. It wins or costs you nothing."
    return _rolling(view, money)


def _betting(view: QualifyView, money: Money) -> str:
    """On a short phone this stands in for the prompt, so it gives the round and the limits."""
    least, most = view.rules.min_bet, view.rules.max_bet
    limits = f"{money(least)} or more" if most is None else f"{money(least)} to {money(most)}"
    how = "Tap Bet." if least == most else f"Tap chips for {limits}, then Bet."
    if view.banker is None:
        terms = f"For each pip under {PAR}, you pay everyone your bet."
        return f"Turn {view.round} of {view.rounds}. {how} {terms}"
    terms = f"Your five dice must make {PAR + 1} to win from the Banker."
    return f"Round {view.round} of {view.rounds}. {how} {terms}"


def _rolling(view: QualifyView, money: Money) -> str:
    if view.pay_number and view.phase == "payoff":
        each = (view.bets[view.shooter] or 0) * (
            view.pay_number if view.rules.payoff == "pips" else 1
        )
        payer = "each player" if view.banker is None else "the Banker"
        return (
            f"{view.total} is {view.pay_number} over {PAR}, so roll for {view.pay_number}s. "
            f"Each one wins {money(each)} from {payer}. With none, you lose your bet."
        )
    if not view.aside:
        return (
            "Tap Roll. The highest die is set aside for you, and you roll the rest, "
            "until all five are added up."
        )
    roll = f"Roll the {counted(view.dice_left, 'die', 'dice')} left."
    if view.prospect == "sure":
        return f"{roll} You are sure to beat {PAR}, and then comes one more roll, for the payoff."
    if view.prospect == "open":
        return f"{roll} You have {view.total}, and {view.needed} more would beat {PAR}."
    still = "but every pip makes the loss smaller" if view.banker is None else "so this bet is lost"
    return f"{roll} You cannot beat {PAR} now, {still}."


def refusals(view: QualifyView, names: Sequence[str]) -> Refusals:
    if view.seat in view.to_bet:
        return Refusals(move={"bet": "There is no amount yet. Tap a chip, or type a whole number."})
    if view.seat == view.banker:
        return Refusals(
            otherwise="The Banker neither bets nor rolls. The bank moves on next round."
        )
    if view.phase == "bet" and view.banker is not None:
        return Refusals(otherwise="Nobody rolls until everyone has placed a bet.")
    if view.seat != view.shooter:
        return Refusals(otherwise=f"It is {names[view.shooter]}’s turn. The dice pass to the left.")
    return Refusals()


def doubts(view: QualifyView, money: Money) -> list[Doubt]:
    rules, players = view.rules, len(view.money)
    if view.seat is None or view.seat not in view.to_bet:
        return []
    top = rules.max_bet or rules.min_bet * _NO_LIMIT
    big = max(top // 2, rules.min_bet * _MODEST) + 1
    lead = view.money[view.seat] - max(view.money[: view.seat] + view.money[view.seat + 1 :])
    last_chance = view.rounds - view.round < (players if view.banker is None else 2)
    if lead < 0 and last_chance:
        # Only a bold bet can still win the game.
        return []
    if view.banker is None:
        why = (
            f"In Par the odds are against you. Every pip under {PAR} costs your whole bet, "
            f"paid to {'each other player' if players > 2 else 'the other player'}."
        )
    elif rules.payoff == "dice":
        why = "At this table the Banker has a big edge, and most bets lose."
    elif lead > 0 and view.round == view.rounds:
        big = max(big, lead + 1)
        why = f"You lead by {money(lead)} in the last round. Most bets lose, and this one is more."
    else:
        return []
    if rules.max_bet is not None and big > rules.max_bet:
        return []
    return [Doubt(f"bet {big}", "Bet that much?", why, or_more=True)]
