"""Private routes for the odds."""

from gamenight.server.endpoint import Endpoints

endpoint = Endpoints()
