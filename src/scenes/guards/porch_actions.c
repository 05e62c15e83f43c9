// What the guards do about each choice.
#include "scenes/guards/porch.h"

#include "profile/ranks.h"

const guest_t *porch_selected(const porch_t *porch)
{
    return porch->list.count > 0 ? &porch->list.guests[porch->selected] : NULL;
}

const char *porch_obstacle(const guest_t *guest)
{
    static const char *const REASONS[] = {
        [SAVE_FOREIGN] = "guards.file_foreign", [SAVE_CUT_SHORT] = "guards.file_cut_short",
        [SAVE_ALTERED] = "guards.file_altered", [SAVE_UNREADABLE] = "guards.file_unreadable",
        [SAVE_NEWER] = "guards.file_newer",
    };
    return REASONS[guest->verdict];
}

void porch_say(porch_t *porch, stage_t *stage, const char *speaker, const char *line)
{
    if (porch->remark.line != line) {
        porch->remark = (remark_t){speaker, line, 0};
        mixer_play_as(stage->mixer, "talk_man", (playback_t){.channel = "guards"});
    }
}

static void keeper_says(porch_t *porch, stage_t *stage, const char *line)
{
    porch->is_board_wanted = true;
    porch_say(porch, stage, "guards.gleb", line);
}

static const char *remark_on(const guest_t *guest)
{
    if (guest->verdict != SAVE_VALID) {
        return guest->verdict == SAVE_NEWER ? "guards.say_newer" : "guards.say_bad_papers";
    }
    return guest->is_account ? "guards.say_account" : "guards.say_find";
}

void porch_read_list(porch_t *porch, const stage_t *stage)
{
    guest_list_read(&porch->list, stage->saves);
    porch->selected = clamp_int(porch->selected, 0, max_int(porch->list.count - 1, 0));
    porch->sheet = porch->list.count > 0 ? SHEET_LIST : SHEET_NAME;
}

void porch_select(porch_t *porch, stage_t *stage, int index)
{
    porch->selected = clamp_int(index, 0, porch->list.count - 1);
    keeper_says(porch, stage, remark_on(porch_selected(porch)));
}

void porch_show_sheet(porch_t *porch, stage_t *stage, sheet_t sheet)
{
    if (sheet != porch->sheet) {
        porch->entry = (name_entry_t){.awaits_release = true};
        mixer_play(stage->mixer, "page_turn");
    }
    porch->sheet = sheet;
    if (sheet == SHEET_LIST) {
        porch_select(porch, stage, porch->selected);
    } else {
        keeper_says(porch, stage, sheet == SHEET_NAME ? "guards.say_name" : "guards.say_sure");
    }
}

static void admit(porch_t *porch, stage_t *stage, profile_t *profile, const char *welcome)
{
    bool is_broke = profile->ledger.bank + ledger_pending(&profile->ledger) == 0;
    static const char *const honours[RANK_LAST + 1] = {[2] = "greetings.guard_boris.2",
                                                       "greetings.guard_boris.3",
                                                       "greetings.guard_boris.4",
                                                       "greetings.guard_boris.5"};
    const char *honour = honours[ranks_held(&profile->journal)];
    welcome = honour ? honour : welcome;
    utf8_copy(porch->admitted, sizeof porch->admitted, profile->name);
    porch_say(porch, stage, "guards.boris", is_broke ? "guards.say_broke" : welcome);
    stage_admit(stage, profile);
}

static void admit_selected(porch_t *porch, stage_t *stage)
{
    const guest_t *guest = porch_selected(porch);
    problem_t problem;
    profile_t *profile = guest_admit(guest, stage->saves, &problem);
    if (profile) {
        admit(porch, stage, profile,
              guest->is_account ? "guards.say_imported" : "guards.say_again");
    } else {
        stage_refuse(stage, "guards.file_changed");
        porch_read_list(porch, stage);
    }
}

static void sign(porch_t *porch, stage_t *stage)
{
    problem_t problem;
    profile_t *profile = name_entry_finish(&porch->entry, saves_roster(stage->saves))
                             ? saves_choose(stage->saves, porch->entry.text, &problem)
                             : NULL;
    if (profile) {
        admit(porch, stage, profile, "guards.say_newcomer");
    } else {
        ui_sound(stage->ui, UI_SOUND_REFUSE);
    }
}

static void delete_selected(porch_t *porch, stage_t *stage)
{
    problem_t problem;
    bool is_deleted = saves_delete(stage->saves, porch_selected(porch)->name, &problem);
    porch_read_list(porch, stage);
    porch->entry = (name_entry_t){.awaits_release = true};
    keeper_says(porch, stage, is_deleted ? "guards.say_deleted" : "guards.say_find");
    stage_refuse(stage, is_deleted ? NULL : "guards.not_deleted");
}

// A click on the row that is already marked lets that guest in.
static void pick(porch_t *porch, stage_t *stage, int index)
{
    if (index != porch->selected) {
        porch_select(porch, stage, index);
    } else if (porch_obstacle(porch_selected(porch))) {
        stage_refuse(stage, porch_obstacle(porch_selected(porch)));
    } else {
        admit_selected(porch, stage);
    }
}

void porch_activate(porch_t *porch, stage_t *stage, const control_t *control)
{
    switch ((porch_action_t)control->action) {
    case PORCH_PICK:
        pick(porch, stage, control->argument);
        break;
    case PORCH_TURN_PAGE:
        mixer_play(stage->mixer, "page_turn");
        porch_select(porch, stage, control->argument * ROWS_A_PAGE);
        break;
    case PORCH_ENTER:
        admit_selected(porch, stage);
        break;
    case PORCH_SHOW_SHEET:
        porch_show_sheet(porch, stage, (sheet_t)control->argument);
        break;
    case PORCH_SIGN:
        sign(porch, stage);
        break;
    case PORCH_NICKNAME:
        name_entry_suggest(&porch->entry, stage);
        mixer_play(stage->mixer, "pencil_ring");
        break;
    case PORCH_DELETE:
        delete_selected(porch, stage);
        break;
    case PORCH_PREVIEW:
        porch->is_onlooker = true;
        admit(porch, stage,
              saves_preview(stage->saves, strings_get(stage->strings, "guards.preview_name")),
              "guards.say_preview");
        break;
    }
}
