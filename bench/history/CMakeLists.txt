# The history store and its change points.
