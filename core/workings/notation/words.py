"""The key of a word: one spelling for all its inflections."""

from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer

_SINGULARS = {
    "children": "child", "men": "man", "women": "woman", "people": "person", "feet": "foot", "teeth": "tooth",
    "geese": "goose", "mice": "mouse", "oxen": "ox", "dice": "die", "leaves": "leaf", "loaves": "loaf",
    "shelves": "shelf", "knives": "knife", "wolves": "wolf", "calves": "calf", "scarves": "scarf", "wives": "wife",
    "elves": "elf", "thieves": "thief", "buses": "bus", "busses": "bus", "quizzes": "quiz", "radii": "radius",
    "cacti": "cactus", "vertices": "vertex", "foci": "focus", "lbs": "lb", "hrs": "hr", "kgs": "kg", "kms": "km",
}  # fmt: skip


@lru_cache(maxsize=50_000)
def word_key(word: str) -> str:
    lower = word.lower()
    if lower.startswith("'"):
        return lower.replace(" ", "")
    if lower.endswith(("smen", "emen", "rmen")):  # salesmen, firemen, fishermen
        lower = lower[:-2] + "an"
    return str(EnglishStemmer().stemWord(_SINGULARS.get(lower, lower)))  # a stemmer cannot be shared between threads
