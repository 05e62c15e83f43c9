// Changes are noticed by comparison and encoded into a batch, which the errand writes. Those made
// meanwhile go together into the next batch.
#include "profile/saves.h"

#include "profile/errand.h"
#include "profile/save_folder.h"
#include "profile/settings_file.h"

typedef struct {
    file_write_t twins[TWIN_COUNT];
    file_write_t settings;
    char profile_text[SAVE_CAPACITY];
    char settings_text[SETTINGS_TEXT_CAPACITY];
} batch_t;

typedef struct {
    bool is_enabled;
    bool is_due;     // Needs writing even though nothing has changed.
    bool is_failing; // Already reported.
} output_t;

struct saves {
    arena_t arena;
    reporter_t reporter;
    roster_t roster;
    roster_entry_t *chosen;
    roster_entry_t preview;
    bool is_on_disk;
    settings_file_t settings_file;

    output_t profile_output, settings_output;
    bool is_twin_failing;
    uint32_t sent_revision, finished_revision;
    settings_t sent_settings;

    errand_t errand;
    save_folder_t folder; // These two belong to the errand while it is out.
    batch_t batch;
};

static void write_batch(void *context)
{
    saves_t *saves = context;
    for (int twin = 0; twin < TWIN_COUNT; twin++) {
        save_folder_write(&saves->folder, &saves->batch.twins[twin]);
    }
    save_folder_write(&saves->folder, &saves->batch.settings);
}

static void read_settings(saves_t *saves)
{
    const char *path = saves->folder.settings_path;
    arena_t arena = {0};
    bytes_t contents;
    problem_t problem;
    file_status_t status =
        platform_read_file(path, SETTINGS_SIZE_LIMIT, &arena, &contents, &problem);
    bool is_lost = status == FILE_MISSING;
    if (status == FILE_READ) {
        is_lost = !settings_file_decode(&saves->settings_file, contents, path, saves->reporter);
    } else if (status != FILE_MISSING) {
        report_trouble(saves->reporter, TROUBLE_SETTINGS_UNREADABLE, path, &problem);
    }
    // A lost file is written anew, to be there for editing. An unreadable one may well be whole.
    saves->settings_output.is_due = is_lost;
    saves->settings_output.is_enabled &= status != FILE_UNREADABLE;
    arena_release(&arena);
}

static void read_folder(saves_t *saves, const char *parent)
{
    save_folder_t *folder = &saves->folder;
    save_folder_locate(folder, parent);
    problem_t problem;
    bool is_claimed = save_folder_claim(folder, &problem);
    if (!is_claimed) {
        trouble_t trouble = folder->is_second_copy ? TROUBLE_SECOND_COPY : TROUBLE_NOT_SAVED;
        report_trouble(saves->reporter, trouble, folder->profiles_path, &problem);
    }
    output_t output = {.is_enabled = !folder->is_second_copy, .is_failing = !is_claimed};
    saves->profile_output = saves->settings_output = output;
    read_settings(saves);
    roster_read(&saves->roster, folder->profiles_path, is_claimed, saves->reporter);
}

saves_t *saves_open(const char *parent, bool in_background, reporter_t reporter)
{
    arena_t arena = {0};
    saves_t *saves = ARENA_NEW(&arena, saves_t, 1);
    saves->arena = arena;
    saves->reporter = reporter;
    saves->settings_file.settings = settings_default();
    saves->is_on_disk = parent != NULL;
    if (parent) {
        read_folder(saves, parent);
    }
    saves->sent_settings = saves->settings_file.settings;
    errand_open(&saves->errand, write_batch, saves, in_background);
    return saves;
}

void saves_close(saves_t *saves)
{
    saves_flush(saves);
    errand_close(&saves->errand);
    save_folder_release(&saves->folder);
    arena_release(&saves->roster.arena);
    arena_t arena = saves->arena;
    arena_release(&arena);
}

