"""One reader module per label format. `registry` lists them."""
