name: Release

# It keeps the packages as the run's artifact, and publishes nothing.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - name: Install what the actions need
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - name: Check that the tag is the version
        run: grep -F "(SKEWLAB_VERSION ${GITHUB_REF_NAME#v})" cmake/Version.cmake
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: skewlab-${{ github.ref_name }}
          path: dist/
