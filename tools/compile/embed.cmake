# Defines the target kazik_assets, which holds every file under assets/.

set(asset_root "${PROJECT_SOURCE_DIR}/assets")
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE "${asset_root}" "${asset_root}/*")
list(FILTER assets EXCLUDE REGEX "^people/.*/anchors\\.txt$") # Only the generators read them.
list(SORT assets)
list(TRANSFORM assets PREPEND "${asset_root}/" OUTPUT_VARIABLE asset_files)

# Leaves an unchanged file alone, so that configuring again rebuilds nothing.
function(write_generated name text)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/${name}" CONTENT "@text@" @ONLY)
endfunction()

# Resource 1 lists the paths, one a line, and the files follow in that order. They are numbered
# because rc.exe and windres disagree about quoted names. build.bat writes the same two files.
function(embed_as_resources)
    set(index "${PROJECT_BINARY_DIR}/assets.txt")
    set(script "#pragma code_page(65001)\n1 RCDATA \"${index}\"\n")
    set(number 1)
    foreach(file IN LISTS asset_files)
        math(EXPR number "${number} + 1")
        string(APPEND script "${number} RCDATA \"${file}\"\n")
    endforeach()
    list(JOIN assets "\n" paths)
    write_generated(assets.txt "${paths}\n")
    write_generated(assets.rc "${script}")

    add_library(kazik_assets OBJECT "${PROJECT_BINARY_DIR}/assets.rc")
    set_source_files_properties("${PROJECT_BINARY_DIR}/assets.rc"
        PROPERTIES OBJECT_DEPENDS "${asset_files};${index}")
endfunction()

function(embed_with_assembler library_kind)
    set(source "#include \"platform/posix/embedded.h\"\n")
    set(rows "")
    set(number 0)
    foreach(path IN LISTS assets)
        math(EXPR number "${number} + 1")
        string(APPEND source
            "__asm__(\".pushsection .rodata; .balign 16; start${number}: \"\n"
            "        \".incbin \\\"${asset_root}/${path}\\\"; end${number}: .popsection\");\n"
            "extern const uint8_t start${number}[], end${number}[];\n")
        string(APPEND rows "    {\"${path}\", start${number}, end${number}},\n")
    endforeach()
    string(APPEND source "static const embedded_file_t files[] = {\n${rows}};\n"
        "const embedded_file_t *embedded_files(int *count) { *count = ${number}; return files; }\n")
    write_generated(assets.c "${source}")

    add_library(kazik_assets ${library_kind} "${PROJECT_BINARY_DIR}/assets.c")
    target_include_directories(kazik_assets PRIVATE "${PROJECT_SOURCE_DIR}/src")
    set_source_files_properties("${PROJECT_BINARY_DIR}/assets.c"
        PROPERTIES OBJECT_DEPENDS "${asset_files}")
endfunction()

if(WIN32)
    embed_as_resources()
elseif(KAZIK_SANITIZE)
    # Dozens of test programs share one copy, and new art relinks none of them.
    set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
    embed_with_assembler(SHARED)
else()
    embed_with_assembler(STATIC)
endif()
