"""Private routes for lessons."""

from gamenight.server.endpoint import Endpoints

endpoint = Endpoints()
