"""The compiled search, in Cython's pure-Python mode.

`engine.pyx` joins these files into one extension, so that the C compiler can inline across them.
They never run as Python; their imports of each other are for readers, ruff and mypy.
"""
