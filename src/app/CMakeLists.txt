find_package(tomlplusplus REQUIRED)

takeback_layer(USES library tactics engine store text PRIVATE tomlplusplus::tomlplusplus)
