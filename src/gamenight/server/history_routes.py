"""Private routes for history."""

from gamenight.server.endpoint import Endpoints

endpoint = Endpoints()
