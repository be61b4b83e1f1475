"""Simulated needles, falling on a ruled floor."""
