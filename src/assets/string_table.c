// Parses `key = text` lines into a sorted table.
#include "assets/string_table.h"

#include "base/text_builder.h"
#include "base/text_file.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { STRING_FILE_SIZE_LIMIT = 256 << 10, STRING_PATH_CAPACITY = 96 };

typedef struct {
    const char *key, *text;
    int line;
} string_entry_t;

struct string_table {
    string_entry_t *entries;
    size_t count;
    const string_table_t *built_in; // Behind a loose table, to fill its gaps.
};

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const string_entry_t *)a)->key, ((const string_entry_t *)b)->key);
}

static void expand_escapes(char *text)
{
    char *end = text;
    while (*text) {
        if (text[0] == '\\' && (text[1] == 'n' || text[1] == '_')) {
            end += utf8_encode(text[1] == 'n' ? '\n' : UTF8_NO_BREAK_SPACE, end);
            text += 2;
        } else {
            *end++ = *text++;
        }
    }
    *end = '\0';
}

static bool has_balanced_braces(const char *text)
{
    char expected = '{';
    for (text = strpbrk(text, "{}"); text; text = strpbrk(text + 1, "{}")) {
        if (*text != expected) {
            return false;
        }
        expected = expected == '{' ? '}' : '{';
    }
    return expected == '{';
}

static bool add_entry(string_table_t *table, const char *group, char *line, int line_number,
                      problem_t *problem)
{
    char *key = NULL;
    char *text = NULL;
    if (!text_split_pair(line, &key, &text)) {
        return problem_set_at(problem, line_number, "expected `key = text`");
    }
    if (strncmp(key, group, strlen(group)) != 0 || key[strlen(group)] != '.') {
        return problem_set_at(problem, line_number, "a key here must begin with \"%s.\"", group);
    }
    if (!has_balanced_braces(text)) {
        return problem_set_at(problem, line_number, "the braces of a placeholder do not match");
    }
    expand_escapes(text);
    table->entries[table->count++] = (string_entry_t){key, text, line_number};
    return true;
}

static bool sort_entries(string_table_t *table, problem_t *problem)
{
    qsort(table->entries, table->count, sizeof table->entries[0], compare_keys);
    for (size_t index = 1; index < table->count; index++) {
        const string_entry_t *entry = &table->entries[index];
        if (compare_keys(entry - 1, entry) == 0) {
            return problem_set_at(problem, max_int(entry[-1].line, entry->line),
                                  "%s is given twice", entry->key);
        }
    }
    return true;
}

static void *parse_table(bytes_t contents, arena_t *arena, const void *group, problem_t *problem)
{
    text_file_t file;
    if (!text_file_open(&file, contents, arena, problem)) {
        return NULL;
    }
    size_t line_count = 1;
    for (const char *next = file.rest; *next; next++) {
        line_count += *next == '\n';
    }
    string_table_t *table = ARENA_NEW(arena, string_table_t, 1);
    table->entries = ARENA_NEW(arena, string_entry_t, line_count);
    for (char *line = text_file_next_line(&file); line; line = text_file_next_line(&file)) {
        if (!add_entry(table, group, line, file.line, problem)) {
            return NULL;
        }
    }
    return sort_entries(table, problem) ? table : NULL;
}

static bool keep_built_in(void *loose, const void *built_in, problem_t *problem)
{
    string_table_t *table = loose;
    table->built_in = built_in;
    return table->count > 0 || problem_set(problem, "it holds no strings");
}

const string_table_t *string_table_load(asset_store_t *assets, const char *group,
                                        const char *language_code)
{
    static const asset_format_t FORMAT = {STRING_FILE_SIZE_LIMIT, parse_table, keep_built_in};
    char path[STRING_PATH_CAPACITY];
    text_builder_t builder = text_builder_over(path, sizeof path);
    text_builder_add(&builder, "text/%s.%s.txt", group, language_code);
    return asset_load(assets, path, &FORMAT, group);
}

const char *string_table_find(const string_table_t *table, const char *key)
{
    const string_entry_t wanted = {.key = key};
    for (; table; table = table->built_in) {
        const string_entry_t *entry =
            bsearch(&wanted, table->entries, table->count, sizeof wanted, compare_keys);
        if (entry && (entry->text[0] || !table->built_in)) {
            return entry->text;
        }
    }
    return NULL;
}
