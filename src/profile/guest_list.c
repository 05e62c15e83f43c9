// Gathers the list, and imports accounts.
#include "profile/guest_list.h"

#include "base/hash.h"
#include "base/text_builder.h"

#include <stdlib.h>
#include <string.h>

// An imported profile remembers its account, which is then no longer offered.
#define ORIGIN_KEY "account.origin"

typedef struct {
    guest_list_t *list;
    const roster_t *roster;
    known_folder_t folder;
    int files_left;
} search_t;

static guest_t *add_guest(guest_list_t *list, guest_t guest)
{
    list->count = min_int(list->count + 1, COUNT_OF(list->guests));
    list->guests[list->count - 1] = guest;
    return &list->guests[list->count - 1];
}

static void describe(guest_t *guest, const profile_t *profile)
{
    utf8_copy(guest->name, sizeof guest->name, profile->name);
    guest->bank = profile->ledger.bank + ledger_pending(&profile->ledger);
}

static void add_profiles(guest_list_t *list, const roster_t *roster)
{
    for (const roster_entry_t *entry = roster->first; entry; entry = entry->next) {
        if (entry->is_listed) {
            guest_t guest = {.verdict = entry->is_newer ? SAVE_NEWER : SAVE_VALID,
                             .sequence = entry->sequence};
            describe(add_guest(list, guest), &entry->profile);
        }
    }
    for (int number = 1; number <= ROSTER_MOST_PROFILES; number++) {
        if (roster->is_number_unreadable[number]) {
            guest_t *guest = add_guest(list, (guest_t){.verdict = SAVE_UNREADABLE});
            text_builder_t file = text_builder_over(guest->file, sizeof guest->file);
            text_builder_add(&file, "%d.a.sav", number);
        }
    }
}

static bool find_folder(known_folder_t folder, char path[PATH_CAPACITY])
{
    if (!platform_known_folder(folder, path)) {
        return false;
    }
    utf8_append(path, PATH_CAPACITY, folder == FOLDER_PROGRAM ? "/" : "/KAZIK/");
    return true;
}

static save_file_t *read_account(known_folder_t folder, const char *name, arena_t *arena)
{
    save_file_t *file = ARENA_NEW(arena, save_file_t, 1);
    if (find_folder(folder, file->path)) {
        utf8_append(file->path, sizeof file->path, name);
        save_file_read(file, arena);
    }
    return file;
}

static uint64_t fingerprint_of(const save_file_t *file)
{
    return hash_bytes(HASH_START, file->contents.data, file->contents.size) >> 1;
}

// Twins have the same contents, so a pair is offered once.
static bool is_known(const search_t *search, uint64_t fingerprint)
{
    for (const roster_entry_t *entry = search->roster->first; entry; entry = entry->next) {
        if (profile_number(&entry->profile, ORIGIN_KEY, -1) == (int64_t)fingerprint) {
            return true;
        }
    }
    for (int index = 0; index < search->list->count; index++) {
        if (search->list->guests[index].fingerprint == fingerprint) {
            return true;
        }
    }
    return false;
}

static void add_account(void *context, const char *name)
{
    search_t *search = context;
    const char *extension = strrchr(name, '.');
    if (!extension || !utf8_equal_ignoring_case(extension, ".sav") || search->files_left == 0) {
        return;
    }
    search->files_left--;
    arena_t arena = {0};
    const save_file_t *file = read_account(search->folder, name, &arena);
    guest_t guest = {.verdict = file->verdict, .is_account = true, .folder = search->folder};
    utf8_copy(guest.file, sizeof guest.file, name);
    bool is_signed = file->verdict >= SAVE_VALID;
    if (is_signed) {
        describe(&guest, &file->profile);
        guest.sequence = file->sequence;
        guest.fingerprint = fingerprint_of(file);
    }
    if (file->verdict != SAVE_MISSING && !(is_signed && is_known(search, guest.fingerprint))) {
        add_guest(search->list, guest);
    }
    arena_release(&arena);
}

static int rank_of(const guest_t *guest)
{
    return guest->verdict == SAVE_VALID ? guest->is_account : 2;
}

static int compare_guests(const void *first, const void *second)
{
    const guest_t *a = first;
    const guest_t *b = second;
    if (rank_of(a) != rank_of(b)) {
        return rank_of(a) - rank_of(b);
    }
    if (a->sequence != b->sequence) {
        return a->sequence > b->sequence ? -1 : 1;
    }
    int by_file = strcmp(a->file, b->file);
    return by_file ? by_file : strcmp(a->name, b->name);
}

void guest_list_read(guest_list_t *list, const saves_t *saves)
{
    static const known_folder_t FOLDERS[] = {FOLDER_PROGRAM, FOLDER_ROAMING_DATA};
    list->count = 0;
    search_t search = {list, saves_roster(saves), FOLDER_PROGRAM, MOST_ACCOUNT_FILES};
    add_profiles(list, search.roster);
    for (int index = 0; saves_are_on_disk(saves) && index < COUNT_OF(FOLDERS); index++) {
        char path[PATH_CAPACITY];
        problem_t ignored; // A folder that cannot be listed has nothing to offer.
        search.folder = FOLDERS[index];
        if (find_folder(search.folder, path)) {
            platform_list_folder(path, add_account, &search, &ignored);
        }
    }
    qsort(list->guests, list->count, sizeof list->guests[0], compare_guests);
}

profile_t *guest_admit(const guest_t *guest, saves_t *saves, problem_t *problem)
{
    if (!guest->is_account) {
        return saves_choose(saves, guest->name, problem);
    }
    arena_t arena = {0};
    save_file_t *file = read_account(guest->folder, guest->file, &arena);
    profile_t *profile = NULL;
    if (file->verdict == SAVE_VALID) {
        profile_set_number(&file->profile, ORIGIN_KEY, (int64_t)fingerprint_of(file));
        profile = saves_adopt(saves, &file->profile);
    } else {
        *problem = file->problem;
    }
    arena_release(&arena);
    return profile;
}
