// Opens the notebook, turns its pages, marks its items and claims its rewards.
#include "scenes/journal/notebook_scene.h"

#include "scenes/journal/goals.h"
#include "scenes/journal/notebook.h"

#include <stdio.h>
#include <string.h>

enum { TODAY, ACHIEVEMENTS };
enum { BAR_TOP = 507, BAR_HEIGHT = 29, TURN_WIDTH = 44, TURN_GAP = 64 };
enum { CLAIM_LEFT = 578, CLAIM_WIDTH = 226, CLOSE_LEFT = 812, CLOSE_WIDTH = 136 };
enum { STAMP_GAP_MS = 110, COUNTING_SHARE = 24 };

const chapter_t *notebook_chapter(int index)
{
    static const chapter_t *const CHAPTERS[CHAPTER_COUNT] = {
        &today_chapter, &achievements_chapter, &people_chapter, &books_chapter, &pocket_chapter};
    return CHAPTERS[index];
}

static int count_spreads(const stage_t *stage, int chapter)
{
    const chapter_t *definition = notebook_chapter(chapter);
    return definition->count_spreads ? definition->count_spreads(stage) : 1;
}

static void snapshot(const notebook_t *notebook, const stage_t *stage, uint32_t *pixels)
{
    canvas_t canvas = canvas_over(pixels, SCREEN_WIDTH, SCREEN_HEIGHT);
    notebook_draw_spread(notebook, stage, &canvas);
}

static void open_spread(notebook_t *notebook, stage_t *stage)
{
    notebook->item = NO_ITEM;
    if (notebook_chapter(notebook->chapter)->open) {
        notebook_chapter(notebook->chapter)->open(notebook, stage);
    }
    snapshot(notebook, stage, notebook->after);
}

static void turn_to(notebook_t *notebook, stage_t *stage, int chapter, int spread)
{
    int way =
        chapter != notebook->chapter ? chapter - notebook->chapter : spread - notebook->spread;
    if (way == 0) {
        return;
    }
    snapshot(notebook, stage, notebook->before);
    notebook->chapter = chapter;
    notebook->spread = spread;
    notebook->turn_direction = stage->settings->reduced_motion ? 0 : clamp_int(way, -1, 1);
    notebook->turn_ms = 0;
    notebook->open_ms = OPENING_MS;
    open_spread(notebook, stage);
    mixer_play(stage->mixer, "journal_page");
}

// The pages run on from chapter to chapter, and round from the last to the first.
static void turn(notebook_t *notebook, stage_t *stage, int direction)
{
    int chapter = notebook->chapter;
    int spread = notebook->spread + direction;
    if (spread < 0 || spread >= count_spreads(stage, chapter)) {
        chapter = (chapter + CHAPTER_COUNT + direction) % CHAPTER_COUNT;
        spread = direction > 0 ? 0 : count_spreads(stage, chapter) - 1;
    }
    turn_to(notebook, stage, chapter, spread);
}

static void load_art(notebook_t *notebook, stage_t *stage)
{
    static const char *const PATHS[ART_COUNT] = {
        "journal/book.anm",     "journal/tabs.anm",         "journal/medals.anm",
        "journal/tape.anm",     "journal/card.anm",         "journal/calendar.anm",
        "journal/graph.anm",    "journal/print.anm",        "journal/small_print.anm",
        "journal/stranger.anm", "journal/velvet.anm",       "journal/pocket.anm",
        "journal/stamp.anm",    "journal/marks.anm",        "journal/clip.anm",
        "journal/badges.anm",   "journal/large_medals.anm", "cards/backs_small.anm",
        "tournament/cups.anm"};
    for (int art = 0; art < ART_COUNT; art++) {
        notebook->art[art] = asset_animation_into(stage->assets, PATHS[art], &notebook->arena);
    }
    notebook->hand = gesture_load(stage->assets, "card");
    notebook->photographs = ARENA_NEW(&notebook->arena, photograph_t, people_count());
    notebook->before = ARENA_NEW(&notebook->arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);
    notebook->after = ARENA_NEW(&notebook->arena, uint32_t, SCREEN_WIDTH * SCREEN_HEIGHT);
}

