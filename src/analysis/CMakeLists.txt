takeback_layer(USES facts game review)
