// Writes and reads the records of a save. The signature is judged first, so damage is never
// mistaken for a later version.
#include "profile/save_format.h"

#include "base/sha256.h"
#include "base/text_builder.h"
#include "base/text_file.h"
#include "profile/journal_format.h"

#include <inttypes.h>
#include <string.h>

// Evidence of tampering, not a secret. Every release must keep this key.
#define SIGNING_KEY "KAZIK: the house keeps honest books"
#define HEADING "kazik-profile"
#define SIGNATURE_WORD "signature "

enum { SIGNATURE_LINE_SIZE = sizeof SIGNATURE_WORD - 1 + DIGEST_TEXT_CAPACITY };

static void add_signature(text_builder_t *builder, bytes_t records)
{
    bytes_t key = {(const uint8_t *)SIGNING_KEY, sizeof SIGNING_KEY - 1};
    char digest[DIGEST_TEXT_CAPACITY];
    digest_to_text(hmac_sha256(key, records), digest);
    text_builder_add(builder, SIGNATURE_WORD "%s\n", digest);
}

bytes_t save_encode(const profile_t *profile, int64_t sequence, char buffer[SAVE_CAPACITY])
{
    const ledger_t *ledger = &profile->ledger;
    text_builder_t text = text_builder_over(buffer, SAVE_CAPACITY);
    text_builder_add(&text, HEADING " %d\n", SAVE_FORMAT_VERSION);
    text_builder_add(&text, "sequence %" PRId64 "\n", sequence);
    text_builder_add(&text, "name %s\n", profile->name);
    text_builder_add(&text, "bank %" PRId64 "\n", ledger->bank);
    for (int index = 0; index < ledger->open_count; index++) {
        const open_round_t *round = &ledger->open[index];
        text_builder_add(&text, "round %s %" PRId64 " %" PRId64 "\n", round->game, round->stake,
                         round->leaving_pays);
    }
    for (int index = 0; index < profile->number_count; index++) {
        const named_number_t *number = &profile->numbers[index];
        text_builder_add(&text, "number %s %" PRId64 "\n", number->key, number->value);
    }
    journal_encode(&profile->journal, &text);
    add_signature(&text, text_builder_bytes(&text));
    return text_builder_bytes(&text);
}

static bool find_signed_records(bytes_t contents, bytes_t *records)
{
    if (contents.size <= SIGNATURE_LINE_SIZE) {
        return false;
    }
    *records = (bytes_t){contents.data, contents.size - SIGNATURE_LINE_SIZE};
    char expected[SIGNATURE_LINE_SIZE + 1];
    text_builder_t builder = text_builder_over(expected, sizeof expected);
    add_signature(&builder, *records);
    return memcmp(contents.data + records->size, expected, SIGNATURE_LINE_SIZE) == 0;
}

static bool has_room_for_signature(bytes_t contents)
{
    for (size_t start = 0; start + SIGNATURE_LINE_SIZE <= contents.size; start++) {
        if (memcmp(contents.data + start, SIGNATURE_WORD, sizeof SIGNATURE_WORD - 1) == 0) {
            return true;
        }
    }
    return false;
}

static save_verdict_t diagnose(bytes_t contents, problem_t *problem)
{
    size_t size = contents.size < sizeof HEADING - 1 ? contents.size : sizeof HEADING - 1;
    if (has_room_for_signature(contents)) {
        problem_set(problem, "the save is damaged or was edited: its signature does not match");
        return SAVE_ALTERED;
    }
    if (size == 0 || memcmp(contents.data, HEADING, size) == 0) {
        problem_set(problem, "the save is damaged: it is %s", size ? "cut short" : "empty");
        return SAVE_CUT_SHORT;
    }
    problem_set(problem, "the save is damaged, or is not a KAZIK profile");
    return SAVE_FOREIGN;
}

// The rest of the next line, which must be of that kind; otherwise "".
static const char *read_field(text_file_t *file, const char *kind)
{
    char *line = text_file_next_line(file);
    return line && strcmp(text_next_word(&line), kind) == 0 ? line : "";
}

static bool read_chips(const char *word, int64_t *chips)
{
    return word && text_to_integer(word, chips) && *chips >= 0 && *chips <= BANK_CAP;
}

static bool read_round(char *words, ledger_t *ledger)
{
    const char *game = text_next_word(&words);
    if (!game || strlen(game) >= GAME_ID_CAPACITY ||
        ledger->open_count == LEDGER_MOST_OPEN_ROUNDS) {
        return false;
    }
    open_round_t *round = &ledger->open[ledger->open_count++];
    utf8_copy(round->game, sizeof round->game, game);
    const char *stake = text_next_word(&words);
    return read_chips(stake, &round->stake) && read_chips(words, &round->leaving_pays);
}

static bool read_number(char *words, profile_t *profile)
{
    const char *key = text_next_word(&words);
    int64_t value = 0;
    int count = profile->number_count;
    if (key && text_to_integer(words, &value)) {
        profile_set_number(profile, key, value);
    }
    return profile->number_count > count;
}

static bool read_body(text_file_t *file, profile_t *profile)
{
    bool is_known = read_chips(read_field(file, "bank"), &profile->ledger.bank);
    for (char *line = text_file_next_line(file); line && is_known;
         line = text_file_next_line(file)) {
        const char *kind = text_next_word(&line);
        is_known = (strcmp(kind, "round") == 0 && read_round(line, &profile->ledger)) ||
                   (strcmp(kind, "number") == 0 && read_number(line, profile)) ||
                   journal_read_record(&profile->journal, kind, line);
    }
    return is_known;
}

static save_verdict_t read_records(text_file_t *file, profile_t *profile, int64_t *sequence,
                                   problem_t *problem)
{
    int64_t version = 0;
    bool has_heading = text_to_integer(read_field(file, HEADING), &version) &&
                       text_to_integer(read_field(file, "sequence"), sequence) && *sequence >= 0 &&
                       *sequence < INT64_MAX / 2;
    profile_start(profile, read_field(file, "name"));
    if (!has_heading || version < 1 || !profile->name[0]) {
        problem_set(problem, "this is not a KAZIK profile");
        return SAVE_FOREIGN;
    }
    // Only a later release signs what this one cannot read.
    if (version > SAVE_FORMAT_VERSION || !read_body(file, profile)) {
        problem_set(problem, "saved by a newer version of the game (format %" PRId64 ")", version);
        return SAVE_NEWER;
    }
    return SAVE_VALID;
}

save_verdict_t save_decode(bytes_t contents, profile_t *profile, int64_t *sequence,
                           problem_t *problem)
{
    arena_t arena = {0};
    bytes_t records = {NULL, 0};
    text_file_t file;
    bool is_signed =
        find_signed_records(contents, &records) && text_file_open(&file, records, &arena, problem);
    save_verdict_t verdict =
        is_signed ? read_records(&file, profile, sequence, problem) : diagnose(contents, problem);
    arena_release(&arena);
    return verdict;
}
