// Sound: an effect is an event that `step` emits, and the music follows from the state.
#include <perch/perch.h>

// Each of the first four actions plays the asset of the same number.
enum { JUMP, GEM, SPRING, HURT, EFFECTS, NEXT_TUNE = EFFECTS };
static const PerchAction actions[] = {
    {"jump", "1"}, {"gem", "2"}, {"spring", "3"}, {"hurt", "4"}, {"tune", "m"}};

enum { MEADOW = EFFECTS, CAVES, SKY };
static const PerchAsset assets[] = {{"sounds/jump.wav"},
                                    {"sounds/gem.wav"},
                                    {"sounds/spring.wav"},
                                    {"sounds/hurt.wav"},
                                    {"music/meadow.ogg", .role = PERCH_ROLE_MUSIC},
                                    {"music/caves.ogg", .role = PERCH_ROLE_MUSIC},
                                    {"levels/backdrops/night_sky.png"}};

static const struct Tune {
    const char *label;
    int asset;
} tunes[] = {{"M: no music", PERCH_NO_MUSIC}, {"M: meadow", MEADOW}, {"M: caves", CAVES}};

static void step(PerchContext *context) {
    int *tune = perch_state(context);
    *tune = (*tune + perch_pressed(context, NEXT_TUNE)) % 3;
    for (int effect = 0; effect < EFFECTS; effect++) {
        if (perch_pressed(context, effect)) {
            perch_emit_sound(context, effect);
        }
    }
}

// The engine loops what this names, and fades over when the answer changes.
static int music(PerchContext *context) {
    return tunes[*(const int *)perch_state(context)].asset;
}

// The events that the engine plays also reach `animate`, which makes the bells ring.
static void animate(PerchContext *context) {
    float *ringing = perch_cosmetics(context);
    for (int effect = 0; effect < EFFECTS; effect++) {
        ringing[effect] *= 0.92f;
    }
    for (int i = 0; i < perch_event_count(context); i++) {
        if (perch_event(context, i)->type == PERCH_EVENT_SOUND) {
            ringing[perch_event(context, i)->asset] = 1;
        }
    }
}

static void draw(PerchContext *context) {
    static const char *const LABELS[] = {"1: jump", "2: gem", "3: spring", "4: hurt"};
    static const uint32_t COLORS[] = {0xa7f070, 0x73eff7, 0xffcd75, 0xef7d8a};
    const float *ringing = perch_cosmetics(context);
    PerchCanvas *canvas = perch_canvas(context);
    perch_draw_image(canvas, perch_image(context, SKY), (PerchVec2){-190, -30});
    for (int effect = 0; effect < EFFECTS; effect++) {
        PerchVec2 bell = {(float)(52 + effect * 72), 62};
        PerchColor color = PERCH_RGB(COLORS[effect]);
        perch_draw_circle(canvas, bell, 14 + 8 * ringing[effect], color);
        perch_draw_circle_outline(canvas, bell, 44 - 24 * ringing[effect], 2,
                                  perch_color_fade(color, ringing[effect]));
        // A click or a touch on a button counts as its action.
        perch_hud_button(context, (PerchBox){bell.x - 32, 100, 64, 20}, LABELS[effect], effect);
    }
    perch_hud_button(context, (PerchBox){112, 138, 96, 20},
                     tunes[*(const int *)perch_state(context)].label, NEXT_TUNE);
}

static void observe(PerchContext *context) {
    int asset = music(context);
    perch_observe_word(context, "music", asset == PERCH_NO_MUSIC ? "none" : assets[asset].file);
}

PERCH_GAME(.name = "sound", .state_size = sizeof(int), .cosmetics_size = sizeof(float[EFFECTS]),
           .step = step, .animate = animate, .draw = draw, .music = music, .observe = observe,
           .actions = PERCH_TABLE(actions), .assets = PERCH_TABLE(assets));
