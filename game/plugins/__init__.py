"""Our own code mods. They reach the application through `game.api` and nothing else."""
