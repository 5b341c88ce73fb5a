name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12 # the formatter's version decides what the lint accepts
    timeout-minutes: 30
    steps:
      - name: Install git, without which the checkout has no history
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - name: Tests, lint and the instruction gate
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run

  time:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - name: The time gate on the built-in solvers, against the target branch
        uses: ./.github/actions/gate
