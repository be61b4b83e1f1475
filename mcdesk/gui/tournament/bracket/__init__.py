"""A knockout's bracket, which takes the place of the crosstable."""
