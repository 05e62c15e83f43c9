"""What the tours of every place share: where to go, what to do there, and what to look for."""

import subprocess

from harness import HOST

LISTED = subprocess.run([HOST, "--list"], capture_output=True, text=True, check=True).stdout
PLACES = dict(line.split() for line in LISTED.splitlines())
# A whole round of these lasts many minutes.
LONG_GAMES = {"bowling", "eightball", "pyramid", "dominoes", "durak", "buckshot", "clover"}
PASTIMES = {
    "tournament": "act 12\nwait 3000\n",
    "shop": "key right\nwait 340\n" * 13,
    "fortune": "key space\nwait 1400\n" * 9 + "key t\n" + "key right\nwait 700\n" * 10,
    "cabaret": "key r\nwait 340\nkey 2\nwait 9000\nkey f\nwait 4000\n",
    "rooftop": "press rooftop.fold\nwait 2500\npress rooftop.throw\nwait 12000\n",
    "bar": "key 1\nwait 7000\n",
}
# The words alone, three times in a second of play.
PROOF = "scenery off\ninterval 333\ndraw 1\n"
FAULTS = ("text.clipped", "text.overlapping", "text.unfilled", "text.missing_glyphs",
          "text.missing_strings")
