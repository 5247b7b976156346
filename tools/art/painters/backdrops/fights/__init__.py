"""Places to fight in. The board hides x 288..992, so the middle stays calm, and a mid-tone lies behind each leader."""
