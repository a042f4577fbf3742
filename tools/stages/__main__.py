"""Prove the Journey's stars anew, or show how hard its stages are."""

import argparse
import sys

from gem_columns.features.journey.stages import all_stages
from tools.stages import difficulty_report, proofs

parser = argparse.ArgumentParser(prog="python -m tools.stages", description=__doc__)
parser.add_argument("job", choices=("prove", "difficulty"))
parser.add_argument("numbers", nargs="*", type=int, metavar="STAGE", help="default: all")
difficulty = parser.add_argument_group("for difficulty")
difficulty.add_argument("--tries", type=int, default=20)
difficulty.add_argument("--first-seed", type=int, default=2000)
difficulty.add_argument("--speed", type=int, default=100, help="of the game, in percent")
difficulty.add_argument("--players", nargs="+", choices=difficulty_report.PLAYER_NAMES, help="default: all")
args = parser.parse_args()
stages = [stage for stage in all_stages() if stage.number in args.numbers or not args.numbers]
if args.job == "difficulty":
    seeds = range(args.first_seed, args.first_seed + args.tries)
    difficulty_report.show(stages, args.players or difficulty_report.PLAYER_NAMES, seeds, args.speed / 100)
elif not proofs.prove(stages):
    sys.exit(1)
