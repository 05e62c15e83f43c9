// Reads and checks the list of areas and their sounds.
#include "world/ambience_areas.h"

#include "base/text_file.h"
#include "base/utf8.h"

static bool read_percent(char **line, int lowest, int *percent)
{
    const char *word = text_next_word(line);
    int64_t value = 0;
    bool is_valid = word && text_to_integer(word, &value) && value >= lowest && value <= 100;
    *percent = is_valid ? (int)value : 0;
    return is_valid;
}

static bool read_area(area_sounds_t *sounds, char *line, problem_t *problem)
{
    const char *id = text_next_word(&line);
    if (!id || *line) {
        return problem_set(problem, "expected `area ID`");
    }
    if (sounds->count > 0 && utf8_equal_ignoring_case(area_sounds_find(sounds, id)->id, id)) {
        return problem_set(problem, "the area `%s` is given twice", id);
    }
    if (sounds->count == MOST_AREAS) {
        return problem_set(problem, "more than %d areas", MOST_AREAS);
    }
    sounds->areas[sounds->count++].id = id;
    return true;
}

static bool read_music(music_t *music, char *line, problem_t *problem)
{
    music->song_count = 0;
    if (read_percent(&line, 1, &music->volume_percent) &&
        read_percent(&line, 0, &music->muffle_percent)) {
        while (*line && music->song_count < MUSIC_MOST_SONGS) {
            music->songs[music->song_count++] = text_next_word(&line);
        }
    }
    return (music->song_count > 0 && !*line) ||
           problem_set(
               problem,
               "expected `music VOLUME MUFFLE SONG...`: 1 to 100, 0 to 100 and at most %d songs",
               MUSIC_MOST_SONGS);
}

static bool read_loop(area_sound_t *area, char *line, problem_t *problem)
{
    if (area->loop_count == AREA_MOST_LOOPS) {
        return problem_set(problem, "more than %d loops in one area", AREA_MOST_LOOPS);
    }
    area_loop_t *loop = &area->loops[area->loop_count++];
    bool has_volume = read_percent(&line, 1, &loop->volume_percent);
    loop->name = text_next_word(&line);
    return (has_volume && loop->name && !*line) ||
           problem_set(problem, "expected `loop VOLUME SOUND`, with a volume of 1 to 100");
}

static bool read_line(area_sounds_t *sounds, char *line, problem_t *problem)
{
    const char *keyword = text_next_word(&line);
    if (utf8_equal_ignoring_case(keyword, "area")) {
        return read_area(sounds, line, problem);
    }
    if (sounds->count == 0) {
        return problem_set(problem, "the first line must be `area ID`");
    }
    area_sound_t *area = &sounds->areas[sounds->count - 1];
    if (utf8_equal_ignoring_case(keyword, "music")) {
        return read_music(&area->music, line, problem);
    }
    if (utf8_equal_ignoring_case(keyword, "loop")) {
        return read_loop(area, line, problem);
    }
    if (utf8_equal_ignoring_case(keyword, "steps")) {
        area->steps = text_next_word(&line);
        return (area->steps && !*line) || problem_set(problem, "expected `steps SOUND`");
    }
    if (utf8_equal_ignoring_case(keyword, "theme")) {
        area->music.has_theme = true;
        return !*line || problem_set(problem, "expected `theme` alone");
    }
    return problem_set(problem, "`%.60s` is not `area`, `music`, `theme`, `steps` or `loop`",
                       keyword);
}

area_sounds_t *area_sounds_parse(bytes_t contents, arena_t *arena, problem_t *problem)
{
    area_sounds_t *sounds = ARENA_NEW(arena, area_sounds_t, 1);
    text_file_t file;
    if (!text_file_open(&file, contents, arena, problem)) {
        return NULL;
    }
    for (char *line; (line = text_file_next_line(&file)) != NULL;) {
        if (!read_line(sounds, text_strip_comment(line), problem)) {
            problem->line = file.line;
            return NULL;
        }
    }
    if (sounds->count == 0) {
        problem_set(problem, "lists no area");
        return NULL;
    }
    return sounds;
}

static void *parse_asset(bytes_t contents, arena_t *arena, const void *context, problem_t *problem)
{
    (void)context;
    return area_sounds_parse(contents, arena, problem);
}

const area_sounds_t *area_sounds_load(asset_store_t *store)
{
    static const asset_format_t format = {.size_limit = AREAS_SIZE_LIMIT, .parse = parse_asset};
    return asset_load(store, "sounds/areas.txt", &format, NULL);
}

const area_sound_t *area_sounds_find(const area_sounds_t *sounds, const char *id)
{
    for (int index = 0; index < sounds->count; index++) {
        if (utf8_equal_ignoring_case(sounds->areas[index].id, id)) {
            return &sounds->areas[index];
        }
    }
    return &sounds->areas[0];
}
