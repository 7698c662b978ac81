#pragma once

#include "app/console.h"
#include "app/export_request.h"

namespace burin {

/// Does every job that can be done, and tells of warnings and failures on standard error.
ExitStatus runExport(const ExportRequest& request);

} // namespace burin
