"""What a lesson, a question, an example and a learner's progress are. Nothing here knows a particular game."""
