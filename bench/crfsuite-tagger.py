"""Trains a CRFsuite tagger with the usual clues, and tests it.

Arguments: a training file, a test file, an algorithm, its iterations, and where to write the
accuracy. A line has a word and its tag, and a blank line ends a sentence.
"""
import sys

import pycrfsuite


def read(path):
    with open(path, encoding="utf8") as text:
        blocks = text.read().strip().split("\n\n")
    return [list(zip(*(line.rsplit(None, 1) for line in block.split("\n")))) for block in blocks]


def clues(words):
    lower = ["<s>", "<s>", *(word.lower() for word in words), "</s>", "</s>"]
    return [
        [
            "bias",
            f"word={word}",
            *(f"word{offset}={lower[at + 2 + offset]}" for offset in (-2, -1, 0, 1, 2)),
            *(f"last{size}={lower[at + 2][-size:]}" for size in (1, 2, 3, 4)),
            *(f"first{size}={lower[at + 2][:size]}" for size in (1, 2, 3)),
            f"shape={word[0].isupper()}{word.isupper()}{any(map(str.isdigit, word))}{'-' in word}",
        ]
        for at, word in enumerate(words)
    ]


train, test, algorithm, iterations, out = sys.argv[1:]
penalty = {"c2": 0.1} if algorithm == "lbfgs" else {}
trainer = pycrfsuite.Trainer(algorithm, {"max_iterations": int(iterations), **penalty}, False)
for words, tags in read(train):
    trainer.append(clues(words), tags)
trainer.train(f"{out}.model")

tagger = pycrfsuite.Tagger()
tagger.open(f"{out}.model")
right = [own == tag for words, tags in read(test) for own, tag in zip(tagger.tag(clues(words)), tags)]
with open(out, "w") as file:
    print(sum(right) / len(right), file=file)
