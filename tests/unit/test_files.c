// The platform's files, folders and locks, on whichever back end the test is built for.
#include "check.h"
#include "platform/platform.h"

static char folder[PATH_CAPACITY / 2];
static arena_t arena;
static problem_t problem;

static const char *path_of(const char *name)
{
    char *path = ARENA_NEW(&arena, char, PATH_CAPACITY);
    snprintf(path, PATH_CAPACITY, "%s/%s", folder, name);
    return path;
}

static bool write_text(const char *name, const char *text)
{
    bytes_t contents = {(const uint8_t *)text, strlen(text)};
    return platform_replace_file(path_of(name), contents, &problem);
}

static const char *read_text(const char *name)
{
    bytes_t contents;
    file_status_t status = platform_read_file(path_of(name), 100, &arena, &contents, &problem);
    return status == FILE_READ ? (const char *)contents.data : "unreadable";
}

static file_status_t status_of(const char *name, size_t size_limit)
{
    bytes_t contents;
    return platform_read_file(path_of(name), size_limit, &arena, &contents, &problem);
}

static void test_a_file_with_a_cyrillic_name_is_replaced_whole(void)
{
    CHECK(write_text("Сергей.txt", "a long first version"));
    CHECK(write_text("Сергей.txt", "second"));
    CHECK_TEXT(read_text("Сергей.txt"), "second");
    CHECK(write_text("Сергей.txt", ""));
    CHECK_TEXT(read_text("Сергей.txt"), "");
}

static void test_a_path_may_be_longer_than_260_characters(void)
{
    char name[PATH_CAPACITY / 4];
    int length = snprintf(name, sizeof name, "%0120d/%0120d/%0120d", 1, 2, 3);
    CHECK(platform_make_folders(path_of(name), &problem));
    snprintf(name + length, sizeof name - length, "/deep.txt");
    CHECK(write_text(name, "deep"));
    CHECK_TEXT(read_text(name), "deep");
}

static void test_the_size_limit_is_exact(void)
{
    static const size_t sizes[] = {1, 65535, 65536, 65537, 131072, 300000};
    uint8_t *data = ARENA_NEW(&arena, uint8_t, 300000);
    for (int i = 0; i < 300000; i++) {
        data[i] = (uint8_t)(i % 251);
    }
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        bytes_t contents = {data, sizes[i]};
        CHECK(platform_replace_file(path_of("large"), contents, &problem));
        CHECK_EQ(status_of("large", sizes[i] - 1), FILE_TOO_LARGE);
        CHECK_CONTAINS(problem.text, "limit");
        CHECK_EQ(platform_read_file(path_of("large"), sizes[i], &arena, &contents, &problem),
                 FILE_READ);
        CHECK(contents.size == sizes[i] && memcmp(contents.data, data, sizes[i]) == 0);
    }
}

static void test_unreadable_is_not_missing(void)
{
    CHECK_EQ(status_of("absent", 100), FILE_MISSING);
    CHECK_EQ(status_of("absent/deeper", 100), FILE_MISSING);
    CHECK(platform_make_folders(path_of("a folder"), &problem));
    CHECK_EQ(status_of("a folder", 100), FILE_UNREADABLE);
}

static void test_a_failed_write_leaves_the_old_file(void)
{
    CHECK(write_text("kept", "old"));
    CHECK(platform_make_folders(path_of("blocked.tmp"), &problem));
    CHECK(platform_rename_file(path_of("kept"), path_of("blocked"), &problem));
    CHECK(!write_text("blocked", "new"));
    CHECK_CONTAINS(problem.text, "cannot be written");
    CHECK_TEXT(read_text("blocked"), "old");
}

static void test_a_file_in_the_way_of_a_folder_is_named(void)
{
    CHECK(write_text("plain", "text"));
    CHECK(!platform_make_folders(path_of("plain/deeper"), &problem));
    CHECK_CONTAINS(problem.text, "a file is in the way");
    CHECK(!platform_is_folder(path_of("plain")));
}

static void add_length(void *total, const char *name)
{
    *(size_t *)total += strlen(name);
}

static void test_a_listing_has_files_only(void)
{
    size_t total = 0;
    CHECK(platform_list_folder(path_of("absent"), add_length, &total, &problem));
    CHECK(platform_make_folders(path_of("list/inner/"), &problem));
    CHECK(write_text("list/Аня", "1"));
    CHECK(write_text("list/b", "2"));
    CHECK(platform_list_folder(path_of("list"), add_length, &total, &problem));
    CHECK_EQ(total, strlen("Аня") + strlen("b"));
}

static void test_a_lock_has_one_holder(void)
{
    file_lock_t *first;
    file_lock_t *second;
    CHECK_EQ(platform_lock_file(path_of("lock"), &first, &problem), LOCK_TAKEN);
    CHECK_EQ(platform_lock_file(path_of("lock"), &second, &problem), LOCK_BUSY);
    platform_unlock_file(first);
    CHECK_EQ(platform_lock_file(path_of("lock"), &second, &problem), LOCK_TAKEN);
    platform_unlock_file(second);
    CHECK_EQ(platform_lock_file(path_of("absent/lock"), &second, &problem), LOCK_FAILED);
}

int main(void)
{
    char program[PATH_CAPACITY];
    CHECK(platform_known_folder(FOLDER_PROGRAM, program));
    snprintf(folder, sizeof folder, "%.2000s/файлы для теста", program);
    CHECK(platform_make_folders(folder, &problem));
    RUN(test_a_file_with_a_cyrillic_name_is_replaced_whole);
    RUN(test_a_path_may_be_longer_than_260_characters);
    RUN(test_the_size_limit_is_exact);
    RUN(test_unreadable_is_not_missing);
    RUN(test_a_failed_write_leaves_the_old_file);
    RUN(test_a_file_in_the_way_of_a_folder_is_named);
    RUN(test_a_listing_has_files_only);
    RUN(test_a_lock_has_one_holder);
    arena_release(&arena);
    return check_finish();
}