settings_t *saves_settings(saves_t *saves)
{
    return &saves->settings_file.settings;
}

const roster_t *saves_roster(const saves_t *saves)
{
    return &saves->roster;
}

bool saves_are_on_disk(const saves_t *saves)
{
    return saves->is_on_disk;
}

static profile_t *play_as(saves_t *saves, roster_entry_t *entry)
{
    saves->chosen = entry;
    saves->sent_revision = saves->finished_revision = profile_revision(&entry->profile);
    return &entry->profile;
}

profile_t *saves_resume(saves_t *saves, const char *new_name)
{
    roster_entry_t *entry = roster_latest_playable(&saves->roster);
    if (entry) {
        return play_as(saves, entry);
    }
    char name[PROFILE_NAME_CAPACITY];
    roster_unused_name(&saves->roster, new_name, name);
    if (saves->roster.is_incomplete) {
        // Once saved, this stand-in would be resumed in place of the profile that is unreadable.
        saves->profile_output = (output_t){.is_failing = true};
    }
    return play_as(saves, roster_add(&saves->roster, name));
}

static profile_t *switch_to(saves_t *saves, roster_entry_t *entry)
{
    saves_flush(saves);
    saves->profile_output.is_due = true; // Its new sequence number marks it as the one used last.
    return play_as(saves, entry);
}

profile_t *saves_choose(saves_t *saves, const char *name, problem_t *problem)
{
    if (!profile_check_name(name, problem)) {
        return NULL;
    }
    roster_entry_t *entry = roster_find(&saves->roster, name);
    if (entry && entry->is_newer) {
        problem_set(problem, "the profile %s was saved by a newer version of the game", name);
        return NULL;
    }
    if (!entry && saves->roster.is_incomplete) {
        problem_set(problem, "the profile %s may be in a save that cannot be read", name);
        return NULL;
    }
    return switch_to(saves, entry ? entry : roster_add(&saves->roster, name));
}

profile_t *saves_adopt(saves_t *saves, const profile_t *profile)
{
    char name[PROFILE_NAME_CAPACITY];
    roster_unused_name(&saves->roster, profile->name, name);
    roster_entry_t *entry = roster_add(&saves->roster, name);
    entry->profile = *profile;
    utf8_copy(entry->profile.name, sizeof entry->profile.name, name);
    return switch_to(saves, entry);
}

profile_t *saves_preview(saves_t *saves, const char *name)
{
    saves->preview.is_transient = true;
    profile_start(&saves->preview.profile, name);
    return switch_to(saves, &saves->preview);
}

bool saves_delete(saves_t *saves, const char *name, problem_t *problem)
{
    roster_entry_t *entry = roster_find(&saves->roster, name);
    if (!entry || entry->is_newer) {
        return problem_set(problem, "this version has no profile %s", name);
    }
    saves_flush(saves);
    if (entry->file_number != 0 &&
        !save_folder_remove_twins(&saves->folder, entry->file_number, problem)) {
        return false;
    }
    entry->is_transient = true;
    roster_remove(&saves->roster, entry);
    return true;
}

// Reports the first of a run of failures.
static void note_outcome(const saves_t *saves, bool *is_failing, const file_write_t *write,
                         trouble_t trouble)
{
    if (write->failed && !*is_failing) {
        report_trouble(saves->reporter, trouble, write->path, &write->problem);
    }
    *is_failing = write->failed;
}

static void collect_batch(saves_t *saves, bool waits)
{
    if (!errand_collect(&saves->errand, waits)) {
        return;
    }
    const batch_t *batch = &saves->batch;
    if (batch->twins[0].contents.size > 0) {
        const file_write_t *better = &batch->twins[batch->twins[0].failed];
        const file_write_t *worse = &batch->twins[!batch->twins[0].failed];
        note_outcome(saves, &saves->profile_output.is_failing, better, TROUBLE_NOT_SAVED);
        if (!better->failed) {
            note_outcome(saves, &saves->is_twin_failing, worse, TROUBLE_TWIN_NOT_SAVED);
        }
    }
    if (batch->settings.contents.size > 0) {
        note_outcome(saves, &saves->settings_output.is_failing, &batch->settings,
                     TROUBLE_SETTINGS_NOT_SAVED);
    }
    saves->finished_revision = saves->sent_revision;
}

