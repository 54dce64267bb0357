#pragma once

#include "app/doctor.hpp"
#include "app/settings.hpp"
#include "cluster/broker.hpp"

namespace takeback::app {

/// Throws a usage error if the settings name no broker, or name it wrongly.
cluster::Broker broker_of(const Settings& settings);

/// Throws base::Error if the broker cannot be used.
Check examine_broker(const Settings& settings);

}  // namespace takeback::app
