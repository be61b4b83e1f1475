"""Everyone's chances: sampled, or enumerated when few games are left."""
