"""Files of problems in, answer keys out."""
