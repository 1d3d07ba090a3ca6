"""The option that names the data folder."""

from pathlib import Path

import click
import platformdirs

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    default=lambda: platformdirs.user_data_path("gamenight", appauthor=False),
    show_default="your own data folder",
    metavar="DIR",
    help="Where games are kept.",
)
