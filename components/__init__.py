"""Plain, frozen data: components, actions, events, views and content definitions. No rule lives here."""
