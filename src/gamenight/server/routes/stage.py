"""Private routes for a night's stage and its recap."""

from gamenight.server.endpoint import Endpoints

endpoint = Endpoints()
