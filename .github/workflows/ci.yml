name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The tests wait for orphaned engines to be reaped, which takes an init process.
      options: --init
    timeout-minutes: 60
    steps:
      - name: Install git, for the checkout
        run: |
          apt-get update
          apt-get install -y --no-install-recommends git ca-certificates bzip2
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
