"""Runs in a Python that has spaCy. Answers each JSON list of texts with the seconds it took."""

import json
import sys
import time

import spacy

parse = spacy.load("en_core_web_sm")
for line in sys.stdin:
    texts = json.loads(line)
    start = time.process_time()
    for text in texts:
        parse(text)
    print(time.process_time() - start, flush=True)
