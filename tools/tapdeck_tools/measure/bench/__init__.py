"""What the games and the console are estimated to cost on a PyGamer."""
