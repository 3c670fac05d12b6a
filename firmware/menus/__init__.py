"""The menus. A screen is a module whose `show(ui)` yields while it waits, and returns where to go."""
