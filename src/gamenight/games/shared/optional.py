"""Libraries that have no build for some computers, and that the games can do without."""

import logging
from functools import cache
from importlib import import_module
from types import ModuleType

logger = logging.getLogger(__name__)


@cache
def optional_library(name: str, *, otherwise: str) -> ModuleType | None:
    """Import a library. If that fails, say once in this process what happens `otherwise`."""
    try:
        return import_module(name)
    # A compiled library that is installed but will not load raises one of the last two.
    except (ImportError, OSError, RuntimeError) as error:
        logger.warning("%s is not available (%s), so %s.", name, error, otherwise)
        return None
