"""What stands under the crosstable."""
