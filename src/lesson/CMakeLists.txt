takeback_layer(USES chess facts openings tactics review analysis explain repertoire)
