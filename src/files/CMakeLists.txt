find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibArchive REQUIRED)

takeback_layer(USES game PRIVATE ICU::uc LibArchive::LibArchive)
