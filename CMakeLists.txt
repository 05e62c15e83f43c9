# Sources, tests and assets are found by their place and name: see docs/building.md.
cmake_minimum_required(VERSION 3.18)
project(kazik C)
include(CheckCCompilerFlag)

option(KAZIK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(KAZIK_WERROR "Treat warnings as errors" OFF)

# ---- Flags. build.bat reads the same flag files.

if(MSVC)
    set(flag_file "${PROJECT_SOURCE_DIR}/tools/compile/msvc.flags")
    set(avx2_flags /arch:AVX2)
    set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded)
else()
    set(flag_file "${PROJECT_SOURCE_DIR}/tools/compile/gcc.flags")
    set(avx2_flags -mavx2)
    set(kernel_flags -O3)
    set(CMAKE_C_FLAGS_RELEASE -O2)
endif()
file(STRINGS "${flag_file}" flags)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${flag_file}")
if(KAZIK_WERROR)
    list(APPEND flags -Werror)
endif()
if(KAZIK_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    list(APPEND flags ${sanitizers} -O1 -g1 -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
    set(kernel_flags -O1)
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:C>:${flags}>")

set(has_avx2 FALSE)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    set(has_avx2 TRUE)
endif()
if(MINGW AND has_avx2)
    # GCC spills AVX registers to a stack that Windows aligns to 16 bytes only (GCC bug 54412).
    list(APPEND avx2_flags -Wa,-muse-unaligned-vector-move)
    check_c_compiler_flag(-Wa,-muse-unaligned-vector-move KAZIK_UNALIGNED_MOVES)
    set(has_avx2 ${KAZIK_UNALIGNED_MOVES})
endif()

# ---- The library that every program links.

if(WIN32)
    enable_language(RC)
    set(entry_point "${PROJECT_SOURCE_DIR}/src/platform/win32/main.c")
    set(other_back_end posix)
    set(system_libraries user32 gdi32 winmm shell32 advapi32 dwmapi)
else()
    set(entry_point "${PROJECT_SOURCE_DIR}/src/platform/posix/main.c")
    set(other_back_end win32)
    set(system_libraries m pthread)
endif()
if(MINGW)
    # With sections aligned to pages in the file, Wine maps the assets instead of reading them all.
    add_link_options(-static -s -Wl,--file-alignment=4096)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "/src/platform/${other_back_end}/")
list(REMOVE_ITEM sources "${entry_point}")
if(NOT has_avx2)
    list(FILTER sources EXCLUDE REGEX "_avx2\\.c$")
    add_compile_definitions(KAZIK_NO_AVX2)
endif()
foreach(source IN LISTS sources)
    if(source MATCHES "_(avx2|sse2|plain)\\.c$")
        set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_OPTIONS ${kernel_flags})
    endif()
    if(KAZIK_SANITIZE AND has_avx2 AND source MATCHES "/kernels_(plain|sse2)\\.c$")
        # Checked, these need seconds a frame. Their AVX2 twin, the same source, is checked.
        set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_OPTIONS -O2 -fno-sanitize=all)
    endif()
    if(source MATCHES "_avx2\\.c$")
        set_property(SOURCE "${source}" APPEND PROPERTY COMPILE_OPTIONS ${avx2_flags})
    endif()
endforeach()

include(tools/compile/embed.cmake)
add_library(kazik_library STATIC ${sources})
target_include_directories(kazik_library PUBLIC src)
target_link_libraries(kazik_library PUBLIC ${system_libraries})

function(add_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE kazik_library kazik_assets)
endfunction()

# ---- Programs.

if(WIN32)
    set(resources "${PROJECT_SOURCE_DIR}/src/platform/win32/kazik")
    add_program(kazik WIN32 "${entry_point}" "${resources}.rc")
    set_property(SOURCE "${resources}.rc" PROPERTY OBJECT_DEPENDS
        "${resources}.ico" "${resources}.manifest" "${PROJECT_SOURCE_DIR}/src/platform/version.h")
    if(MSVC)
        target_link_options(kazik PRIVATE /MANIFEST:NO) # kazik.rc brings the manifest.
    endif()
    add_executable(send_message tests/window/win32/send_message.c)
else()
    add_program(kazik-headless "${entry_point}")
endif()

file(GLOB referee_sources CONFIGURE_DEPENDS tests/referee/*.c)
if(referee_sources)
    add_program(kazik-rules ${referee_sources})
endif()

if(NOT WIN32) # For the trials of docs/reliability.md.
    file(GLOB replay_sources CONFIGURE_DEPENDS tests/fuzz/*targets.c)
    add_program(kazik-replay tests/fuzz/replay.c ${replay_sources})
endif()
if(NOT WIN32 AND NOT KAZIK_SANITIZE)
    add_library(kazik-shim MODULE tests/shim/shim.c)
    target_link_libraries(kazik-shim PRIVATE ${CMAKE_DL_LIBS})
endif()

# ---- Unit tests: `cmake --build DIR --target unit_tests`, then `ctest --test-dir DIR`.

enable_testing()
add_custom_target(unit_tests)
file(GLOB test_sources CONFIGURE_DEPENDS tests/unit/test_*.c)
foreach(source IN LISTS test_sources)
    get_filename_component(name "${source}" NAME_WE)
    add_program(${name} EXCLUDE_FROM_ALL "${source}")
    add_dependencies(unit_tests ${name})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endforeach()
