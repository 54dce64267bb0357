takeback_layer(USES chess facts review tactics analysis explain)
