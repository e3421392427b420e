"""The typed tables of config/. The files there say what each number means."""
