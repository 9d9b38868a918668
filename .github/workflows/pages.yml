# Publishes the static site. In the repository's settings, set the source of Pages to GitHub Actions.
name: Deploy the site

on: workflow_dispatch

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - name: Install git, for the checkout
        run: |
          apt-get update
          apt-get install -y --no-install-recommends git ca-certificates bzip2 make
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: make site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build-wasm/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
