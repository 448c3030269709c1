channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pytorch-cpu
  - scikit-learn
  - numba
  - pandas
  - pyarrow-core
  - ruff
  - mypy
