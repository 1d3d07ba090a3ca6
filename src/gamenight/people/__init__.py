"""Private. Who is who: persons, their devices and names, and what each may do."""
