// The table of commands, and those that concern time and what the game shows.
#include "app/commands.h"

#include "assets/png.h"
#include "base/hash.h"
#include "base/text_builder.h"
#include "base/text_file.h"
#include "platform/platform.h"

static step_t step_wait(script_t *script, const command_t *command)
{
    if (script->progress.ticks == 0) {
        script->spare_ms += command->numbers[0];
    }
    if (script->spare_ms < TICK_MS) {
        return STEP_DONE;
    }
    script->spare_ms -= TICK_MS;
    return STEP_WAIT;
}

static step_t step_interval(script_t *script, const command_t *command)
{
    script->interval_ms = command->numbers[0];
    script->frame_ms = 0;
    return STEP_DONE;
}

static step_t step_draw(script_t *script, const command_t *command)
{
    script->draw_every = command->numbers[0];
    script->frames_since_draw = 0;
    return STEP_DONE;
}

static step_t step_scenery(script_t *script, const command_t *command)
{
    remote_show_scenery(script->app, command->numbers[0]);
    return STEP_DONE;
}

static image_t draw_now(script_t *script)
{
    app_draw(script->app, script->pixels, 1);
    return (image_t){SCREEN_WIDTH, SCREEN_HEIGHT, script->pixels};
}

static bool is_frame(const char *name)
{
    return utf8_equal_ignoring_case(name, "frame");
}

static inspector_t look_up(script_t *script, const char *name)
{
    if (!is_frame(name)) {
        return remote_inspect(script->app, name);
    }
    image_t frame = draw_now(script);
    uint64_t hash = HASH_START;
    for (int index = 0; index < frame.width * frame.height; index++) {
        hash = hash_bytes(hash, &frame.pixels[index], 3); // The fourth byte is never shown.
    }
    inspector_t inspector = {.wanted = name};
    inspect_hash(&inspector, name, hash);
    return inspector;
}

static step_t step_print(script_t *script, const command_t *command)
{
    inspector_t inspector = look_up(script, command->text);
    remote_print(&inspector);
    return STEP_DONE;
}

// Words that differ count as both less and greater, which is what `!=` asks.
static int compare(const inspector_t *inspector, const char *expected)
{
    int64_t actual = 0;
    int64_t wanted = 0;
    if (inspector->is_number && text_to_thousandths(inspector->value, &actual) &&
        text_to_thousandths(expected, &wanted)) {
        int if_unequal = actual < wanted ? COMPARE_LESS : COMPARE_GREATER;
        return actual == wanted ? COMPARE_EQUAL : if_unequal;
    }
    return utf8_equal_ignoring_case(inspector->value, expected) ? COMPARE_EQUAL
                                                                : COMPARE_LESS | COMPARE_GREATER;
}

static step_t step_expect(script_t *script, const command_t *command)
{
    inspector_t inspector = look_up(script, command->text);
    if (compare(&inspector, command->expected) & command->numbers[0]) {
        return STEP_DONE;
    }
    return script_fail(script, "expected %s %s %s, but it is %s", command->text,
                       command->operator_word, command->expected, inspector.value);
}

static bool is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || path[1] == ':';
}

static step_t step_shot(script_t *script, const command_t *command)
{
    char path[PATH_CAPACITY];
    text_builder_t builder = text_builder_over(path, sizeof path);
    problem_t problem;
    if (script->out_folder && !is_absolute(command->text)) {
        if (!platform_make_folders(script->out_folder, &problem)) {
            return script_fail(script, "%s %s", script->out_folder, problem.text);
        }
        text_builder_add(&builder, "%s/", script->out_folder);
    }
    if (!text_builder_add(&builder, "%s", command->text)) {
        return script_fail(script, "the path is too long");
    }
    arena_t arena = {0};
    image_t frame = draw_now(script);
    bool is_written = platform_replace_file(path, png_encode(&frame, &arena), &problem);
    arena_release(&arena);
    return is_written ? STEP_DONE : script_fail(script, "%s %s", path, problem.text);
}

