"""Files that are written safely, checked when read, and upgraded from earlier formats."""
