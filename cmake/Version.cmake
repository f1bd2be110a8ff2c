# The one place that gives the version, to the program and to every package.
set(SKEWLAB_VERSION 1.1.0)
