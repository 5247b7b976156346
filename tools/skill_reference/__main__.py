from game.mods.loader import load_catalog
from tools.skill_reference.page import PAGE, render

PAGE.write_text(render(load_catalog()[0]), encoding="utf-8", newline="\n")
print(f"Wrote {PAGE}")
