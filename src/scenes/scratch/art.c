// Loads the counter's packs and derives the masks that highlight a field.
#include "scenes/scratch/art.h"

#include <stdio.h>

enum { OUTLINE_WIDTH = 3, PATH_CAPACITY = 64 };

void counter_load_art(counter_art_t *art, asset_store_t *assets)
{
    art->desk = asset_animation_soon(assets, "scratch/desk.anm");
    art->specimen = asset_animation_soon(assets, "scratch/specimen.anm");
    art->thumbnails = asset_animation_soon(assets, "scratch/thumbnails.anm");
    art->symbols = asset_animation_soon(assets, "scratch/symbols.anm");
    art->icons = asset_animation_soon(assets, "scratch/icons.anm");
    art->coin = asset_animation_soon(assets, "scratch/coin.anm");
    art->payout = asset_animation_soon(assets, "scratch/payout.anm");
    art->banner = asset_animation_soon(assets, "scratch/banner.anm");
    art->token = asset_animation_soon(assets, "scratch/token.anm");
    art->sparkle = asset_animation_soon(assets, "scratch/sparkle.anm");
}

static const animation_t *load_pack(asset_store_t *assets, const char *id, const char *part)
{
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, "scratch/%s_%s.anm", id, part);
    return asset_animation_soon(assets, path);
}

static mask_t shape_of(image_t foil, rect_t box, arena_t *arena)
{
    uint8_t *coverage = ARENA_NEW(arena, uint8_t, box.width * box.height);
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            coverage[y * box.width + x] = (uint8_t)(foil.pixels[y * foil.width + x] >> 24);
        }
    }
    return (mask_t){coverage, box.width, box.height, box.width};
}

static int coverage_at(mask_t mask, int x, int y)
{
    bool is_inside = rect_contains((rect_t){0, 0, mask.width, mask.height}, x, y);
    return is_inside ? mask.coverage[y * mask.stride + x] : 0;
}

static mask_t outline_of(mask_t shape, arena_t *arena)
{
    enum { FAR = OUTLINE_WIDTH, SLANT = OUTLINE_WIDTH - 1 };
    static const int around[][2] = {{FAR, 0},        {-FAR, 0},       {0, FAR},
                                    {0, -FAR},       {SLANT, SLANT},  {SLANT, -SLANT},
                                    {-SLANT, SLANT}, {-SLANT, -SLANT}};
    uint8_t *coverage = ARENA_NEW(arena, uint8_t, shape.width * shape.height);
    for (int y = 0; y < shape.height; y++) {
        for (int x = 0; x < shape.width; x++) {
            int own = coverage_at(shape, x, y);
            int least = own;
            for (int way = 0; way < COUNT_OF(around); way++) {
                least = min_int(least, coverage_at(shape, x + around[way][0], y + around[way][1]));
            }
            coverage[y * shape.width + x] = (uint8_t)(own - least);
        }
    }
    return (mask_t){coverage, shape.width, shape.height, shape.width};
}

void counter_load_ticket(counter_art_t *art, scratch_kind_t kind, asset_store_t *assets,
                         arena_t *arena)
{
    const scratch_design_t *design = scratch_design(kind);
    ticket_art_t *ticket = &art->tickets[kind];
    char path[PATH_CAPACITY];
    snprintf(path, sizeof path, "scratch/%s_foil.anm", design->id);
    ticket->foil = asset_animation_for_visit(assets, path);
    ticket->paper = load_pack(assets, design->id, "paper");
    ticket->marks =
        scratch_prints_symbols(kind) ? art->symbols : load_pack(assets, design->id, "marks");
    if (ticket->layout) {
        return;
    }

    snprintf(path, sizeof path, "scratch/%s.txt", design->id);
    ticket_bounds_t bounds = {design->field_count, ticket->paper, ticket->foil};
    ticket->layout = asset_load(assets, path, &ticket_layout_format, &bounds);
    for (int field = 0; ticket->layout && field < design->field_count; field++) {
        image_t foil = animation_frame(ticket->foil, field);
        ticket->shapes[field] = shape_of(foil, ticket->layout->fields[field], arena);
        ticket->outlines[field] = outline_of(ticket->shapes[field], arena);
    }

    size_t size = (size_t)ticket->paper->width * (size_t)ticket->paper->height;
    if (size > art->workbench_size) {
        art->workbench = ARENA_NEW(arena, uint32_t, size);
        art->workbench_size = size;
    }
}
