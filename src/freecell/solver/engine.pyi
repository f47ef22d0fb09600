from freecell.solver.core.network import Network as Network
from freecell.solver.core.strategy import Engine as Engine
