"""Each module is a screen: run(console) shows it and returns the name of the next."""
