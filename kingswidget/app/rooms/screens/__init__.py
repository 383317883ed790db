"""What each visitor to a room sees."""
