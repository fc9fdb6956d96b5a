import sys
from pathlib import Path

# The installer is not an installed package; bootstrap.py finds its modules beside itself.
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "installer"))
