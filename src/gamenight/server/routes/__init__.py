"""One module for each group of routes. Only those in `public` are promised to other programs."""
