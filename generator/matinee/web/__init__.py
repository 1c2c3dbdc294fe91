"""The browser page and its one service, which `matinee open` runs natively and the static site in a worker."""
