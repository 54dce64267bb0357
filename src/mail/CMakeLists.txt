find_package(ICU REQUIRED COMPONENTS uc)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

takeback_layer(USES library net picture text PRIVATE ICU::uc PkgConfig::sodium)
