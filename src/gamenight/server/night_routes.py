"""Private routes for nights."""

from gamenight.server.endpoint import Endpoints

endpoint = Endpoints()
