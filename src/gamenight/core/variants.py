"""Presets as people know them: by name."""

from collections.abc import Mapping

from msgspec import Struct

from gamenight.core.options import Rules, write_rules
from gamenight.core.pages import Section
from gamenight.core.text import counted


class Variant(Struct, frozen=True):
    """A preset, as people know it."""

    title: str
    blurb: str = ""
    """One short sentence on what sets it apart."""
    also_called: tuple[str, ...] = ()
    """Other names that people look for it by."""

    def answers_to(self, name: str) -> bool:
        """
        >>> Variant("House", also_called=("10,000",)).answers_to(" 10000")
        True
        """
        return _bare(name) in map(_bare, (self.title, *self.also_called))


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def whose_rules(
    variants: Mapping[str, Variant], presets: Mapping[str, Rules], rules: Rules
) -> Section:
    """The end of a folk game's rule page."""
    written = write_rules(rules)
    changes = {
        key: sum(written[option] != value for option, value in write_rules(preset).items())
        for key, preset in presets.items()
    }
    nearest = min(changes, key=changes.__getitem__)
    title, changed = variants[nearest].title, changes[nearest]
    start = f"These are the {title} rules"
    if changed:
        start = f"This table has made {counted(changed, 'change')} to the {title} rules"
    paragraph = (
        f"{start}, which are a common way to play. The game has no one authority, "
        "and every line can be changed before you start."
    )
    return Section("Your own way", [paragraph])
