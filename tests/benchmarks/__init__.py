import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the app does, before numpy loads
