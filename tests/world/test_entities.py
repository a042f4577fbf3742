from gem_columns.world.entities import World


def test_components_are_found_by_their_type():
    world = World()
    both, one = world.spawn("name", 3), world.spawn(4)
    world.detach(both, str)
    assert (world.each(int), world.each(str), world.get(one, int)) == ([(both, 3), (one, 4)], [], 4)


def test_matching_up_keeps_what_stays_and_makes_anew_what_was_cleared_away():
    world, group = World(), {}
    world.reconcile(group, ["kept", "gone"])
    kept = group["kept"]
    assert [component for _, component in world.reconcile(group, ["new", "kept", "new"])] == ["new"]
    assert (group["kept"], sorted(name for _, name in world.each(str))) == (kept, ["kept", "new"])
    world.destroy_all()
    assert len(world.reconcile(group, ["new", "kept"])) == 2


def test_deletion_waits_for_the_sweep_and_may_be_asked_twice():
    world = World()
    entity = world.spawn("name")
    world.destroy(entity)
    world.destroy(entity)
    assert (world.get(entity, str), entity in world, world.each(str)) == ("name", False, [])
    assert (world.sweep(), len(world)) == ([{str: "name"}], 0)
    world.destroy(entity)
    assert world.sweep() == []
