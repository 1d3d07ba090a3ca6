"""Private. What spans many tables: nights and their ledgers, history, and named rules."""
