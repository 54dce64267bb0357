takeback_layer(USES chess game facts review explain training)