// It falls open at a reward that waits, or else where it was closed.
static void enter(void *state, stage_t *stage)
{
    notebook_t *notebook = state;
    *notebook = (notebook_t){.chapter = notebook->chapter, .spread = notebook->spread};
    const journal_t *journal = journal_today(stage);
    for (int reward = 0; reward < REWARD_COUNT; reward++) {
        if (reward_waiting(journal, reward) > 0) {
            bool is_task = reward >= REWARD_FIRST_TASK;
            notebook->chapter = is_task ? TODAY : ACHIEVEMENTS;
            notebook->spread = is_task ? 0 : reward / ACHIEVEMENTS_PER_CHAPTER;
        }
    }
    notebook->open_ms = stage->settings->reduced_motion ? OPENING_MS : 0;
    notebook->shown_bank = stage->ledger->bank;
    load_art(notebook, stage);
    open_spread(notebook, stage);
    ui_sound(stage->ui, UI_SOUND_OPEN);
    mixer_play(stage->mixer, "journal_page");
}

static void close_notebook(void *state, stage_t *stage)
{
    notebook_t *notebook = state;
    arena_release(&notebook->arena);
    ui_sound(stage->ui, UI_SOUND_CLOSE);
}

// A claim shows only once it is on the disk.
static void tick(void *state, stage_t *stage)
{
    notebook_t *notebook = state;
    journal_today(stage);
    notebook->open_ms = min_int(notebook->open_ms + TICK_MS, OPENING_MS);
    notebook->turn_ms = min_int(notebook->turn_ms + TICK_MS, TURNING_MS);
    notebook->turn_direction *= notebook->turn_ms < TURNING_MS;
    if (!stage_is_saved(stage)) {
        return;
    }
    for (int *left_ms = notebook->stamp_ms; left_ms < notebook->stamp_ms + REWARD_COUNT;
         left_ms++) {
        if (*left_ms > 0 && *left_ms <= TICK_MS) {
            mixer_play(stage->mixer, "journal_stamp");
        }
        *left_ms = max_int(*left_ms - TICK_MS, 0);
    }
    int64_t to_count = stage->ledger->bank - notebook->shown_bank;
    notebook->shown_bank += to_count > 0 ? to_count / COUNTING_SHARE + 1 : to_count;
}

void notebook_claim(notebook_t *notebook, stage_t *stage, int reward)
{
    enum { LONGEST_WAIT_MS = 900 };
    if (reward_waiting(journal_today(stage), reward) == 0) {
        return;
    }
    if (!reward_claim(stage->profile, reward)) {
        stage_refuse(stage, "journal.bank_is_full");
        return;
    }
    int latest_ms = 0;
    for (int other = 0; other < REWARD_COUNT; other++) {
        latest_ms = max_int(latest_ms, notebook->stamp_ms[other]);
    }
    if (latest_ms == 0) {
        mixer_play_as(stage->mixer, "win_small", (playback_t){.channel = "celebration"});
    }
    notebook->stamp_ms[reward] = clamp_int(latest_ms + STAMP_GAP_MS, STAMPING_MS, LONGEST_WAIT_MS);
}

void notebook_add_item(control_list_t *list, const char *kind, const char *name, int item,
                       rect_t rect)
{
    char id[CONTROL_ID_CAPACITY];
    snprintf(id, sizeof id, "journal.%s.%s", kind, name);
    control_t *control = control_add(list, id, NOTEBOOK_ITEM, rect, "");
    control->style = CONTROL_AREA;
    control->argument = item;
    control->is_cell = true;
}

static void add_tabs(control_list_t *list)
{
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        rect_t rect = {TAB_LEFT + chapter * TAB_STEP, 0, TAB_WIDTH, LEAF_TOP};
        control_t *tab =
            control_add(list, tally_name("journal", notebook_chapter(chapter)->id).text,
                        NOTEBOOK_TAB, rect, "");
        tab->style = CONTROL_AREA;
        tab->argument = chapter;
        tab->key = (scan_code_t)(KEY_1 + chapter);
        tab->is_cell = true;
    }
}

static void add_turn(control_list_t *list, int direction)
{
    bool is_next = direction > 0;
    rect_t rect = {SPINE_X + (is_next ? TURN_GAP / 2 : -TURN_GAP / 2 - TURN_WIDTH), BAR_TOP,
                   TURN_WIDTH, BAR_HEIGHT};
    control_t *control = control_add(list, is_next ? "journal.next" : "journal.previous",
                                     NOTEBOOK_TURN, rect, is_next ? "→" : "←");
    control->argument = direction;
    control->key = is_next ? KEY_RIGHT : KEY_LEFT;
    control->other_key = is_next ? KEY_PAGE_DOWN : KEY_PAGE_UP;
    control->hides_key = true;
}

