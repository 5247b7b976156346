"""What the screens of battle cores are built from. Code mods reach it through `game.api.ui`."""
