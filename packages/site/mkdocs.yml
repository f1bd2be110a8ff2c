# scripts/release site builds this, once it has put the pages of the manual into docs/ here.
site_name: skewlab
site_description: See, explain and illustrate transforms
theme:
  name: material
  custom_dir: theme
  font: false
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features: [navigation.tabs]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: { icon: material/weather-night, name: Switch to the dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: { icon: material/weather-sunny, name: Switch to the light theme }
extra:
  generator: false
extra_css: [assets/site.css]
extra_javascript: [assets/site.js]
plugins:
  - search
  - skewlab
markdown_extensions:
  - attr_list
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true }
nav:
  - Home: index.md
  - Guides:
      - play.md
      - first-talk.md
      - first-figure.md
      - install.md
  - Gallery:
      - Every scene: gallery.md
      - gallery-skew.md
      - gallery-order-and-parents.md
      - gallery-matrices.md
      - gallery-perspective.md
      - gallery-3d.md
      - gallery-menko.md
      - gallery-more.md
  - Scenes:
      - scene-format.md
      - shapes.md
      - values.md
      - copies.md
      - perspective.md
      - space.md
      - menko.md
  - Using it:
      - controls.md
      - command-line.md
      - talks.md
      - figures.md
      - markdown.md
      - browser.md
      - Engines: engines.md
      - library.md
  - Inside:
      - performance.md
      - architecture.md
      - Libraries: libraries.md
  - Playground: playground/index.html
