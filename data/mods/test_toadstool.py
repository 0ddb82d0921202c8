from toadstool import MOD, ripen

from greenhouse import catalog_with
from greenhouse.testing import Bench


def test_another_comes_up_on_the_fourth_quiet_move():
    bench = Bench("r a", blockers="T .", catalog=catalog_with(MOD))
    bench.run(ripen, ripen, ripen)
    assert bench.blockers == "T1 ."
    bench.run(ripen)
    assert bench.blockers == "T1 T1"
