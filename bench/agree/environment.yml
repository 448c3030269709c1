channels:
  - conda-forge
  - nodefaults
dependencies:
  # conda-forge builds arch for no later Python.
  - python=3.11
  - arch-py
  - pandas
