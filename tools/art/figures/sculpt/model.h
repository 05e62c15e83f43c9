// What Python hands to the ray marcher. native.py reads this file to lay out its structures, so it
// holds nothing but enums and structs of plain members, and the data files use the members' names.
// Lengths are centimetres on a person 178 tall: y is up, z is forward and x is the person's left.
#ifndef FIGURES_MODEL_H
#define FIGURES_MODEL_H

typedef float vec_t __attribute__((vector_size(16), aligned(4)));
typedef vec_t colour_t; // Linear light.

enum { MOST_PARTS = 32, MOST_PIECES = 96, TRUNK_ROWS = 10 };

typedef struct {
    vec_t origin, x, y, z;
} frame_t;

typedef enum {
    WEAVE_PLAIN,
    WEAVE_KNIT,
    WEAVE_CHECK,
    WEAVE_TARTAN,
    WEAVE_STRIPES,
    WEAVE_LEOPARD,
    WEAVE_FLOWERS,
    WEAVE_DIAMONDS,
    WEAVE_HERRINGBONE,
    WEAVE_DENIM,
    WEAVE_QUILTED,
    WEAVE_SHEER,
    WEAVE_EMBER,
    WEAVE_WRITING
} weave_t;

typedef struct {
    colour_t colour, accent;
    weave_t weave;
    float shine, gloss, grain, glow;
} cloth_t;

typedef enum {
    HAIR_SHAVED,
    HAIR_CROP,
    HAIR_SLICK,
    HAIR_BALD,
    HAIR_MULLET,
    HAIR_BUN,
    HAIR_PONYTAIL,
    HAIR_WAVES,
    HAIR_BOB,
    HAIR_PERM
} hair_t;
typedef enum { HAT_NONE, HAT_CAP, HAT_PEAKED, HAT_FEDORA, HAT_BERET, HAT_BEANIE, HAT_SCARF } hat_t;
typedef enum { BEARD_NONE, BEARD_GOATEE, BEARD_FULL } beard_t;
typedef enum { EYEWEAR_NONE, EYEWEAR_SHADES, EYEWEAR_SPECTACLES, EYEWEAR_READERS } eyewear_t;

typedef struct {
    colour_t skin, hair_colour, iris, lipstick, eyeshadow;
    float size, width, length; // Scales: of the whole head, across, and of the lower face.
    float feminine, age, fat, ruddy, makeup, stubble, moustache; // From 0 to 1.
    float jaw, chin, cheekbones, nose_length, nose_hook;         // Centimetres more than usual.
    float nose, ears, eye_size, lips, brows, hair_volume;        // Scales.
    float eye_spacing, eye_tilt, mouth_width;
    float lids, crooked; // How heavy the eyelids are, and how much higher the left of a smile is.
    hair_t hair;
    beard_t beard;
    eyewear_t eyewear;
    hat_t hat;
    cloth_t hat_cloth;
    int earrings, gold_tooth, scar, mole;
} head_t;

typedef struct {
    float blink, smile, frown, raised_brows, pucker;
    float jaw_drop, gaze, gaze_down; // Centimetres.
} expression_t;

typedef enum { COLLAR_NONE, COLLAR_SHIRT, COLLAR_JACKET, COLLAR_POLO, COLLAR_FUR } collar_t;
typedef enum {
    NECKWEAR_NONE,
    NECKWEAR_TIE,
    NECKWEAR_BOW,
    NECKWEAR_CHAIN,
    NECKWEAR_BEADS
} neckwear_t;
typedef enum { CUT_PLAIN, CUT_JACKET, CUT_BLOUSON, CUT_WAISTCOAT, CUT_GOWN } cut_t;
typedef enum { BADGE_NONE, BADGE_NAME, BADGE_HANDKERCHIEF, BADGE_RIBBONS } badge_t;
typedef enum { FOOTWEAR_SHOES, FOOTWEAR_TRAINERS, FOOTWEAR_HEELS, FOOTWEAR_BOOTS } footwear_t;

typedef struct {
    cloth_t top, shirt, sleeves, cuffs, collar_cloth, neck_cloth, buttons, legs, skirt, shoes;
    cut_t cut;
    collar_t collar;
    neckwear_t neckwear;
    badge_t badge;
    footwear_t footwear;
    float hem, vee, neckline; // Heights: of the top's edge, its opening, and bare skin.
    float gap;                // Half the width by which the front hangs open.
    float lapels, looseness, wear;
    float sleeve_length, glove_length; // From the shoulder, and back from the wrist.
    float skirt_length, skirt_flare;   // The length is measured down the leg from the hip.
    int button_count, double_breasted, zip, belt, breast_pockets, epaulettes, sport_stripes;
    int trousers, elbow_patches, sleeve_garters;
    int tucked; // The top runs into the skirt without a hem.
} outfit_t;

// Each bone starts at its frame's origin and runs along y. Side 0 is the right.
typedef struct {
    frame_t hips, chest, skull, upper_arm[2], forearm[2], thigh[2], shin[2], foot[2];
    vec_t trunk[TRUNK_ROWS]; // Half width, front and back, every 8 cm up from 82.
    vec_t neck_root;
    float bulk, belly, bust, arm_girth, leg_girth;
} body_t;

// The wrist is at the origin; fingers point along y, the back faces z and the thumb is toward -x.
typedef struct {
    frame_t frame, bones[5][3]; // From the index finger to the little one, then the thumb.
    float lengths[5][3];
    float size;
    colour_t skin;
    int is_gloved;
    cloth_t glove;
} hand_t;

typedef enum { SOLID_BOX, SOLID_CYLINDER, SOLID_EGG, SOLID_RING, SOLID_CANOPY } solid_t;

typedef struct {
    frame_t frame;
    solid_t solid;
    vec_t size; // Half sizes. A cylinder's are its lower radius, half height and upper radius.
    float rounding;
    cloth_t cloth;
} piece_t;

typedef enum {
    SHAPE_HEAD,
    SHAPE_EYEWEAR,
    SHAPE_HAT,
    SHAPE_TORSO,
    SHAPE_COLLAR,
    SHAPE_ARM,
    SHAPE_HAND,
    SHAPE_LEG,
    SHAPE_SHOE,
    SHAPE_SKIRT,
    SHAPE_PROP,
    SHAPE_SLEEVE
} shape_t;
// A mask hides what is behind it but is not drawn; a ghost only casts shadows.
typedef enum { ROLE_SOLID, ROLE_SHADOWLESS, ROLE_MASK, ROLE_GHOST } role_t;

typedef struct {
    shape_t shape;
    role_t role;
    int index, count; // The side of the body, or a prop's range of pieces.
    int is_stump;     // An arm that ends at the elbow.
    vec_t start, end; // With the radius, a capsule that holds the whole part.
    float radius, blend;
} part_t;

typedef struct {
    float pixel; // Centimetres that one pixel covers: no painted line is much thinner.
    float cell;  // Of the grid that speeds up the march.
    head_t head;
    expression_t expression;
    outfit_t outfit;
    body_t body;
    hand_t hands[2];
    piece_t pieces[MOST_PIECES];
    part_t parts[MOST_PARTS];
    int part_count;
} model_t;

// Looks along -z of its frame. The lamps turn with it.
typedef struct {
    frame_t frame;
    float focal_length, centre_x, centre_y; // In pixels.
    int width, height, samples;             // Samples along a pixel's edge; faces get one more.
    float occlusion_reach, floor_dimming;
    colour_t key, ambient, rim, flame; // The flame's colour is as seen from 10 cm.
    vec_t flame_place, toward_key;     // The second is in the camera's space.
} camera_t;
#endif
