"""What every screen stands in: the session, navigation, the rules in force and links."""
