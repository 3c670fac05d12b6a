"""The console: menus, player, store, serial shell and drivers."""
