"""Where the workflow and the embedded data are: beside the package, or inside it in a wheel."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent

SNAKEFILE = ROOT / "Snakefile"
PROFILE = ROOT / "profiles" / "default"
SONG_FONT = ROOT / "templates" / "song.otf"
GUIDES = ROOT / "templates" / "guides.npz"
RECIPES = ROOT / "templates" / "recipes.npz"
READER = ROOT / "templates" / "reader.npz"
CHARACTER_TABLE = ROOT / "templates" / "characters.tsv"
WRITING_LIST = ROOT / "templates" / "list.txt"
DEMO_SAMPLES = ROOT / "templates" / "demo"
