from hypothesis import given, settings

from gem_columns.features.clips.chain_search import find_lock, find_longest, has_chain
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.resolver import resolve
from tests.helpers import finish, recordings


@settings(max_examples=15)
@given(recordings())
def test_any_lock_of_any_game_is_found_again_with_its_chain(recording):
    locks, seats = MatchRecorder(recording).locks, range(len(recording.setup.seats))
    for seat, lock in locks[:2] + locks[-2:]:
        turn = finish(find_lock(recording, seat, lock))
        assert (turn.result, turn.chain) == (
            resolve(turn.game.board, lock.piece, lock.column, turn.game.level),
            lock.chain,
        )
    longest = max((lock.chain for _, lock in locks), default=0)
    assert has_chain(recording, seats) == (longest > 1)
    assert not locks or finish(find_longest(recording, seats)).chain == longest
