include "../src/freecell/solver/engine.pyx"
include "lessons.py"
include "gradient.py"
include "ranking.py"
