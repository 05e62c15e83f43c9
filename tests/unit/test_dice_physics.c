// Films of thrown and shaken dice, measured with geometry of the test's own, in floating point.
// An argument gives the number of throws and of shakes, and has the worst figures printed.
#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "physics/dice_film.h"
#include "rules/dice.h"

enum { HALF_MM = 19, BED = MILLIMETRES(720) };

typedef struct {
    double centre[3], axes[3][3]; // Millimetres from the middle of the floor.
} cube_t;

static int take_count = 72;
static dice_film_t film;
static struct {
    double outside, overlap, step, last_step, turn, tilt;
    int frames;
} worst;

static double millimetres(fixed_t length)
{
    return 1000.0 * length / FIXED_ONE;
}

static cube_t cube_of(die_pose_t pose)
{
    cube_t cube = {.centre = {millimetres(pose.centre.x), millimetres(pose.centre.y - BED),
                              millimetres(pose.centre.z)}};
    vector_t axes[3];
    die_axes(pose.turn, axes);
    for (int axis = 0; axis < 3; axis++) {
        cube.axes[axis][0] = (double)axes[axis].x / FIXED_ONE;
        cube.axes[axis][1] = (double)axes[axis].y / FIXED_ONE;
        cube.axes[axis][2] = (double)axes[axis].z / FIXED_ONE;
    }
    return cube;
}

// One of 27: the corners, the middles of the edges and faces, and the centre.
static void landmark(const cube_t *cube, int index, double point[3])
{
    int steps[3] = {index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1};
    for (int part = 0; part < 3; part++) {
        point[part] = cube->centre[part];
        for (int axis = 0; axis < 3; axis++) {
            point[part] += HALF_MM * steps[axis] * cube->axes[axis][part];
        }
    }
}

static double depth_in(const cube_t *cube, const double point[3])
{
    double depth = HALF_MM;
    for (int axis = 0; axis < 3; axis++) {
        double along = 0;
        for (int part = 0; part < 3; part++) {
            along += (point[part] - cube->centre[part]) * cube->axes[axis][part];
        }
        depth = fmin(depth, HALF_MM - fabs(along));
    }
    return depth;
}

static double outside(const dice_tray_t *tray, const double point[3])
{
    double radius = millimetres(tray->corner_radius);
    double x = fmax(fabs(point[0]) - millimetres(tray->half_width) + radius, 0);
    double z = fmax(fabs(point[2]) - millimetres(tray->half_depth) + radius, 0);
    double above = tray->has_lid ? point[1] - millimetres(tray->wall_height) : 0;
    return fmax(fmax(sqrt(x * x + z * z) - radius, -point[1]), above);
}

static double distance(const double a[3], const double b[3])
{
    return hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
}

static void measure_frame(const dice_tray_t *tray, int frame, int die)
{
    cube_t cube = cube_of(film.frames[frame][die]);
    cube_t before = cube_of(film.frames[max_int(frame - 1, 0)][die]);
    cube_t next = cube_of(film.frames[frame][(die + 1) % tray->die_count]);
    for (int index = 0; index < 27; index++) {
        double point[3];
        landmark(&cube, index, point);
        worst.outside = fmax(worst.outside, outside(tray, point));
        worst.overlap = fmax(worst.overlap, depth_in(&next, point));
        landmark(&next, index, point);
        worst.overlap = fmax(worst.overlap, depth_in(&cube, point));
    }
    double turn = 0;
    for (int axis = 0; axis < 3; axis++) {
        turn = fmax(turn, distance(cube.axes[axis], before.axes[axis]));
    }
    double step = distance(cube.centre, before.centre);
    worst.turn = fmax(worst.turn, turn);
    worst.step = fmax(worst.step, step);
    if (frame >= film.frame_count - 5) {
        worst.last_step = fmax(worst.last_step, step + turn * HALF_MM);
    }
}

static void check_film(const dice_tray_t *tray, const int *faces)
{
    // Which of its own axes a die points up to show each face, and with which sign.
    static const int upright[DIE_FACES][2] = {{1, 1}, {0, 1}, {2, 1}, {2, -1}, {0, -1}, {1, -1}};
    worst.frames = max_int(worst.frames, film.frame_count);
    for (int die = 0; die < tray->die_count; die++) {
        for (int frame = 0; frame < film.frame_count; frame++) {
            measure_frame(tray, frame, die);
        }
        cube_t resting = cube_of(film.frames[film.frame_count - 1][die]);
        const int *expected = upright[faces[die] - 1];
        double cosine = resting.axes[expected[0]][1] * expected[1];
        worst.tilt = fmax(worst.tilt, acos(fmin(cosine, 1)) * 57.3);
        CHECK(fabs(resting.centre[1] - HALF_MM) < 0.5);
    }
    CHECK(worst.tilt < 1.5);
    CHECK(worst.outside < 2);
    CHECK(worst.overlap < 2);
    CHECK(worst.step < 20);
    CHECK(worst.turn < 0.6);
    CHECK(worst.last_step < 0.2);
    CHECK(worst.frames < FILM_MOST_FRAMES);
}

