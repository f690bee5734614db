# conda env create --file environment.yml, from the top of a checkout.
name: wikityper
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  # conda-forge has no Snakemake. liblinear-official compiles on install, with the system's C++ compiler.
  - pip:
      - --requirement requirements.lock
      - --editable .
