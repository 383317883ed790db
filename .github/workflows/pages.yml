# Publishes the static site on GitHub Pages. docs/hosting/site.md has the steps.
name: Publish the site

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    # A copy that has not switched Pages on is not sent a failure for every push.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install .
      - name: Build, with the course or house rules that were uploaded last
        env:
          ROOMS: ${{ vars.KINGSWIDGET_ROOMS }}
        run: |
          file=$(git -c core.quotePath=false log --format= --name-only -- ':(glob)*.toml' ':!pyproject.toml' |
            while IFS= read -r name; do if [ -f "$name" ]; then echo "$name"; fi; done | sed -n 1p)
          if [ -z "$file" ]; then
            kingswidget site _site ${ROOMS:+--rooms "$ROOMS"}
          elif grep -qiE '\[\[ *lesson' "./$file"; then
            kingswidget site _site --course "./$file" ${ROOMS:+--rooms "$ROOMS"}
          else
            kingswidget site _site --rules "./$file" ${ROOMS:+--rooms "$ROOMS"}
          fi
      - uses: actions/upload-pages-artifact@v5
      - id: deploy
        uses: actions/deploy-pages@v5
