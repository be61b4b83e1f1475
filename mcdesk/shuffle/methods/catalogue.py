"""Every method with its usual settings, by the name that the command line knows."""

from mcdesk.shuffle.methods.faro import Faro
from mcdesk.shuffle.methods.method import ShuffleMethod
from mcdesk.shuffle.methods.overhand import Overhand
from mcdesk.shuffle.methods.riffle import Riffle
from mcdesk.shuffle.methods.smoosh import Smoosh
from mcdesk.shuffle.methods.top_to_random import TopToRandom

METHODS: dict[str, ShuffleMethod] = {
    "riffle": Riffle(),
    "overhand": Overhand(),
    "top-to-random": TopToRandom(),
    "smoosh": Smoosh(),
    "faro-out": Faro(inward=False),
    "faro-in": Faro(inward=True),
}


def method_name(method: ShuffleMethod) -> str:
    """The same in every language, for files."""
    alike = [name for name, usual in METHODS.items() if type(usual) is type(method)]
    return next((name for name in alike if METHODS[name] == method), alike[0])