static bool take_turn(output_t *output, bool has_changed)
{
    bool is_wanted = output->is_enabled && (has_changed || output->is_due);
    output->is_due = false;
    return is_wanted;
}

static bool pack_profile(saves_t *saves)
{
    batch_t *batch = &saves->batch;
    roster_entry_t *entry = saves->chosen;
    uint32_t revision = entry ? profile_revision(&entry->profile) : 0;
    bool has_changed = revision != saves->sent_revision;
    bool is_kept = entry && !entry->is_transient;
    if (is_kept && (has_changed || saves->profile_output.is_due)) {
        entry->is_listed = true;
        entry->sequence = ++saves->roster.highest_sequence;
    }
    bool is_wanted = take_turn(&saves->profile_output, has_changed) && is_kept;
    saves->sent_revision = revision;
    if (is_wanted && !roster_give_number(&saves->roster, entry)) {
        file_write_t refused = {.failed = true};
        utf8_copy(refused.path, sizeof refused.path, saves->folder.profiles_path);
        problem_set(&refused.problem, "a folder holds at most %d profiles", ROSTER_MOST_PROFILES);
        note_outcome(saves, &saves->profile_output.is_failing, &refused, TROUBLE_NOT_SAVED);
        is_wanted = false;
    }
    bytes_t contents = {NULL, 0};
    if (is_wanted) {
        contents = save_encode(&entry->profile, entry->sequence, batch->profile_text);
    }
    for (int twin = 0; twin < TWIN_COUNT; twin++) {
        batch->twins[twin].contents = contents;
        if (is_wanted) {
            roster_twin_path(saves->folder.profiles_path, entry->file_number, twin,
                             batch->twins[twin].path);
        }
    }
    return is_wanted;
}

static bool pack_settings(saves_t *saves)
{
    const settings_file_t *file = &saves->settings_file;
    file_write_t *write = &saves->batch.settings;
    bool has_changed = !settings_equal(&file->settings, &saves->sent_settings);
    saves->sent_settings = file->settings;
    write->contents.size = 0;
    if (take_turn(&saves->settings_output, has_changed)) {
        write->contents = settings_file_encode(file, saves->batch.settings_text);
        utf8_copy(write->path, sizeof write->path, saves->folder.settings_path);
    }
    return write->contents.size > 0;
}

void saves_update(saves_t *saves)
{
    collect_batch(saves, false);
    if (saves->errand.is_out) {
        return;
    }
    bool has_profile = pack_profile(saves);
    bool has_settings = pack_settings(saves);
    if (!has_profile) {
        saves->finished_revision = saves->sent_revision;
    }
    if (has_profile || has_settings) {
        errand_start(&saves->errand);
        collect_batch(saves, false);
    }
}

void saves_retry(saves_t *saves)
{
    // The stand-in of a first launch, which nobody has played, must not become a profile.
    bool is_played = saves->chosen && saves->chosen->is_listed;
    saves->profile_output.is_due |=
        is_played && (saves->profile_output.is_failing || saves->is_twin_failing);
    saves->settings_output.is_due |= saves->settings_output.is_failing;
}

void saves_flush(saves_t *saves)
{
    collect_batch(saves, true);
    saves_retry(saves);
    saves_update(saves);
    collect_batch(saves, true);
}

uint32_t saves_finished_revision(const saves_t *saves)
{
    return saves->finished_revision;
}

bool saves_are_failing(const saves_t *saves)
{
    return saves->profile_output.is_failing;
}
