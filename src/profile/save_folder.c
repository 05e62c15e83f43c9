// Claims the folder anew before each write, so saving resumes when a full disk gets room again.
#include "profile/save_folder.h"

#include "base/text_builder.h"

static void join_path(char path[PATH_CAPACITY], const char *parent, const char *name)
{
    text_builder_t builder = text_builder_over(path, PATH_CAPACITY);
    text_builder_add(&builder, "%s/runtime/%s", parent, name);
}

void save_folder_locate(save_folder_t *folder, const char *parent)
{
    join_path(folder->profiles_path, parent, "profiles");
    join_path(folder->settings_path, parent, "settings.txt");
    join_path(folder->lock_path, parent, "lock");
}

bool save_folder_claim(save_folder_t *folder, problem_t *problem)
{
    if (!folder->is_second_copy && !platform_make_folders(folder->profiles_path, problem)) {
        return false;
    }
    if (!folder->is_second_copy && !folder->lock) {
        lock_status_t status = platform_lock_file(folder->lock_path, &folder->lock, problem);
        if (status == LOCK_FAILED) {
            return false;
        }
        folder->is_second_copy = status == LOCK_BUSY;
    }
    return !folder->is_second_copy ||
           problem_set(problem, "another copy of the game is already running with these saves");
}

void save_folder_release(save_folder_t *folder)
{
    platform_unlock_file(folder->lock);
    folder->lock = NULL;
}

void save_folder_write(save_folder_t *folder, file_write_t *write)
{
    write->failed = write->contents.size > 0 &&
                    !(save_folder_claim(folder, &write->problem) &&
                      platform_replace_file(write->path, write->contents, &write->problem));
}

bool save_folder_remove_twins(save_folder_t *folder, int file_number, problem_t *problem)
{
    bool is_removed = save_folder_claim(folder, problem);
    for (int twin = 0; is_removed && twin < TWIN_COUNT; twin++) {
        char path[PATH_CAPACITY];
        roster_twin_path(folder->profiles_path, file_number, twin, path);
        arena_t arena = {0};
        bytes_t contents;
        is_removed = platform_read_file(path, 0, &arena, &contents, problem) == FILE_MISSING ||
                     save_file_set_aside(path, "deleted", problem);
        arena_release(&arena);
    }
    return is_removed;
}
