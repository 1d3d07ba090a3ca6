"""Private. What spans many tables: nights and their ledgers, History, and the household."""
