"""The frame around every screen: the session, navigation, the rules in force and links."""
