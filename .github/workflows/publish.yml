# A push to main publishes the pocket edition to GitHub Pages, and a release gets its packages.
# In the repository's settings, Pages must have "GitHub Actions" as its source.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  pocket:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: tools/build-pocket
      - if: github.event_name != 'release'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/pocket
      - run: tar -czf parlour-pocket.tar.gz -C build pocket && cp build/pocket/parlour.html .
      - uses: actions/upload-artifact@v4
        with:
          name: release-pocket
          path: |
            parlour-pocket.tar.gz
            parlour.html

  pages:
    if: github.event_name != 'release'
    needs: pocket
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  packages:
    if: github.event_name == 'release'
    runs-on: ubuntu-24.04
    # The oldest system that they should run on.
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./run --version
      - run: apt-get install -y --no-install-recommends dpkg-dev file
      - run: cpack --config build/release/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: release-packages
          path: |
            packages/*.deb
            packages/*.tar.gz

  attach:
    needs: [pocket, packages]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release upload "$TAG" ./* --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
