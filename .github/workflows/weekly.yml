# The slow tier of the tests, which is `scripts/test --full`, with a job for each part.
name: Slow checks

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      checks: ${{ steps.list.outputs.checks }}
    steps:
      - uses: actions/checkout@v4
      - id: list
        run: |
          checks=$(jq -cn '$ARGS.positional' --args tests/full/* 'scripts/test --sanitized -L long')
          echo "checks=$checks" >>"$GITHUB_OUTPUT"

  check:
    needs: list
    name: ${{ matrix.check }}
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --privileged # tests/full/bare-debian mounts file systems
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        check: ${{ fromJSON(needs.list.outputs.checks) }}
    steps:
      - name: Install git, without which the checkout has no history
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - if: matrix.check == 'tests/full/versions' || matrix.check == 'tests/full/action'
        uses: mamba-org/setup-micromamba@v2
      - name: Run the check
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          scripts/packages build run gate test
          ${{ matrix.check }}
