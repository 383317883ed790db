"""A walkthrough as one HTML file: its scenes, recorded, for the front end to step through with no Python."""
