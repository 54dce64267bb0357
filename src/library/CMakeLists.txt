find_package(ICU REQUIRED COMPONENTS uc)

takeback_layer(USES game facts openings review analysis explain training endgames repertoire report PRIVATE ICU::uc)
