"""The build hook that puts the browser client into the package."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, without its folder.
sys.path.insert(0, str(Path(__file__).parent))

from scripts import client


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]
    _scratch: Path | None = None

    def dependencies(self) -> list[str]:
        if client.BUILT_BY_CALLER in os.environ or client.has_recent_node():
            return []
        return [client.NODE_PACKAGE]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            self._scratch = Path(tempfile.mkdtemp(prefix="gamenight-client-"))
            client.build_apart(self._scratch)
            build_data["force_include"][str(self._scratch)] = "gamenight/server/client"
        elif client.BUILT_BY_CALLER not in os.environ:
            client.build_apart(client.BUILT)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch)
