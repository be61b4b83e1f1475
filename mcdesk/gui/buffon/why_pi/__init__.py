"""Why the crossings find pi: first with a sine curve, and then with a bent wire."""
