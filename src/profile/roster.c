// Reads every pair of twins and believes the valid one with the higher sequence number.
#include "profile/roster.h"

#include "base/text_builder.h"
#include "profile/save_format.h"

#include <stdlib.h>

typedef enum { TWIN_MISSING, TWIN_DAMAGED, TWIN_UNREADABLE, TWIN_VALID, TWIN_NEWER } twin_status_t;

typedef struct {
    char path[PATH_CAPACITY];
    twin_status_t status;
    problem_t problem;
    bytes_t contents;
    int64_t sequence;
    profile_t profile;
} twin_t;

void roster_twin_path(const char *folder, int file_number, int twin, char path[PATH_CAPACITY])
{
    text_builder_t builder = text_builder_over(path, PATH_CAPACITY);
    text_builder_add(&builder, "%s/%d.%c.sav", folder, file_number, 'a' + twin);
}

static twin_status_t read_twin(twin_t *twin, arena_t *arena)
{
    switch (
        platform_read_file(twin->path, SAVE_SIZE_LIMIT, arena, &twin->contents, &twin->problem)) {
    case FILE_MISSING:
        return TWIN_MISSING;
    case FILE_TOO_LARGE:
        return TWIN_DAMAGED;
    case FILE_UNREADABLE:
        return TWIN_UNREADABLE;
    case FILE_READ:
        break;
    }
    save_verdict_t verdict =
        save_decode(twin->contents, &twin->profile, &twin->sequence, &twin->problem);
    if (verdict == SAVE_DAMAGED) {
        return TWIN_DAMAGED;
    }
    return verdict == SAVE_NEWER ? TWIN_NEWER : TWIN_VALID;
}

static bool set_aside(const twin_t *twin)
{
    char aside[PATH_CAPACITY];
    text_builder_t builder = text_builder_over(aside, sizeof aside);
    text_builder_add(&builder, "%s.damaged-%08x", twin->path, (unsigned)platform_entropy());
    problem_t ignored; // The damage has been reported, and the next launch tries again.
    return platform_rename_file(twin->path, aside, &ignored);
}

static void repair_twin(const twin_t *twin, const twin_t *best)
{
    bool is_gap = twin->status == TWIN_MISSING ||
                  (twin->status == TWIN_DAMAGED && set_aside(twin)) ||
                  (twin->status == TWIN_VALID && twin->sequence < best->sequence);
    if (is_gap && best->status == TWIN_VALID) {
        problem_t ignored; // A disk that refuses this refuses the next save too, which is reported.
        platform_replace_file(twin->path, best->contents, &ignored);
    }
}

static void report_twin(const twin_t *twin, const twin_t *best, reporter_t reporter)
{
    if (twin->status == TWIN_DAMAGED) {
        trouble_t trouble = best->status >= TWIN_VALID ? TROUBLE_SAVE_DAMAGED : TROUBLE_SAVE_LOST;
        report_trouble(reporter, trouble, twin->path, &twin->problem);
    } else if (twin->status == TWIN_UNREADABLE) {
        report_trouble(reporter, TROUBLE_SAVE_UNREADABLE, twin->path, &twin->problem);
    } else if (twin->status == TWIN_NEWER && twin == best) {
        report_trouble(reporter, TROUBLE_SAVE_NEWER, twin->path, &twin->problem);
    }
}

// The statuses are listed from the least to the most telling.
static const twin_t *better_twin(const twin_t *a, const twin_t *b)
{
    if (a->status != b->status) {
        return a->status > b->status ? a : b;
    }
    return b->sequence > a->sequence ? b : a;
}

static void admit(roster_t *roster, int file_number, const twin_t *twin)
{
    roster_entry_t *entry = roster_add(roster, twin->profile.name);
    entry->file_number = file_number;
    entry->sequence = twin->sequence;
    entry->is_newer = twin->status == TWIN_NEWER;
    entry->profile = twin->profile;
    if (twin->sequence > roster->highest_sequence) {
        roster->highest_sequence = twin->sequence;
    }
}

static void read_pair(roster_t *roster, const char *folder, int file_number, bool may_repair,
                      reporter_t reporter)
{
    arena_t arena = {0};
    twin_t *twins = ARENA_NEW(&arena, twin_t, TWIN_COUNT);
    for (int index = 0; index < TWIN_COUNT; index++) {
        roster_twin_path(folder, file_number, index, twins[index].path);
        twins[index].status = read_twin(&twins[index], &arena);
    }
    const twin_t *best = better_twin(&twins[0], &twins[1]);
    for (int index = 0; index < TWIN_COUNT; index++) {
        report_twin(&twins[index], best, reporter);
        if (may_repair && best->status != TWIN_NEWER) {
            repair_twin(&twins[index], best);
        }
    }
    if (best->status >= TWIN_VALID) {
        admit(roster, file_number, best);
    }
    roster->is_incomplete |= best->status == TWIN_UNREADABLE;
    arena_release(&arena);
}

// Files that were set aside keep their number taken too.
static void note_file(void *context, const char *name)
{
    roster_t *roster = context;
    long number = strtol(name, NULL, 10);
    if (number >= 1 && number <= ROSTER_MOST_PROFILES) {
        roster->is_number_taken[number] = true;
    }
}

void roster_read(roster_t *roster, const char *folder, bool may_repair, reporter_t reporter)
{
    problem_t problem;
    if (!platform_list_folder(folder, note_file, roster, &problem)) {
        report_trouble(reporter, TROUBLE_SAVE_UNREADABLE, folder, &problem);
        roster->is_incomplete = true;
    }
    for (int number = 1; number <= ROSTER_MOST_PROFILES; number++) {
        if (roster->is_number_taken[number]) {
            read_pair(roster, folder, number, may_repair, reporter);
        }
    }
}

static roster_entry_t *later_entry(roster_entry_t *known, roster_entry_t *entry)
{
    return known && known->sequence >= entry->sequence ? known : entry;
}

roster_entry_t *roster_find(const roster_t *roster, const char *name)
{
    roster_entry_t *found = NULL;
    for (roster_entry_t *entry = roster->first; entry; entry = entry->next) {
        if (utf8_equal_ignoring_case(entry->profile.name, name)) {
            found = later_entry(found, entry);
        }
    }
    return found;
}

roster_entry_t *roster_latest_playable(const roster_t *roster)
{
    roster_entry_t *found = NULL;
    for (roster_entry_t *entry = roster->first; entry; entry = entry->next) {
        if (!entry->is_newer) {
            found = later_entry(found, entry);
        }
    }
    return found;
}

roster_entry_t *roster_add(roster_t *roster, const char *name)
{
    roster_entry_t *entry = ARENA_NEW(&roster->arena, roster_entry_t, 1);
    profile_start(&entry->profile, name);
    entry->next = roster->first;
    roster->first = entry;
    return entry;
}

bool roster_stamp(roster_t *roster, roster_entry_t *entry)
{
    for (int number = 1; !entry->file_number && number <= ROSTER_MOST_PROFILES; number++) {
        if (!roster->is_number_taken[number]) {
            roster->is_number_taken[number] = true;
            entry->file_number = number;
        }
    }
    entry->sequence = ++roster->highest_sequence;
    return entry->file_number != 0;
}