// A real one, to try the crash report with. The command has no numbers, so the address is 0.
static step_t step_fault(script_t *script, const command_t *command)
{
    (void)script;
    *(volatile int *)(uintptr_t)command->numbers[0] = 0; // NOLINT(performance-no-int-to-ptr)
    return STEP_FAILED;
}

static step_t step_crash(script_t *script, const command_t *command)
{
    (void)script;
    (void)command;
    platform_exit_at_once(EXIT_CODE_CRASH);
    return STEP_DONE;
}

static const command_kind_t KINDS[] = {
    {"wait", "MS", step_wait},
    {"interval", "FRAME_MS", step_interval},
    {"draw", "N", step_draw},
    {"scenery", "on|off", step_scenery},
    {"key", "KEY", step_key},
    {"down", "KEY", step_down},
    {"up", "KEY", step_up},
    {"type", "TEXT", step_type},
    {"move", "X Y", step_move},
    {"click", "X Y", step_click},
    {"drag", "X Y X Y MS", step_drag},
    {"wheel", "NOTCHES", step_wheel},
    {"look", "DX DY", step_look},
    {"press", "ID", step_press},
    {"focus", "on|off", step_focus},
    {"pad", "BUTTON", step_pad},
    {"paddown", "BUTTON", step_pad_down},
    {"padup", "BUTTON", step_pad_up},
    {"stick", "left|right ACROSS DOWN", step_stick},
    {"profile", "NAME", step_profile},
    {"bank", "CHIPS", step_bank},
    {"tally", "TALLY COUNT", step_tally},
    {"date", "DATE", step_date},
    {"goto", "PLACE", step_goto},
    {"stand", "EAST NORTH HEADING", step_stand},
    {"walk", "PLACE", step_walk},
    {"seek", "", step_walk},
    {"act", "N", step_act},
    {"autoplay", "N", step_autoplay},
    {"leave", "", step_leave},
    {"monkey", "N", step_monkey},
    {"print", "VALUE", step_print},
    {"expect", "VALUE OP EXPECTED", step_expect},
    {"shot", "FILE.png", step_shot},
    {"crash", "", step_crash},
    {"fault", "", step_fault},
};

const command_kind_t *command_kind_find(const char *name)
{
    for (int index = 0; index < COUNT_OF(KINDS); index++) {
        if (utf8_equal_ignoring_case(KINDS[index].name, name)) {
            return &KINDS[index];
        }
    }
    return NULL;
}

static bool check_value(script_t *script, const command_t *command)
{
    problem_t *problem = &script->problem;
    inspector_t inspector = remote_inspect(script->app, command->text);
    if (!inspector.found && !is_frame(command->text)) {
        return problem_set(problem, "unknown value \"%.60s\"", command->text);
    }
    if (!command->expected) {
        return true;
    }
    int64_t number = 0;
    if (inspector.is_number && !text_to_thousandths(command->expected, &number)) {
        return problem_set(problem, "%s is a number, and \"%.60s\" is not; write 2000 or 7.5",
                           command->text, command->expected);
    }
    int accepted = command->numbers[0];
    bool asks_order = accepted != COMPARE_EQUAL && accepted != (COMPARE_LESS | COMPARE_GREATER);
    return inspector.is_number || !asks_order ||
           problem_set(problem, "%s is not a number, so only == and != apply", command->text);
}

bool command_check(script_t *script, const command_t *command)
{
    bool is_gift = command->kind->step == step_bank || command->kind->step == step_tally;
    if (is_gift && remote_stores_profiles(script->app)) {
        return problem_set(&script->problem, "%s is refused together with --data-dir",
                           command->kind->name);
    }
    bool names_value = command->kind->step == step_print || command->kind->step == step_expect;
    return !names_value || check_value(script, command);
}
