# Publishes the static site. In the repository's settings, set Pages' source to "GitHub Actions" first.
# To offer "Play with friends", set the repository variable PONDSIDE_SERVER to a server's address.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install Pondside
        run: pip install -c constraints.txt .
        env:
          CC: /nonexistent # the site carries the engine as source, so it needn't be compiled
      - name: Write the site
        run: pondside site build/site ${SERVER:+--server "$SERVER"}
        env:
          SERVER: ${{ vars.PONDSIDE_SERVER }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
