"""The application: content loading, the battle platform, agents, saves, the command line and the screens."""
