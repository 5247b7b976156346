"""What lies behind the title, the map and the pages."""
