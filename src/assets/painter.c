// Fills a material set now, on a thread, or when it is first needed.
#include "assets/painter.h"

#include "platform/platform.h"

struct painter {
    material_set_t *materials;
    asset_store_t *assets;
    arena_t arena; // Its own, since an arena is for one thread.
    thread_t *thread;
    language_t language;
    bool is_done; // With that language.
};

static void paint(void *context)
{
    painter_t *painter = context;
    material_set_fill(painter->materials, painter->language, painter->assets, &painter->arena);
}

painter_t *painter_start(material_set_t *materials, asset_store_t *assets, language_t language,
                         bool in_background, arena_t *arena)
{
    painter_t *painter = ARENA_NEW(arena, painter_t, 1);
    *painter = (painter_t){.materials = materials, .assets = assets, .language = language};
    if (asset_store_has_loose_files(assets)) {
        painter_finish(painter, language);
    } else if (in_background) {
        painter->thread = platform_thread_start(paint, painter);
    }
    return painter;
}

void painter_finish(painter_t *painter, language_t language)
{
    if (painter->thread) {
        platform_thread_join(painter->thread);
        painter->thread = NULL;
        painter->is_done = true;
    }
    if (!painter->is_done || language != painter->language) {
        painter->language = language;
        paint(painter);
    }
    painter->is_done = true;
}

void painter_destroy(painter_t *painter)
{
    if (painter->thread) {
        painter_finish(painter, painter->language);
    }
    arena_release(&painter->arena);
}
