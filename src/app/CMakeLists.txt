find_package(tomlplusplus REQUIRED)

takeback_layer(USES sources pgn files library tactics explain os engine store text llm PRIVATE tomlplusplus::tomlplusplus)
