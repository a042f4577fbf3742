"""Provides practice: free play with undo, chosen pieces and chains that wait at each step."""
