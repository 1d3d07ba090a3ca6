"""Private routes for the coach."""

from gamenight.server.endpoint import Endpoints

endpoint = Endpoints()