void notebook_list_controls(const void *state, const stage_t *stage, control_list_t *list)
{
    const notebook_t *notebook = state;
    add_tabs(list);
    add_turn(list, -1);
    add_turn(list, 1);
    int64_t waiting = rewards_waiting(&stage->profile->journal);
    phrase_t label =
        STRINGS_FORMAT(stage->strings, waiting ? "journal.claim_all" : "journal.no_claim",
                       NUMBER_ARGUMENT("chips", waiting));
    control_t *claim =
        control_add(list, "journal.claim", NOTEBOOK_CLAIM_ALL,
                    (rect_t){CLAIM_LEFT, BAR_TOP, CLAIM_WIDTH, BAR_HEIGHT}, label.text);
    claim->style = CONTROL_PRIMARY;
    claim->key = KEY_SPACE;
    claim->refusal = waiting ? NULL : "journal.nothing_waits";
    control_add(list, "journal.close", NOTEBOOK_CLOSE,
                (rect_t){CLOSE_LEFT, BAR_TOP, CLOSE_WIDTH, BAR_HEIGHT},
                strings_get(stage->strings, "journal.close"))
        ->key = KEY_ESCAPE;
    notebook_chapter(notebook->chapter)->list_items(notebook, stage, list);
}

static void mark(notebook_t *notebook, stage_t *stage, int item)
{
    if (item != notebook->item) {
        notebook->item = item;
        ui_sound(stage->ui, UI_SOUND_HOVER);
    }
}

static void use_marked(notebook_t *notebook, stage_t *stage)
{
    const chapter_t *chapter = notebook_chapter(notebook->chapter);
    if (chapter->use && notebook->item != NO_ITEM) {
        chapter->use(notebook, stage);
    }
}

static void activate(void *state, stage_t *stage, const control_t *control)
{
    notebook_t *notebook = state;
    if (control->action == NOTEBOOK_TAB) {
        const chapter_t *chapter = notebook_chapter(control->argument);
        turn_to(notebook, stage, control->argument,
                chapter->tab_spread ? chapter->tab_spread(stage) : 0);
    } else if (control->action == NOTEBOOK_TURN) {
        turn(notebook, stage, control->argument);
    } else if (control->action == NOTEBOOK_ITEM) {
        mark(notebook, stage, control->argument);
        use_marked(notebook, stage);
    } else if (control->action == NOTEBOOK_CLAIM_ALL) {
        for (int reward = 0; reward < REWARD_COUNT; reward++) {
            notebook_claim(notebook, stage, reward);
        }
    } else {
        stage_show_overlay(stage, OVERLAY_NONE);
    }
}

static void step_mark(notebook_t *notebook, stage_t *stage, const control_list_t *items, int step)
{
    int at = step > 0 ? -1 : 0;
    for (int index = 0; index < items->count; index++) {
        at = items->items[index].argument == notebook->item ? index : at;
    }
    if (items->count > 0) {
        mark(notebook, stage, items->items[(at + step + items->count) % items->count].argument);
    }
}

static void input(void *state, stage_t *stage, const input_event_t *event)
{
    notebook_t *notebook = state;
    control_list_t items = {.count = 0};
    notebook_chapter(notebook->chapter)->list_items(notebook, stage, &items);
    scan_code_t key = event->kind == INPUT_KEY_DOWN ? event->key : KEY_NONE;
    if (event->kind == INPUT_WHEEL && event->notches != 0) {
        turn(notebook, stage, -clamp_int(event->notches, -1, 1));
    } else if (event->kind == INPUT_POINTER_MOVE && control_at(&items, event->x, event->y)) {
        mark(notebook, stage, control_at(&items, event->x, event->y)->argument);
    } else if (key == KEY_UP || key == KEY_DOWN) {
        step_mark(notebook, stage, &items, key == KEY_UP ? -1 : 1);
    } else if (key == KEY_ENTER || key == KEY_PAD_ENTER) {
        use_marked(notebook, stage);
    }
}

static void inspect(const void *state, const stage_t *stage, inspector_t *inspector)
{
    const notebook_t *notebook = state;
    bool is_open = stage->overlay == OVERLAY_JOURNAL;
    inspect_word(inspector, "journal.tab",
                 is_open ? notebook_chapter(notebook->chapter)->id : "none");
    inspect_number(inspector, "journal.page", is_open ? notebook->spread + 1 : 0);
    inspect_number(inspector, "journal.item", is_open ? notebook->item + 1 : 0);
    goals_inspect(stage, inspector);
}

const scene_t notebook_scene = {
    .state_size = sizeof(notebook_t),
    .notice_lane = {0, LEAF_TOP - UI_MARGIN, SCREEN_WIDTH, LEAF_HEIGHT},
    .enter = enter,
    .exit = close_notebook,
    .tick = tick,
    .draw = notebook_draw,
    .list_controls = notebook_list_controls,
    .activate = activate,
    .input = input,
    .inspect = inspect,
};
