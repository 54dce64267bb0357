takeback_layer(USES base)
