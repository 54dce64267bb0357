takeback_layer(USES chess game facts openings review analysis explain training)
