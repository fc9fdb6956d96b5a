"""An offline math tutor."""
