find_package(tomlplusplus REQUIRED)

takeback_layer(USES sources pgn files library tactics explain engine store text PRIVATE tomlplusplus::tomlplusplus)
