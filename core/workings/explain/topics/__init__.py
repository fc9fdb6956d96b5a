"""The sentence for each rule of each topic."""
