"""The Farkle solver against the plain method: `python -m benchmarks.farkle_solver`."""

import argparse
import os
import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.stats import mean_with_error
from gamenight.games.farkle.options import STEP, FarkleRules
from gamenight.games.farkle.presets import PRESETS
from gamenight.games.farkle.solver.plan import Floats


class Run(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    wins: Floats


def timed(method: str, rules: FarkleRules) -> tuple[Run, Run]:
    """The smallest game, which loads or compiles the code, and then the real one."""
    solve: Callable[[FarkleRules], Floats]
    if method == "plain":
        from benchmarks.farkle_plain import solve_plainly as solve
    else:
        from gamenight.games.farkle.solver.solve import solve

    def run(rules: FarkleRules) -> Run:
        wall, cpu = perf_counter(), process_time()
        wins = solve(rules)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
        return Run(perf_counter() - wall, process_time() - cpu, megabytes, wins)

    return run(replace(rules, target=STEP, last_round=False)), run(rules)


def in_new_process(method: str, rules: FarkleRules) -> tuple[Run, Run]:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(timed, method, rules).result()


def report(name: str, run: Run) -> None:
    figures = f"{run.wall:.1f} s wall, {run.cpu:.1f} s CPU, {run.megabytes:.0f} MB"
    print(f"{name}: {figures}, load {os.getloadavg()[0]:.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", choices=PRESETS, default="house")
    parser.add_argument("--runs", type=int, default=5, help="of the solver; 2 or more")
    arguments = parser.parse_args()
    rules = PRESETS[arguments.preset]
    with TemporaryDirectory() as compiled_code:
        os.environ["NUMBA_CACHE_DIR"] = compiled_code
        compiling, plain = in_new_process("plain", rules)
        report("Plain method, compiling", compiling)
        report("Plain method", plain)
        starts, runs = zip(
            *(in_new_process("solver", rules) for _ in range(arguments.runs)), strict=True
        )
    report("Solver, compiling", starts[0])
    report("Solver, loading compiled code", starts[1])
    for clock in ("wall", "cpu"):
        mean, error = mean_with_error([getattr(run, clock) for run in runs])
        ratio = getattr(plain, clock) / mean
        print(f"Solver, {clock}: {mean:.2f} ± {error:.2f} s, {ratio:.1f} times as fast")
    print(f"Solver, peak memory: {max(run.megabytes for run in runs):.0f} MB")
    print(f"First player: {runs[0].wins[0, 0]:.7f}, by the plain method {plain.wins[0, 0]:.7f}")
    print(f"Largest difference: {abs(runs[0].wins - plain.wins).max():.1e}")


if __name__ == "__main__":
    main()
