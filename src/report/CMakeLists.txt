takeback_layer(USES game facts review analysis explain tactics endgames repertoire)
