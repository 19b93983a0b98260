"""Where the workflow and the embedded data are: beside the package, or inside it in a wheel."""

from pathlib import Path

from fontgen.core.choices import Region

PACKAGE = Path(__file__).parents[1]
ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent

SNAKEFILE = ROOT / "Snakefile"
PROFILE = ROOT / "profiles" / "default"
SONG_FONT = ROOT / "templates" / "song.ttc"
GUIDES = ROOT / "templates" / "guides.npz"
RECIPES = ROOT / "templates" / "recipes.npz"
DERIVER = ROOT / "templates" / "deriver.npz"
READER = ROOT / "templates" / "reader.npz"
CHARACTER_TABLE = ROOT / "templates" / "characters.tsv"
WRITING_LISTS = {region: ROOT / "templates" / f"list-{region}.txt" for region in Region}
DEMO_SAMPLES = ROOT / "templates" / "demo"
GUIDE_DATA = (GUIDES, RECIPES, DERIVER, CHARACTER_TABLE)
"""All that guides and templates are made from, beside a Song font."""
