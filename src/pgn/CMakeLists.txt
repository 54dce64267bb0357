takeback_layer(USES game)
