"""May I on the game protocol."""

from collections.abc import Sequence
from functools import lru_cache

from gamenight.core.cards import JOKER, PACK, Card, Cards
from gamenight.core.chance import Chance
from gamenight.core.game import Game, Result, Window
from gamenight.core.money import CENTS, Money
from gamenight.core.pages import Sheet
from gamenight.games.mayi import claims, dealing, telling, turns
from gamenight.games.mayi.melds import Meld, ways_to_add, wild_standing_for
from gamenight.games.mayi.options import MayIRules, decks_for
from gamenight.games.mayi.scoring import Scorecard
from gamenight.games.mayi.state import Player, State
from gamenight.games.mayi.view import MayIView


class MayI(Game[MayIRules, State, MayIView]):
    hides_cards = True
    lowest_wins = True

    def __init__(self, money: Money = CENTS) -> None:
        self._money = money

    def start(self, rules: MayIRules, players: int, first: int) -> State:
        return State(Scorecard.blank(rules, players, first), (Player(),) * players)

    def chance(self, state: State) -> Chance | None:
        return dealing.shuffle_needed(state) if state.phase == "shuffle" else None

    def to_act(self, state: State) -> list[int]:
        if state.phase == "claim":
            return claims.to_answer(state)
        return [state.turn] if state.phase == "play" else []

    def apply(self, state: State, actor: int | None, move: str) -> State:
        if actor is None:
            return dealing.apply_shuffle(state, move)
        if state.phase == "claim":
            return claims.answer(state, actor, move)
        return turns.play(state, move)

    def tidy(self, move: str) -> str:
        tidied = super().tidy(move)
        return "may-i" if tidied.rstrip("?") in ("may i", "mayi", "may-i") else tidied

    def out_of_turn(self, state: State, seat: int, move: str) -> str:
        if move in ("may-i", "pass"):
            return claims.why_no_answer(state, seat)
        if seat == state.turn:
            return "Your card comes as soon as the others have answered."
        return super().out_of_turn(state, seat, move)

    def view(self, state: State, seat: int | None) -> MayIView:
        rules, card, players = state.rules, state.card, state.players
        own = Player() if seat is None else players[seat]
        has_drawn = state.phase == "play" and seat == state.turn
        hand_rules, building = card.hand_rules, bool(own.hand) and not own.down
        buys_needed = rules.buys_needed(hand_rules, len(own.hand) - has_drawn) if building else 0
        distinct, fitting = dict.fromkeys(own.hand), _cards_that_play(rules, state.melds)
        return MayIView(
            game="mayi",
            seat=seat,
            rules=rules,
            hand_number=card.hand_number,
            contract=hand_rules.counts,
            hand_rules=hand_rules,
            must_buy=buys_needed > 0,
            buys_needed=buys_needed,
            bonus=rules.bonus(blind=not own.down or (has_drawn and state.just_down)),
            decks=decks_for(len(players)),
            dealer=card.dealer,
            turn=state.turn,
            phase=state.phase,
            hand=own.hand,
            fresh=own.fresh,
            wild=tuple(filter(rules.is_wild, distinct)),
            playable=tuple(each for each in distinct if each in fitting),
            hand_sizes=tuple(len(player.hand) for player in players),
            down=tuple(player.down for player in players),
            may_add=has_drawn and state.may_add,
            buys_left=tuple(hand_rules.buys - player.buys for player in players),
            melds=state.melds,
            pile=state.pile,
            stock=len(state.stock),
            restocks_left=rules.restocks - state.restocks,
            claim=state.claim,
            known=tuple(player.known for player in players),
            history=state.history,
            scores=card.scores,
            pot=0 if card.over else card.pot,
            last=state.last,
        )

    def moves(self, view: MayIView) -> list[str]:
        if view.phase == "claim" and view.claim:
            if view.seat == view.turn and not view.claim.declined:
                return ["take", "draw"]
            return ["may-i", "pass"] if view.seat in view.claim.waiting else []
        return turns.moves_in_play(view) if (view.phase, view.seat) == ("play", view.turn) else []

    def result(self, state: State) -> Result:
        return state.card.result()

    def sheet(self, state: State, names: Sequence[str]) -> Sheet:
        return state.card.sheet(names)

    def narrate(
        self, before: State, actor: int | None, move: str, after: State, names: Sequence[str]
    ) -> list[str]:
        return telling.narrate(before, actor, move, after, names, self._money)

    def describe(self, view: MayIView, names: Sequence[str]) -> list[str]:
        return telling.describe(view, names, self._money)

    def window(self, state: State) -> Window | None:
        if state.phase != "claim" or state.claim is None:
            return None
        return Window(state.claim.window, state.claim.waiting, "pass")

    def interval(self, state: State) -> int | None:
        first_offer = state.phase == "claim" and state.claim and state.claim.thrower is None
        return state.last.number if first_offer and state.last else None

    def beats(self, state: State) -> float:
        untouched = state.phase == "claim" and state.claim and not state.claim.askers
        return 1.6 if untouched else 1.0


@lru_cache(maxsize=64)
def _cards_that_play(rules: MayIRules, melds: tuple[Meld, ...]) -> frozenset[Card]:
    return frozenset(card for meld in melds for card in _cards_that_fit(rules, meld))


@lru_cache(maxsize=4096)
def _cards_that_fit(rules: MayIRules, meld: Meld) -> Cards:
    swaps = rules.joker_swap != "none"
    alike = (card for card in PACK if card[0] == meld.rank or card[1] == meld.suit)
    return tuple(
        card
        for card in (*alike, *filter(rules.is_wild, (*PACK, JOKER)))
        if ways_to_add(rules, meld, card)
        or (swaps and wild_standing_for(rules, meld, card) is not None)
    )
