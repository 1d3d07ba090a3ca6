"""What `run.py` does: start the table, and check the project."""

import os
import shutil
import subprocess
import sys

from scripts import client
from scripts.environment import PYTHON, SetupError, prepare, prepare_pages, require_chromium

CLIENT_TYPES = ("python -m scripts.client_types", "npm --prefix web run --silent typecheck")
CHECKS = (
    "ruff check",
    "ruff format --check",
    "lint-imports --no-logo",
    "mypy",
    *CLIENT_TYPES,
    "npm --prefix web run --silent lint",
    "npm --prefix web --silent test",
)

NOT_QUICK = ("browser", "cli", "install", "server")
"""The folders in tests/ that start programs. `--quick` leaves them out, and whatever is `slow`."""


def run(arguments: list[str]) -> int:
    try:
        match arguments:
            case ["test", *options]:
                return test(options)
            case ["types"]:
                return types()
        return serve(arguments)
    except (SetupError, OSError) as error:
        print(error, file=sys.stderr)
    except subprocess.CalledProcessError:
        print("Set-up failed; the lines above say why.", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


def serve(arguments: list[str]) -> int:
    prepare(for_tests=False)
    prepare_pages()
    lan = [] if "--no-lan" in arguments else ["--lan"]
    options = [argument for argument in arguments if argument != "--no-lan"]
    command = [str(PYTHON), "-m", "gamenight", "serve", *lan, *options]
    if os.name == "posix":
        # Become the server, so that a signal to this process stops the table cleanly.
        os.execv(PYTHON, command)
    return subprocess.call(command)


def types() -> int:
    """Write the client's types afresh, and check the client against them."""
    prepare(for_tests=True)
    return 0 if all(map(_passes, CLIENT_TYPES)) else 1


def test(arguments: list[str]) -> int:
    """Run every check, then pytest if they all pass."""
    prepare(for_tests=True)
    if "--quick" in arguments:
        left_out = [f"--ignore=tests/{folder}" for folder in NOT_QUICK]
        arguments = [*left_out, "-m", "not slow", *(a for a in arguments if a != "--quick")]
    else:
        prepare_pages()
        require_chromium()
    if failed := [check for check in CHECKS if not _passes(check)]:
        print(f"Failed, so no test was run: {'; '.join(failed)}", file=sys.stderr)
        return 1
    in_parallel = ["--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal"]
    command = [str(PYTHON), "-m", "pytest", *in_parallel, *arguments]
    env = os.environ | {"GAMENIGHT_CLIENT": str(client.BUILT)}
    return subprocess.call(command, cwd=client.ROOT, env=env)


def _passes(check: str) -> bool:
    print(f"$ {check}", flush=True)
    program, *arguments = check.split()
    return subprocess.call([shutil.which(program) or program, *arguments], cwd=client.ROOT) == 0
