import re

import pytest

from nouncoref.errors import InputError
from nouncoref.learn.memory.options import Options, parse_options


def test_spellings():
    assert parse_options("") == parse_options("-a IB1 -k 1 -w gr -m O -L 1 -d Z") == Options()
    assert parse_options("-aigtree -wX2") == Options(igtree=True, weighting="x2")
    assert parse_options("-dED:2.5:3") == Options(decay="ED", alpha=2.5, beta=3)
    metrics = ["numeric", "mvdm", "numeric", "numeric", "ignore"]
    assert parse_options("-mM:N1,3-4:I5").metrics(5) == metrics
    assert parse_options("+vdb+di +vs -F C4.5", files=True).shown == {"db", "di", "s"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *[(option, f"option {option} is not") for option in ["-a2", "-mC", "-mS", "+x", "-R1", "-k0", "-w5", "+vdb"]],
        *[(option, f"option {option} is not") for option in ["-k", "-k1.5", "-mO:N3-1", "-dED2:3", "k3", "--Beam=2"]],
        ("-k1 -k2", "-k is given twice"),
        ("-mO:N1-3:I2", "feature 2 two metrics"),
        ("-a1 -k3", "IGTree"),
        ("-a1 -mO:M1", "IGTree"),
    ],
)
def test_refusals_name_the_option(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        parse_options(text)
