find_package(ICU REQUIRED COMPONENTS uc)

takeback_layer(USES game facts openings review analysis training PRIVATE ICU::uc)
