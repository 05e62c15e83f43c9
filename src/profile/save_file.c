// Reads and renames single saves.
#include "profile/save_file.h"

#include "base/text_builder.h"

void save_file_read(save_file_t *file, arena_t *arena)
{
    file_status_t status =
        platform_read_file(file->path, SAVE_SIZE_LIMIT, arena, &file->contents, &file->problem);
    if (status == FILE_READ) {
        file->verdict =
            save_decode(file->contents, &file->profile, &file->sequence, &file->problem);
    } else if (status == FILE_TOO_LARGE) {
        file->verdict = SAVE_FOREIGN;
    } else {
        file->verdict = status == FILE_MISSING ? SAVE_MISSING : SAVE_UNREADABLE;
    }
}

bool save_file_set_aside(const char *path, const char *label, problem_t *problem)
{
    char aside[PATH_CAPACITY];
    text_builder_t builder = text_builder_over(aside, sizeof aside);
    text_builder_add(&builder, "%s.%s-%08x", path, label, (unsigned)platform_entropy());
    return platform_rename_file(path, aside, problem);
}
