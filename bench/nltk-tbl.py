"""Trains NLTK's Brill tagger as Kindred's preset `nltk` does: python3 nltk-tbl.py TRAINING_FILE

The file has a word and its tag on each line, and a blank line after each sentence.
"""

import sys

from nltk.tag import BrillTaggerTrainer, RegexpTagger, UnigramTagger
from nltk.tag.brill import brill24

with open(sys.argv[1], encoding="utf8") as file:
    blocks = file.read().strip().split("\n\n")
sentences = [[tuple(line.split()) for line in block.split("\n")] for block in blocks]

start = UnigramTagger(sentences, backoff=RegexpTagger([("[A-Z]", "NNP"), ("", "NN")]))
trainer = BrillTaggerTrainer(start, brill24(), deterministic=True)
tagger = trainer.train(sentences, max_rules=sys.maxsize, min_score=2)
print(len(tagger.rules()), "rules")
