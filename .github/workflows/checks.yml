name: Checks and release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      # The system whose packages scripts/tools.sh names, and against whose C library the Arma 3 extension is built.
      image: debian:bookworm
      # The sanitizers need address randomisation switched off, which Docker's default profile forbids.
      options: --init --shm-size=1g --security-opt seccomp=unconfined
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git curl bzip2
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # For SeaweedFS, the S3 server of the tests.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/test
      - name: Build the archive, whose version must be the tag's
        if: github.ref_type == 'tag'
        run: |
          scripts/release
          scripts/check-release "target/hotwash-${GITHUB_REF_NAME#v}.zip"
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: release
          path: target/hotwash-*

  release:
    if: github.ref_type == 'tag'
    needs: checks
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes hotwash-*
        env:
          GH_TOKEN: ${{ github.token }}
