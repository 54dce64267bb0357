takeback_layer(USES chess facts review tactics)
