#!/usr/bin/env python3
"""Start or test gamenight from a clone. Both commands set up what they need in .venv.

python3 run.py [OPTIONS]       Start the table for phones on this network.
                               --no-lan keeps it to this computer.
                               Other options go to `gamenight serve`, such as --port and --data.
python3 run.py test [OPTIONS]  Run the linters, the type checks and the tests.
                               Options go to pytest.
"""

import sys


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - older Pythons get here too
        sys.exit(f"gamenight needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if {"-h", "--help"} & set(sys.argv[1:]):
        print(__doc__)
        return 0

    from scripts.commands import run

    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
