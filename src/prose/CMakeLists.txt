takeback_layer(USES chess tactics review explain)
