"""Holds one folder for each feature, with its model, its files, its flow, its views and its HUD."""
