"""skewlab's figures in MkDocs (the plugin `skewlab`) and in Sphinx (the extension `skewlab_docs.sphinx`)."""
