takeback_layer(USES chess)
