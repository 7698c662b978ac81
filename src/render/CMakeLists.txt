burin_module(render USES scene raster QT Gui)

# Its loops over pixels are left to the compiler to vectorise.
set_source_files_properties(drafts.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
