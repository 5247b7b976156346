"""Every screen outside a battle."""
