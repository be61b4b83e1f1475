"""The four shapes that every layout comes down to, each read into a listing."""
