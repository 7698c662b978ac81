cmake_minimum_required(VERSION 4.4)
project(Burin VERSION 0.1.0 DESCRIPTION "An exact vector drawing editor" LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Burin needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # The compiler's own library may be newer than the system's, and in no folder that the loader searches.
    add_link_options(-static-libstdc++)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

set(BURIN_SANITIZE "" CACHE STRING "What to give to -fsanitize=")
if(BURIN_SANITIZE)
    add_compile_options(-fsanitize=${BURIN_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${BURIN_SANITIZE})
    add_compile_definitions(BURIN_SANITIZED _GLIBCXX_ASSERTIONS)
endif()

find_package(PkgConfig REQUIRED)
# A prefix that is given for its Qt may hold halves of other libraries. PKG_CONFIG_PATH still finds whole ones.
set(PKG_CONFIG_USE_CMAKE_PREFIX_PATH OFF)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport)

# Qt 6.4's moc cannot parse the standard library's newer headers, and has no need of them.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+")

# The manual and the translations lie at the same path from the program, whether it is installed or not.
include(GNUInstallDirs)
set(BURIN_ID org.burin.Burin)
file(RELATIVE_PATH BURIN_DATA_FOLDER ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/burin)
cmake_path(ABSOLUTE_PATH BURIN_DATA_FOLDER BASE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} NORMALIZE OUTPUT_VARIABLE BURIN_BUILT_DATA)

include(CTest)
add_subdirectory(src)
add_subdirectory(translations)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
