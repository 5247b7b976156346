"""Sessions arranged by hand at one moment of a run, for pictures. No player could reach them by this way."""
