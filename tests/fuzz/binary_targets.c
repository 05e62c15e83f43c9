// Targets for the binary formats.
#include "targets.h"

#include "assets/figure_decoder.h"
#include "assets/figure_file.h"
#include "assets/font.h"
#include "assets/room.h"
#include "assets/song.h"
#include "assets/wav.h"
#include "base/crc32.h"
#include "base/gzip.h"

#include <string.h>

bool fuzz_anm1(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    animation_t pack;
    if (!animation_parse(contents, &pack, &problem)) {
        return false;
    }
    image_t last = animation_frame(&pack, pack.frame_count);
    fuzz_touch(last.pixels, sizeof *last.pixels * last.width * last.height);
    figure_pack_create(&pack, arena, &problem);
    return true;
}

bool fuzz_gzip(bytes_t contents, arena_t *arena)
{
    enum { SIZE_LIMIT = 256 << 10, PEEK_SIZE = 300 };
    problem_t problem;
    bytes_t unpacked;
    gzip_peek(contents, arena_allocate(arena, PEEK_SIZE), PEEK_SIZE);
    if (!gzip_is_packed(contents) ||
        !gzip_unpack(contents, SIZE_LIMIT, arena, &unpacked, &problem)) {
        return false;
    }
    fuzz_touch(unpacked.data, unpacked.size);
    return true;
}

bool fuzz_wav(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    wav_t wav;
    if (!wav_parse(contents, &wav, &problem)) {
        return false;
    }
    int first = wav.frame_count / 3;
    int count = wav.frame_count - first;
    wav_frame_t *whole = ARENA_NEW(arena, wav_frame_t, wav.frame_count);
    wav_frame_t *part = ARENA_NEW(arena, wav_frame_t, count);
    wav_decode(&wav, 0, wav.frame_count, whole);
    wav_decode(&wav, first, count, part);
    fuzz_require(memcmp(whole + first, part, sizeof *part * count) == 0,
                 "a sound is the same wherever it is started");
    return true;
}

// The seeds' materials are renamed to this one.
static const material_set_t *only_felt(void)
{
    static const material_t FELT = {.name = {"felt"}};
    static const material_set_t SET = {.materials = (material_t *)&FELT, .count = 1};
    return &SET;
}

bool fuzz_mesh(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    const mesh_t *mesh = mesh_parse(contents, only_felt(), arena, &problem);
    for (int index = 0; mesh && index < mesh->cluster_count; index++) {
        for (int level = 0; level < MESH_DETAIL_LEVELS; level++) {
            uint32_t first = mesh->clusters[index].packets[level].first;
            uint32_t end = mesh->clusters[index].packets[level].end;
            fuzz_touch(mesh->packets + first, sizeof(packet_t) * (end - first));
        }
    }
    return mesh != NULL;
}

static const mesh_t *find_any_mesh(void *context, const char *name)
{
    static const mesh_t MESH = {
        .chart_width = 2, .chart_height = 2, .packet_count = MOST_SHELL_QUADS / PACKET_QUADS};
    (void)context;
    (void)name;
    return &MESH;
}

bool fuzz_room(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    room_supplies_t supplies = {only_felt(), find_any_mesh, NULL};
    const room_t *room = room_parse(contents, &supplies, arena, &problem);
    if (!room) {
        return false;
    }
    for (int index = 0; index < room->piece_count; index++) {
        fuzz_touch(room->light + room->pieces[index].light_origin, sizeof(light_texel_t));
    }
    fuzz_touch(room->light + room->probe_origin, sizeof(light_texel_t));
    fuzz_touch(room->sprite_light, sizeof(light_texel_t) * LIGHTMAP_WIDTH);
    fuzz_touch(room->cells, sizeof(cell_t) * room->width * room->depth);
    return true;
}

// The checksum is made right, or no changed file would get past it.
bool fuzz_fig1(bytes_t contents, arena_t *arena)
{
    enum { MOST_DECODED = 2, LARGEST_DECODED = 20000 }; // For speed; the widest rows fit.
    problem_t problem;
    uint32_t checksum = 0;
    if (contents.size > sizeof checksum) {
        size_t body_size = contents.size - sizeof checksum;
        checksum = crc32_of((bytes_t){contents.data, body_size});
        memcpy((uint8_t *)contents.data + body_size, &checksum, sizeof checksum);
    }
    const figure_pack_t *pack = figure_file_parse(contents, arena, &problem);
    for (int index = 0; pack && index < min_int(pack->frame_count, MOST_DECODED); index++) {
        const figure_frame_t *frame = &pack->frames[index];
        if (figure_plane_size(frame->bounds) > LARGEST_DECODED) {
            continue;
        }
        uint8_t *memory = arena_allocate(arena, figure_plane_size(frame->bounds));
        figure_decode(pack, frame->data, figure_plane_over(memory, frame->bounds));
    }
    return pack != NULL;
}

bool fuzz_song(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    const song_t *song = song_parse(contents, arena, &problem);
    for (int index = 0; song && index < song->note_count; index++) {
        const song_note_t *note = &song->notes[index];
        fuzz_require(note->sample >= 0 && note->sample < song->sample_count &&
                         strlen(song->samples[note->sample].name) < SONG_NAME_SIZE,
                     "a note has a named sample");
        fuzz_require(index == 0 || note[-1].start_ms <= note->start_ms, "notes are in order");
    }
    return song != NULL;
}

bool fuzz_font(bytes_t contents, arena_t *arena)
{
    problem_t problem;
    const font_t *font = font_parse(contents, arena, &problem);
    for (int index = 0; font && index < font->glyph_count; index++) {
        const glyph_t *glyph = &font->glyphs[index];
        fuzz_require(font_glyph(font, glyph->character) == glyph, "every glyph is found");
        glyph_kerning(glyph, 'A');
    }
    return font != NULL;
}
