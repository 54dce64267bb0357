find_package(tomlplusplus REQUIRED)

takeback_layer(USES library engine store text PRIVATE tomlplusplus::tomlplusplus)
