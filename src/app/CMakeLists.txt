find_package(tomlplusplus REQUIRED)

takeback_layer(USES sources pgn files library tactics engine store text PRIVATE tomlplusplus::tomlplusplus)
