"""The front end. It holds no rule: it shows views, sends actions, and animates events."""
