"""The solver's inner loop, compiled: one whole turn, for several pairs of scores side by side."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils

from gamenight.games.farkle.solver.plan import Floats, Ints

LANES = 16
"""Pairs of scores worked on at once. Each row of `values` is one number for each of them."""

_ROW = ir.VectorType(ir.DoubleType(), LANES)


def _add_best_keeps(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    """values[out] += the sum over some kinds of roll of chance × the best keep's row.

    Written as vector code, since the compiler will not keep a row in registers by itself.
    """
    values, keeps, first_keep, chance = (
        context.make_array(kind)(context, builder, value).data
        for kind, value in zip(signature.args[:4], arguments[:4], strict=True)
    )
    base, out, first, last = arguments[4:]
    rows, one = builder.bitcast(values, _ROW.as_pointer()), first.type(1)

    def item(array: Any, index: Any) -> Any:
        return builder.load(builder.gep(array, [index]), align=8)

    def after_keep(index: Any) -> Any:
        return item(rows, builder.add(base, item(keeps, index)))

    total, best = (cgutils.alloca_once(builder, _ROW) for _ in range(2))
    builder.store(item(rows, out), total)
    with cgutils.for_range_slice(builder, first, last, one) as (kind, _):
        start, end = item(first_keep, kind), item(first_keep, builder.add(kind, one))
        builder.store(after_keep(start), best)
        with cgutils.for_range_slice(builder, builder.add(start, one), end, one) as (keep, _):
            old, new = builder.load(best), after_keep(keep)
            builder.store(builder.select(builder.fcmp_ordered(">", old, new), old, new), best)
        lone = builder.insert_element(_ROW(None), item(chance, kind), ir.IntType(32)(0))
        weight = builder.shuffle_vector(lone, lone, ir.VectorType(ir.IntType(32), LANES)(None))
        share = builder.fmul(weight, builder.load(best), flags=["contract"])
        builder.store(builder.fadd(builder.load(total), share, flags=["contract"]), total)
    builder.store(builder.load(total), builder.gep(rows, [out]), align=8)


def _typed(
    _: Any,
    values: Any,
    keeps: Any,
    first_keep: Any,
    chance: Any,
    base: Any,
    out: Any,
    first: Any,
    last: Any,
) -> Any:
    whole = numba.int64
    return numba.void(
        values, keeps, first_keep, chance, whole, whole, whole, whole
    ), _add_best_keeps


add_best_keeps = numba.extending.intrinsic(_typed)


def _play_turns(
    plan: tuple[Floats, Floats, Ints, Floats, Ints, Ints],
    must_roll_hot_dice: bool,
    hot_dice_survive: float,
    stopping: Floats,
    own: Ints,
    rival: Ints,
    least: Ints,
    top: Ints,
    farkled: Floats,
    values: Floats,
    wins: Floats,
) -> None:
    """Set `wins` to the chance to win at the start of each pair's turn.

    `stopping[rival, total]` is the chance after stopping, and `farkled` after a farkle. A pair may
    stop from `least` turn points, and is sure to from `top`. `values` is room to work in.
    """
    farkle, outright_win, first_kind, chance, first_keep, keeps = plan
    cups = len(farkle)
    biggest_gain, full = keeps.max() // cups, cups - 1
    pairs, lost, stop = np.empty(LANES, np.int64), np.empty(LANES), np.empty(LANES)
    for start in range(0, len(own), LANES):
        highest = 0
        for lane in range(LANES):
            pairs[lane] = pair = min(start + lane, len(own) - 1)
            lost[lane], highest = farkled[pair], max(highest, top[pair])
        for points in range(highest + biggest_gain - 1, -1, -1):
            for lane in range(LANES):
                pair = pairs[lane]
                stop[lane] = stopping[rival[pair], own[pair] + points] * (points >= least[pair])
            base = cups * points
            for cup in range(cups):
                row = base + cup
                if points >= highest:
                    survives = hot_dice_survive if cup == full else 1.0
                    for lane in range(LANES):
                        values[row, lane] = survives * stop[lane] + (1 - survives) * lost[lane]
                    continue
                for lane in range(LANES):
                    values[row, lane] = outright_win[cup] + farkle[cup] * lost[lane]
                first, last = first_kind[cup], first_kind[cup + 1]
                add_best_keeps(values, keeps, first_keep, chance, base, row, first, last)
                if not (must_roll_hot_dice and cup == full):
                    for lane in range(LANES):
                        values[row, lane] = max(values[row, lane], stop[lane])
        for lane in range(LANES):
            wins[pairs[lane]] = values[full, lane]


def _compiled(function: Callable[..., None]) -> Callable[..., None]:
    try:
        compiled: Callable[..., None] = numba.njit(function, nogil=True, cache=True)
    except RuntimeError:
        # There is nowhere to keep compiled code, so it is compiled in each process.
        compiled = numba.njit(function, nogil=True)
    return compiled


play_turns = _compiled(_play_turns)
