// Reads every pair of twins and believes the valid one with the higher sequence number.
#include "profile/roster.h"

#include "base/text_builder.h"

#include <stdlib.h>

void roster_twin_path(const char *folder, int file_number, int twin, char path[PATH_CAPACITY])
{
    text_builder_t builder = text_builder_over(path, PATH_CAPACITY);
    text_builder_add(&builder, "%s/%d.%c.sav", folder, file_number, 'a' + twin);
}

// False if the disk refuses.
static bool repair_twin(const save_file_t *twin, const save_file_t *best, problem_t *problem)
{
    bool is_damaged = save_is_damaged(twin->verdict);
    if (is_damaged && !save_file_set_aside(twin->path, "damaged", problem)) {
        return false;
    }
    bool is_gap = is_damaged || twin->verdict == SAVE_MISSING ||
                  (twin->verdict == SAVE_VALID && twin->sequence < best->sequence);
    return !is_gap || best->verdict != SAVE_VALID ||
           platform_replace_file(twin->path, best->contents, problem);
}

static void report_twin(const save_file_t *twin, const save_file_t *best, reporter_t reporter)
{
    if (save_is_damaged(twin->verdict)) {
        trouble_t trouble = best->verdict >= SAVE_VALID ? TROUBLE_SAVE_DAMAGED : TROUBLE_SAVE_LOST;
        report_trouble(reporter, trouble, twin->path, &twin->problem);
    } else if (twin->verdict == SAVE_UNREADABLE) {
        report_trouble(reporter, TROUBLE_SAVE_UNREADABLE, twin->path, &twin->problem);
    } else if (twin->verdict == SAVE_NEWER && twin == best) {
        report_trouble(reporter, TROUBLE_SAVE_NEWER, twin->path, &twin->problem);
    }
}

static const save_file_t *better_twin(const save_file_t *a, const save_file_t *b)
{
    if (a->verdict != b->verdict) {
        return a->verdict > b->verdict ? a : b;
    }
    return b->sequence > a->sequence ? b : a;
}

static void admit(roster_t *roster, int file_number, const save_file_t *twin)
{
    roster_entry_t *entry = roster_add(roster, twin->profile.name);
    entry->file_number = file_number;
    entry->is_listed = true;
    entry->sequence = twin->sequence;
    entry->is_newer = twin->verdict == SAVE_NEWER;
    entry->profile = twin->profile;
    if (twin->sequence > roster->highest_sequence) {
        roster->highest_sequence = twin->sequence;
    }
}

static void read_pair(roster_t *roster, const char *folder, int file_number, bool may_repair,
                      reporter_t reporter)
{
    arena_t arena = {0};
    save_file_t *twins = ARENA_NEW(&arena, save_file_t, TWIN_COUNT);
    for (int index = 0; index < TWIN_COUNT; index++) {
        roster_twin_path(folder, file_number, index, twins[index].path);
        save_file_read(&twins[index], &arena);
    }
    const save_file_t *best = better_twin(&twins[0], &twins[1]);
    for (int index = 0; index < TWIN_COUNT; index++) {
        report_twin(&twins[index], best, reporter);
        problem_t problem;
        if (may_repair && best->verdict != SAVE_NEWER &&
            !repair_twin(&twins[index], best, &problem) && best->verdict == SAVE_VALID) {
            report_trouble(reporter, TROUBLE_TWIN_NOT_SAVED, twins[index].path, &problem);
        }
    }
    if (best->verdict >= SAVE_VALID) {
        admit(roster, file_number, best);
    }
    roster->is_number_unreadable[file_number] = best->verdict == SAVE_UNREADABLE;
    roster->is_incomplete |= best->verdict == SAVE_UNREADABLE;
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

bool roster_give_number(roster_t *roster, roster_entry_t *entry)
{
    for (int number = 1; !entry->file_number && number <= ROSTER_MOST_PROFILES; number++) {
        if (!roster->is_number_taken[number]) {
            roster->is_number_taken[number] = true;
            entry->file_number = number;
        }
    }
    return entry->file_number != 0;
}

void roster_remove(roster_t *roster, const roster_entry_t *entry)
{
    roster_entry_t **link = &roster->first;
    while (*link != entry) {
        link = &(*link)->next;
    }
    *link = entry->next;
}

static bool is_name_taken(const roster_t *roster, const char *name)
{
    const roster_entry_t *entry = roster_find(roster, name);
    return entry && entry->is_listed;
}

void roster_unused_name(const roster_t *roster, const char *wanted,
                        char name[PROFILE_NAME_CAPACITY])
{
    enum { LONGEST_STEM = PROFILE_LONGEST_NAME - (sizeof " 999" - 1) };
    const char *end = wanted;
    for (int length = 0; length < LONGEST_STEM; length++) {
        utf8_next(&end);
    }
    utf8_copy(name, PROFILE_NAME_CAPACITY, wanted);
    for (int suffix = 2; is_name_taken(roster, name); suffix++) {
        text_builder_t builder = text_builder_over(name, PROFILE_NAME_CAPACITY);
        text_builder_add(&builder, "%.*s %d", (int)(end - wanted), wanted, suffix);
    }
}