static void count_knocks(int counts[KNOCK_KINDS])
{
    for (int index = 0; index < film.knock_count; index++) {
        counts[film.knocks[index].kind]++;
        CHECK(index == 0 || film.knocks[index].frame >= film.knocks[index - 1].frame);
    }
}

static void test_thrown_dice_rest_on_the_paid_faces(void)
{
    dice_tray_t tray = {.centre = {0, BED, 0},
                        .half_width = MILLIMETRES(1250),
                        .half_depth = MILLIMETRES(580),
                        .corner_radius = MILLIMETRES(220),
                        .wall_height = MILLIMETRES(190),
                        .stud_pitch = MILLIMETRES(25),
                        .die_half = MILLIMETRES(HALF_MM),
                        .die_count = 2,
                        .stack_radius = MILLIMETRES(26)};
    dice_throw_t aim = {{MILLIMETRES(90), MILLIMETRES(1040), MILLIMETRES(-400)},
                        {MILLIMETRES(850), BED, MILLIMETRES(40)},
                        MILLIMETRES(690)};
    random_t style = random_stream(1, "throws");
    int counts[KNOCK_KINDS] = {0};
    for (int take = 0; take < take_count; take++) {
        int faces[] = {1 + take % DIE_FACES, 1 + take / DIE_FACES % DIE_FACES};
        // Stacks right where the dice land, which no layout has.
        tray.stack_count = take % 4;
        tray.stacks[take % 3] = (vector_t){MILLIMETRES(800 + take % 7 * 50), BED + MILLIMETRES(60),
                                           MILLIMETRES(take % 5 * 60)};
        dice_film_throw(&film, &tray, aim, faces, &style);
        check_film(&tray, faces);
        count_knocks(counts);
        CHECK(film.frames[film.frame_count - 1][0].centre.x > aim.foul_line);
    }
    CHECK(counts[KNOCK_WALL] >= take_count && counts[KNOCK_FLOOR] >= 2 * take_count);
    CHECK(counts[KNOCK_DIE] > 0 && counts[KNOCK_STACK] > 0);
}

static void test_shaken_dice_start_as_they_lay_and_rest_on_the_paid_faces(void)
{
    const fixed_t radius = MILLIMETRES(112);
    const dice_tray_t tray = {.centre = {0, BED, 0},
                              .half_width = radius,
                              .half_depth = radius,
                              .corner_radius = radius,
                              .wall_height = MILLIMETRES(160),
                              .has_lid = true,
                              .die_half = MILLIMETRES(HALF_MM),
                              .die_count = 3};
    random_t style = random_stream(1, "shakes");
    die_pose_t lying[3];
    for (int die = 0; die < 3; die++) {
        lying[die] = die_lying(&tray, MILLIMETRES(60 * die - 60), 0, 4 + die, (angle_t)(die * 999));
        CHECK_EQ(die_face_up(lying[die].turn), 4 + die);
    }
    for (int take = 0; take < take_count; take++) {
        int faces[3];
        dice_draw(&style, faces, 3);
        dice_film_shake(&film, &tray, lying, faces, &style);
        check_film(&tray, faces);
        for (int die = 0; die < 3; die++) {
            cube_t before = cube_of(lying[die]);
            cube_t first = cube_of(film.frames[0][die]);
            CHECK(distance(before.centre, first.centre) < 0.1);
            CHECK(distance(before.axes[0], first.axes[0]) < 0.001);
            CHECK(distance(before.axes[1], first.axes[1]) < 0.001);
            lying[die] = film.frames[film.frame_count - 1][die];
        }
    }
}

int main(int argument_count, char **arguments)
{
    if (argument_count > 1) {
        take_count = (int)strtol(arguments[1], NULL, 10);
    }
    RUN(test_thrown_dice_rest_on_the_paid_faces);
    RUN(test_shaken_dice_start_as_they_lay_and_rest_on_the_paid_faces);
    if (argument_count > 1) {
        printf("outside %.2f mm, overlap %.2f mm, step %.1f mm, turn %.2f rad, last step %.3f mm, "
               "tilt %.2f degrees, %d frames\n",
               worst.outside, worst.overlap, worst.step, worst.turn, worst.last_step, worst.tilt,
               worst.frames);
    }
    return check_finish();
}
