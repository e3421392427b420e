"""To add an actor, subclass Body with a tag, give it a `thing()`, and list it in `AnyActor` in match.py."""
