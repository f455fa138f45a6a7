import railway_rivals.forwards  # noqa: F401 - so that old import paths work

__version__ = "0.2.0"
