"""Paths, and the shortcuts that stand in for a search while numbers are chosen."""

from everysquare.core.grid import Grid
from everysquare.core.rng import Rng
from everysquare.dealing.paths import leaps, snake, stir
from everysquare.dealing.rivals import Rivals, near_rivals


def random_paths(width, height, count):
    rng, path, grid = Rng("paths"), snake(Grid(width, height)), Grid(width, height)
    for _ in range(count):
        stir(path, grid, 200, rng)
        yield list(path)


def test_stirring_frees_a_path_from_walls():
    grid = Grid(5, 4, (((0, 1), (0, 2)), ((1, 1), (1, 2))))
    path = snake(grid)
    assert leaps(path, grid)
    stir(path, grid, 500, Rng("walls"))
    assert not leaps(path, grid)
    assert sorted(path) == list(range(20))


def test_near_rivals_are_other_paths_with_the_same_ends():
    grid = Grid(6, 5)
    pairs = [(path, rival) for path in random_paths(6, 5, 40) for rival in near_rivals(path, grid)]
    assert len(pairs) > 100
    for path, rival in pairs:
        assert rival != path
        assert (rival[0], rival[-1], sorted(rival)) == (path[0], path[-1], sorted(path))
        assert not leaps(rival, grid)


def test_packed_rivals_agree_with_checking_each_in_turn():
    answer, *others = random_paths(12, 12, 60)
    rivals, rng = Rivals(answer), Rng("places")
    for other in others:
        rivals.add(other)
    for _ in range(100):
        places = sorted({rng.below(144) for _ in range(3)})
        squares = [answer[place] for place in places]
        in_order = sum(sorted(squares, key=other.index) == squares for other in others)
        assert rivals.left(places) == in_order
