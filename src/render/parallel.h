#pragma once

#include "threads/parallel.h"
