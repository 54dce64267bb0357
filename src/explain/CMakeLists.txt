takeback_layer(USES chess facts tactics review)
