"""The league: a server that replays every run, and keeps the tables of each hour, day and week."""
