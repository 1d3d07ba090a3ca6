"""Bridge in words: the story that everyone sees, and one seat's view for a terminal."""

from collections.abc import Sequence

from gamenight.core.cards import all_shown, shown
from gamenight.core.game import STOP
from gamenight.core.text import counted
from gamenight.games.bridge.auction import DOUBLE, PASS, REDOUBLE, show_call
from gamenight.games.bridge.hands import SEAT_NAMES, partner, show_hand
from gamenight.games.bridge.rubber import narrate_deal, narrate_score, pair
from gamenight.games.bridge.state import State
from gamenight.games.bridge.tricks import Play
from gamenight.games.bridge.view import BridgeView

STOPPED = "The rubber was stopped unfinished."
_CALLED = {PASS: "passed", DOUBLE: "doubled", REDOUBLE: "redoubled"}


def narrate(
    before: State, actor: int | None, move: str, after: State, names: Sequence[str]
) -> list[str]:
    if actor is None:
        lines = [STOPPED if move == STOP else f"{names[after.auction.dealer]} dealt."]
    elif before.play is None:
        lines = [f"{names[actor]} {_CALLED.get(move) or f'bid {show_call(move)}'}."]
        if after.play:
            contract = after.play.contract
            lines.append(f"The contract is {contract.shown()} by {names[contract.declarer]}.")
    elif after.claim and not before.claim:
        left = counted(before.play.tricks_left, "trick")
        lines = [f"{names[actor]} claimed {after.claim.tricks} of the last {left}."]
    elif before.claim:
        lines = [f"{names[actor]} {move}ed the claim."]
    else:
        lines = _card(before.play, actor, move.split()[1], names)
    if after.last and after.last is not before.last:
        lines.append(narrate_deal(after.last.contract, after.last.taken, names))
    return lines + narrate_score(before.rubber, after.rubber, names)


def _card(play: Play, actor: int, card: str, names: Sequence[str]) -> list[str]:
    source = "" if actor == play.turn else " from dummy"
    lines = [f"{names[actor]} {'played' if play.trick else 'led'} the {shown(card)}{source}."]
    if len(play.trick) == 3:
        winner = play.after(card).leader
        is_dummy = winner == partner(play.contract.declarer)
        lines.append(f"{'Dummy' if is_dummy else names[winner]} won the trick.")
    return lines


def describe(view: BridgeView, names: Sequence[str]) -> list[str]:
    standing, lines = view.standing, []
    for side in (0, 1):
        vulnerable = ", vulnerable" if standing.games[side] else ""
        part = f", {standing.part_scores[side]} towards game" if standing.part_scores[side] else ""
        lines.append(f"{pair(names, side)}: {standing.totals[side]:,}{vulnerable}{part}")
    if view.contract is None:
        calls = " ".join(map(show_call, view.auction.calls)) or "no calls yet"
        lines.append(f"{names[view.auction.dealer]} dealt: {calls}")
    else:
        declarer = view.contract.declarer
        lines.append(
            f"{view.contract.shown()} by {names[declarer]}, who has won {view.won[declarer % 2]} "
            f"and lost {view.won[1 - declarer % 2]}."
        )
    if view.dummy is not None:
        lines.append(f"Dummy: {show_hand(view.dummy)}")
    lines += [f"{names[seat]}: {show_hand(hand)}" for seat, hand in view.exposed.items()]
    if view.seat is not None:
        count = "" if view.contract else f"  ({view.high_card_points} in high cards)"
        lines.append(f"You, {SEAT_NAMES[view.seat]}: {show_hand(view.hand)}{count}")
    if view.trick:
        lines.append(f"This trick: {all_shown(view.trick)}")
    if view.may_claim and view.turn != view.seat:
        lines.append("Play from dummy.")
    return lines
