find_package(tomlplusplus REQUIRED)

<<<<<<< Updated upstream
takeback_layer(USES sources library tactics engine store text PRIVATE tomlplusplus::tomlplusplus)
=======
takeback_layer(USES sources pgn files library engine store text PRIVATE tomlplusplus::tomlplusplus)
>>>>>>> Stashed changes
