from gem_columns.scene.world import World


def test_components_are_found_by_their_type():
    world = World()
    both, one = world.spawn("name", 3), world.spawn(4)
    world.detach(both, str)
    assert (world.each(int), world.each(str), world.get(one, int)) == ([(both, 3), (one, 4)], [], 4)


def test_deletion_waits_for_the_sweep_and_may_be_asked_twice():
    world = World()
    entity = world.spawn("name")
    world.destroy(entity)
    world.destroy(entity)
    assert world.count(str) == 1
    assert (world.sweep(), world.count(str), len(world)) == ([{str: "name"}], 0, 0)
    world.destroy(entity)
    assert world.sweep() == []
