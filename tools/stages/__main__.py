"""Prove the Journey's stars anew, or show how hard its challenges are."""

import argparse
import sys

from gem_columns.features.journey.stages import all_stages
from tools.stages import difficulty_report, proofs

parser = argparse.ArgumentParser(prog="python -m tools.stages", description=__doc__)
parser.add_argument("job", choices=("prove", "difficulty"))
parser.add_argument("numbers", nargs="*", type=int, metavar="STAGE", help="default: all")
parser.add_argument("--tries", type=int, default=20, help="for difficulty")
args = parser.parse_args()
stages = [stage for stage in all_stages() if stage.number in args.numbers or not args.numbers]
if args.job == "difficulty":
    difficulty_report.show(stages, args.tries)
elif not proofs.prove(stages):
    sys.exit(1)
