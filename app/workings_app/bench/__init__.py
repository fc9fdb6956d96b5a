"""`workings bench`: the measurements of docs/speed.md."""
