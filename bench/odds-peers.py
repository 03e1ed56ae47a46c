"""Times one workload in icepool or dyce, as the first call of this process.

    odds-peers.py PEER [WORKLOAD]

With no workload, prints the peer's version. Each peer is used in the quickest form that we found.
"""

import bisect
import gc
import importlib
import json
import math
import sys
import time
import warnings

warnings.simplefilter("ignore")
peer = importlib.import_module(sys.argv[1])

if peer.__name__ == "icepool":
    d = peer.d

    def keep(die, count, low=0, high=0):
        return die.pool(count)[low : count - high].sum()

    def reroll(die, *faces):
        return die.reroll(faces, depth="inf")

    def once(die, *faces):
        return die.reroll(faces, depth=1)

    def best(weights, count, kept):
        return peer.Die(weights).pool(count).highest(kept).expand().items()

else:
    d = peer.H

    def keep(die, count, low=0, high=0):
        return (count @ peer.P(die)).h(slice(low, count - high))

    def reroll(die, *faces):
        return peer.H({face: 1 for face in die if face not in faces})

    def once(die, *faces):
        return peer.H({face: len(faces) + (face not in faces) * die.total for face in die})

    def best(weights, count, kept):
        return (count @ peer.P(peer.H(weights))).rolls_with_counts(slice(-kept, None))


def in_order(die, each, minimums):
    whole = sum(die.values()) ** each
    short = (sum(w for score, w in die.items() if score < least) for least in minimums)
    return math.prod(whole - ways**each for ways in short), whole**6


def freely(die, count, minimums):
    """The die is first collapsed to the class's thresholds."""
    needs = sorted(least for least in minimums if least > 3)
    steps = [3, *needs]
    collapsed = {}
    for score, weight in die.items():
        step = steps[bisect.bisect_right(steps, score) - 1]
        collapsed[step] = collapsed.get(step, 0) + weight
    ways = whole = 0
    for scores, weight in best(collapsed, count, len(needs)):
        whole += weight
        ways += weight * all(score >= least for score, least in zip(scores, needs))
    return ways, whole


def classes(all_minimums):
    three = dict((3 @ d(6)).items())
    four = dict(keep(d(6), 4, low=1).items())
    methods = [(in_order, three, 1), (in_order, three, 2)]
    methods += [(freely, three, 6), (freely, three, 12), (freely, four, 6)]
    return [how(die, count, minimums) for minimums in all_minimums for how, die, count in methods]


if len(sys.argv) < 3:
    print(peer.__version__)
    sys.exit()

workload = compile(sys.argv[2], "workload", "eval")
gc.collect()
start = time.perf_counter()
result = eval(workload)
ms = (time.perf_counter() - start) * 1000

if isinstance(result, list):
    chances = [(index, *chance) for index, chance in enumerate(result)]
else:
    total = sum(weight for _, weight in result.items())
    chances = [(outcome, weight, total) for outcome, weight in sorted(result.items()) if weight]
print(json.dumps({"ms": ms, "chances": [[str(term) for term in terms] for terms in chances]}))
