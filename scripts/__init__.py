"""Tools for building the project. None of them is installed with it."""
