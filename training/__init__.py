"""Makes the solver's weights. Run `python -m training`."""
