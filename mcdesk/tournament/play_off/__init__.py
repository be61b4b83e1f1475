"""Play-offs for first place, exactly for small groups and sampled for any."""
