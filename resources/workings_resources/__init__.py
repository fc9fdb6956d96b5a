"""Files that ship with Workings: the model, the icon and example problems."""
