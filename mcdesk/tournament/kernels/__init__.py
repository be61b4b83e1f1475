"""Each plays the rest of an event in a batch of trials. A system says which one it needs."""
